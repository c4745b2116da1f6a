//! Finds the one legal move that a written move means, or says why there is none.

use shakmaty::{Bitboard, CastlingSide, Chess, Move, Position, Rank, Role, Square, attacks};

use super::{
    error::Fault,
    spelling::{PieceName, Step},
};
use crate::{
    chess::{Refusal, legal_moves_between, why_illegal, why_no_castling},
    language::Letters,
};

/// How a game names its pieces.
#[derive(Debug, Clone, Copy)]
pub struct Lettering {
    pub letters: Letters,
    /// The game has moves like `nf3`, so the `b` of `bxc6` may be a bishop.
    pub has_small_letters: bool,
}

impl Lettering {
    pub fn role(self, name: PieceName) -> Result<Role, Fault> {
        match name {
            PieceName::Universal(role) => Ok(role),
            PieceName::Letter(letter) => {
                let (letter, letters) = (letter.to_ascii_uppercase().into(), self.letters);
                (letters.role_of(letter)).ok_or(Fault::UnknownLetter { letter, letters })
            }
        }
    }

    pub fn legal_move(self, step: Step, position: &Chess) -> Result<Move, Fault> {
        let role = step.piece.map(|name| self.role(name)).transpose()?;
        let promotion = step.promotion.map(|name| self.role(name)).transpose()?;
        let each_candidate = |found: &mut dyn FnMut(Move)| {
            candidates(step, role, position, found);
            if let Some((role, step)) = self.with_file_as_piece(step) {
                candidates(step, Some(role), position, found);
            }
        };
        // Counting is far cheaper than listing, and only a fault needs the list.
        let (mut count, mut last) = (0, None);
        each_candidate(&mut |legal| {
            if legal.promotion() == promotion {
                (count, last) = (count + 1, Some(legal));
            }
        });
        last.filter(|_| count == 1).ok_or_else(|| {
            let mut movers = Vec::new();
            each_candidate(&mut |legal| {
                movers.extend(legal.from().map(|from| (legal.role(), from)))
            });
            movers.dedup();
            match count {
                0 if movers.is_empty() => why_not(step, role, position),
                0 if promotion.is_none() => Fault::NoPromotion,
                0 => Fault::BadPromotion,
                _ => Fault::Ambiguous(movers),
            }
        })
    }

    fn with_file_as_piece(self, step: Step) -> Option<(Role, Step)> {
        if !self.has_small_letters || step.piece.is_some() || step.from_rank.is_some() {
            return None;
        }
        let role = self.letters.role_of(step.from_file?.upper_char())?;
        let from_file = None;
        step.to_rank.map(|_| (role, Step { from_file, ..step }))
    }
}

pub fn castling_move(side: CastlingSide, position: &Chess) -> Result<Move, Fault> {
    (position.castling_moves(side).first().copied()).ok_or_else(|| {
        let refusal = Refusal::Castling(why_no_castling(position, side));
        ending(position).unwrap_or(Fault::Refused(refusal))
    })
}

/// Finds the legal moves that fit, whatever they promote to. A capture sign is often left out, so
/// it only tells `xd5` from `d5`.
fn candidates(step: Step, role: Option<Role>, position: &Chess, found: &mut dyn FnMut(Move)) {
    let to = step
        .to_rank
        .map(|rank| Square::from_coords(step.to_file, rank));
    if let Some((from, to)) = step.squares() {
        let moves = legal_moves_between(position, from, to).into_iter();
        return (moves.filter(|legal| role.is_none_or(|role| role == legal.role())))
            .for_each(found);
    }
    let role = role.unwrap_or(Role::Pawn);
    let origins = origins(step, role);
    let moves = match to {
        Some(to) => position.san_candidates(role, to),
        None => position.capture_moves(),
    };
    let fits = |legal: &Move| {
        legal.role() == role
            && legal.to().file() == step.to_file
            && legal.from().is_some_and(|from| origins.contains(from))
    };
    moves.iter().copied().filter(fits).for_each(found);
}

/// The squares that the text allows the piece to start from.
fn origins(step: Step, role: Role) -> Bitboard {
    let files = step.from_file.map_or(Bitboard::FULL, Bitboard::from_file);
    let ranks = step.from_rank.map_or(Bitboard::FULL, Bitboard::from_rank);
    let straight = Bitboard::from_file(step.to_file);
    match (role, step.from_file, step.from_rank) {
        (Role::Pawn, None, _) if !step.captures => straight & ranks,
        (Role::Pawn, _, None) => files & !straight,
        _ => files & ranks,
    }
}

fn ending(position: &Chess) -> Option<Fault> {
    let fault = if position.is_check() {
        Fault::AfterMate
    } else {
        Fault::AfterStalemate
    };
    (position.legal_moves().is_empty()).then_some(fault)
}

fn why_not(step: Step, role: Option<Role>, position: &Chess) -> Fault {
    let refusal = || {
        let to = Square::from_coords(step.to_file, step.to_rank?);
        why_illegal(position, likely_origin(step, role, to, position)?, to).map(Fault::Refused)
    };
    let no_piece = Fault::NoSuchPiece(position.turn(), role.unwrap_or(Role::Pawn));
    ending(position).or_else(refusal).unwrap_or(no_piece)
}

/// The piece that the writer will have meant: one that could make the move but for the others.
fn likely_origin(step: Step, role: Option<Role>, to: Square, position: &Chess) -> Option<Square> {
    if let (None, Some(file), Some(rank)) = (role, step.from_file, step.from_rank) {
        return Some(Square::from_coords(file, rank));
    }
    let piece = role.unwrap_or(Role::Pawn).of(position.turn());
    let pieces = position.board().by_piece(piece) & origins(step, piece.role);
    let reaches = |from: &Square| match piece.role {
        Role::Pawn => {
            let advance = |rank: Rank| piece.color.relative_rank(rank);
            from.distance(to) <= 2 && advance(from.rank()) < advance(to.rank())
        }
        _ => attacks::attacks(*from, piece, Bitboard::EMPTY).contains(to),
    };
    let obstacles =
        |&from: &Square| (attacks::between(from, to) & position.board().occupied()).count();
    let best = pieces.into_iter().filter(reaches).min_by_key(obstacles);
    best.or(pieces.single_square())
}
