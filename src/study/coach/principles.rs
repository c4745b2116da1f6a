//! The principles that the coach watches over.

use shakmaty::{Bitboard, File, Move, Position, Role};

use super::remark::Violation;
use crate::{
    chess::{after, landing_square},
    study::{MoveEval, facts},
};

/// The last move number of the opening, as far as the coach is concerned.
const OPENING: u32 = 10;

/// A move that was not the best, beside the one that was.
pub struct Comparison<'a> {
    pub it: MoveEval<'a>,
    pub best: Move,
    /// The mover's earlier moves, the latest first.
    pub earlier: Vec<Move>,
}

impl Comparison<'_> {
    /// The most pressing first. There is none where the best move goes against the principle too.
    pub fn violations(&self) -> impl Iterator<Item = Violation> {
        let checks = [
            Self::left_to_be_taken,
            Self::early_queen,
            Self::moved_twice,
            Self::pin,
            Self::doubled_pawns,
            Self::king_in_centre,
            Self::open_file,
        ];
        checks.into_iter().filter_map(|check| check(self))
    }

    fn left_to_be_taken(&self) -> Option<Violation> {
        let (it, reply) = (self.it, self.it.after.best()?);
        let is_trade = it.played.is_capture() && reply.to() == it.played.to();
        let after_best = after(it.from, self.best);
        let is_lost_anyway = (after_best.capture_moves().into_iter()).any(|capture| {
            capture.to() == reply.to() && facts::takes_for_profit(&after_best, capture)
        });
        let victim = facts::victim(reply)?;
        (facts::takes_for_profit(it.to, reply) && !is_trade && !is_lost_anyway)
            .then_some(Violation::LeftToBeTaken(victim))
    }

    /// Whether the move was a free choice, made while two knights or bishops were still at home.
    fn puts_off_development(&self) -> bool {
        let (position, played) = (self.it.from, self.it.played);
        let is_forced = position.is_check()
            || played
                .from()
                .is_some_and(|from| facts::threatened(position).contains(from));
        position.fullmoves().get() <= OPENING
            && facts::undeveloped(position).more_than_one()
            && !played.is_capture()
            && !is_forced
    }

    fn early_queen(&self) -> Option<Violation> {
        let (played, home) = (self.it.played, self.it.from.turn().backrank());
        let comes_out = played.role() == Role::Queen
            && played.from()?.rank() == home
            && played.to().rank() != home;
        (comes_out && self.puts_off_development() && self.best.role() != Role::Queen)
            .then_some(Violation::EarlyQueen)
    }

    fn moved_twice(&self) -> Option<Violation> {
        let has_moved = |legal: Move| {
            matches!(legal.role(), Role::Knight | Role::Bishop)
                && self
                    .earlier
                    .iter()
                    .any(|&old| Some(landing_square(old)) == legal.from())
        };
        (has_moved(self.it.played) && self.puts_off_development() && !has_moved(self.best))
            .then_some(Violation::MovedTwice(self.it.played.role()))
    }

    fn pin(&self) -> Option<Violation> {
        let (it, side) = (self.it, self.it.from.turn());
        let mut excused = facts::pins(it.from.board(), side);
        excused.extend(facts::pins(after(it.from, self.best).board(), side));
        let mut pins = facts::pins(it.to.board(), side).into_iter();
        let pin = pins.find(|pin| {
            excused
                .iter()
                .all(|old| old.pinned.square != pin.pinned.square)
        })?;
        Some(Violation::Pin(pin))
    }

    fn doubled_pawns(&self) -> Option<Violation> {
        let file = facts::doubles_pawns(self.it.from, self.it.played)?;
        let is_taken_at_once = self.it.after.best().map(Move::to) == Some(self.it.played.to());
        (!is_taken_at_once && facts::doubles_pawns(self.it.from, self.best).is_none())
            .then_some(Violation::DoubledPawns(file))
    }

    fn king_in_centre(&self) -> Option<Violation> {
        let (it, side) = (self.it, self.it.from.turn());
        let centre = Bitboard::from(File::D) | File::E;
        let is_exposed =
            centre.contains(it.to.board().king_of(side)?) && it.to.our(Role::Queen).any();
        (is_exposed && self.best.is_castle() && it.from.fullmoves().get() >= OPENING / 2)
            .then_some(Violation::KingInCentre)
    }

    fn open_file(&self) -> Option<Violation> {
        let file = facts::open_file_taken(self.it.from.board(), self.best)?;
        let own_rooks = self.it.to.their(Role::Rook);
        (own_rooks & file)
            .is_empty()
            .then_some(Violation::OpenFile(file))
    }
}
