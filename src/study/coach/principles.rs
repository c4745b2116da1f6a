//! The principles that the coach watches over. Each remark is about the move just made and in the
//! past tense, so that it stays true whatever is played next.

use shakmaty::{Bitboard, File, Move, Position, Role};

use crate::{
    chess::{after, landing_square, role_name, taken_square},
    study::{MoveEval, facts},
};

/// The last move number of the opening, as far as the coach is concerned.
const OPENING: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Principle {
    LeftToBeTaken,
    EarlyQueen,
    MovedTwice,
    Pin,
    DoubledPawns,
    KingInCentre,
    OpenFile,
}

/// A move that was not the best, beside the one that was.
pub struct Comparison<'a> {
    pub it: MoveEval<'a>,
    pub best: Move,
    /// The mover's earlier moves, the latest first.
    pub earlier: Vec<Move>,
}

impl Principle {
    /// The most pressing first.
    pub const ALL: [Self; 7] = [
        Self::LeftToBeTaken,
        Self::EarlyQueen,
        Self::MovedTwice,
        Self::Pin,
        Self::DoubledPawns,
        Self::KingInCentre,
        Self::OpenFile,
    ];

    /// None is made where the best move goes against the principle too.
    pub fn remark(self, comparison: &Comparison) -> Option<String> {
        let deed = match self {
            Self::LeftToBeTaken => comparison.left_to_be_taken(),
            Self::EarlyQueen => comparison.early_queen(),
            Self::MovedTwice => comparison.moved_twice(),
            Self::Pin => comparison.pin(),
            Self::DoubledPawns => comparison.doubled_pawns(),
            Self::KingInCentre => comparison.king_in_centre(),
            Self::OpenFile => comparison.open_file(),
        };
        Some(format!("{} {}", comparison.it.played_san(), deed?))
    }
}

impl Comparison<'_> {
    fn left_to_be_taken(&self) -> Option<String> {
        let (it, reply) = (self.it, self.it.after.best()?);
        let is_trade = it.played.is_capture() && reply.to() == it.played.to();
        let after_best = after(it.from, self.best);
        let is_lost_anyway = (after_best.capture_moves().into_iter()).any(|capture| {
            capture.to() == reply.to() && facts::takes_for_profit(&after_best, capture)
        });
        let victim = facts::named(it.to.board(), taken_square(reply)?);
        (facts::takes_for_profit(it.to, reply) && !is_trade && !is_lost_anyway)
            .then(|| format!("left {victim} to be taken. Look for captures before you move."))
    }

    /// Whether the move was a free choice, made while two knights or bishops were still at home.
    fn puts_off_development(&self) -> bool {
        let (position, played) = (self.it.from, self.it.played);
        let is_forced = position.is_check()
            || played
                .from()
                .is_some_and(|from| facts::threatened(position).contains(from));
        position.fullmoves().get() <= OPENING
            && facts::undeveloped(position.board(), position.turn()).more_than_one()
            && !played.is_capture()
            && !is_forced
    }

    fn early_queen(&self) -> Option<String> {
        let (played, home) = (self.it.played, self.it.from.turn().backrank());
        let comes_out = played.role() == Role::Queen
            && played.from()?.rank() == home
            && played.to().rank() != home;
        (comes_out && self.puts_off_development() && self.best.role() != Role::Queen)
            .then(|| "brought the queen out early. Knights and bishops come first.".into())
    }

    fn moved_twice(&self) -> Option<String> {
        let has_moved = |legal: Move| {
            matches!(legal.role(), Role::Knight | Role::Bishop)
                && self
                    .earlier
                    .iter()
                    .any(|&old| Some(landing_square(old)) == legal.from())
        };
        let role = role_name(self.it.played.role());
        (has_moved(self.it.played) && self.puts_off_development() && !has_moved(self.best))
            .then(|| format!("moved the {role} again, with other pieces still at home."))
    }

    fn pin(&self) -> Option<String> {
        let (it, side) = (self.it, self.it.from.turn());
        let mut excused = facts::pins(it.from.board(), side);
        excused.extend(facts::pins(after(it.from, self.best).board(), side));
        let mut pins = facts::pins(it.to.board(), side).into_iter();
        let pin = pins.find(|pin| excused.iter().all(|old| old.pinned != pin.pinned))?;
        let [pinned, behind] =
            [pin.pinned, pin.behind].map(|square| facts::named(it.to.board(), square));
        Some(format!(
            "left {pinned} pinned to {behind}. Try to avoid pins."
        ))
    }

    fn doubled_pawns(&self) -> Option<String> {
        let file = facts::doubles_pawns(self.it.from, self.it.played)?;
        let is_taken_at_once = self.it.after.best().map(Move::to) == Some(self.it.played.to());
        (!is_taken_at_once && facts::doubles_pawns(self.it.from, self.best).is_none()).then(|| {
            format!("doubled your pawns on the {file}-file, where they cannot guard each other.")
        })
    }

    fn king_in_centre(&self) -> Option<String> {
        let (it, side) = (self.it, self.it.from.turn());
        let centre = Bitboard::from(File::D) | File::E;
        let is_exposed =
            centre.contains(it.to.board().king_of(side)?) && it.to.our(Role::Queen).any();
        (is_exposed && self.best.is_castle() && it.from.fullmoves().get() >= OPENING / 2)
            .then(|| "left your king in the centre. It was a good moment to castle.".into())
    }

    fn open_file(&self) -> Option<String> {
        let file = facts::open_file_taken(self.it.from.board(), self.best)?;
        let own_rooks = self.it.to.their(Role::Rook);
        (own_rooks & file).is_empty().then(|| {
            format!("passed over the open {file}-file, which was the best place for a rook.")
        })
    }
}
