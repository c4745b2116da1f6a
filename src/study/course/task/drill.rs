//! Reaching squares with pieces that nobody moves against.

use std::collections::{HashSet, VecDeque};

use shakmaty::{Bitboard, Board, Color, Move, Piece, Role, Square, attacks};

use super::{Exercise, RightMove, WrongMove};
use crate::chess::{Refusal, role_name};
use crate::study::course::analysis::{moved, moves_of};
use crate::study::course::words::count_of_moves;

/// Drills come before promotion is taught.
const PROMOTIONS: [Role; 0] = [];

#[derive(Debug)]
pub struct Drill {
    pub start: Board,
    pub mover: Color,
    /// The piece to practise with. The others are obstacles.
    pub role: Role,
    pub targets: Bitboard,
    /// The most moves that it may take.
    pub limit: Option<usize>,
}

impl Drill {
    /// The fewest moves that reach the remaining targets, by a breadth-first search.
    fn route(&self, played: &[Move]) -> Option<Vec<Move>> {
        let board = played.iter().copied().fold(self.start.clone(), moved);
        let mut waiting = VecDeque::from([(board, self.targets(played), Vec::new())]);
        let mut seen = HashSet::new();
        while let Some((board, left, route)) = waiting.pop_front() {
            if left.is_empty() {
                return Some(route);
            }
            let moves = drill_moves(&board, self.mover).into_iter();
            for m in moves.filter(|m| m.role() == self.role) {
                let (board, left) = (moved(board.clone(), m), left.without(m.to()));
                if seen.insert((board.clone(), left)) {
                    waiting.push_back((board, left, [&route[..], &[m]].concat()));
                }
            }
        }
        None
    }
}

impl Exercise for Drill {
    fn judge(&self, played: &[Move], tried: Move) -> Result<RightMove, WrongMove> {
        if tried.role() != self.role {
            let piece = role_name(self.role);
            return Err(WrongMove::new(format!(
                "Leave that one where it is, and use the {piece} alone."
            )));
        }
        let (played, to) = ([played, &[tried]].concat(), tried.to());
        let route = self.route(&played).ok_or_else(|| {
            let never = "you can no longer reach every marked square";
            WrongMove::new(format!("From {to} {never}. {}", Refusal::PawnBackwards))
        })?;
        let needed = played.len() + route.len();
        match self.limit {
            Some(limit) if needed > limit => Err(WrongMove::new(format!(
                "That move is allowed, but by way of {to} you would need {} in all, not {limit}.",
                count_of_moves(needed)
            ))),
            _ => Ok(RightMove {
                is_final: route.is_empty(),
                ..RightMove::default()
            }),
        }
    }

    fn best(&self, played: &[Move]) -> Option<Move> {
        self.route(played)?.first().copied()
    }

    fn progress(&self, played: &[Move]) -> Option<String> {
        let (all, left) = (self.targets.count(), self.targets(played).count());
        (all > 1).then(|| format!("{} of {all}", all - left))
    }

    fn targets(&self, played: &[Move]) -> Bitboard {
        self.targets & !played.iter().map(|m| m.to()).collect::<Bitboard>()
    }
}

/// A king keeps off attacked squares here too, and is never taken.
pub fn drill_moves(board: &Board, mover: Color) -> Vec<Move> {
    let mut moves = moves_of(board, mover, &PROMOTIONS);
    moves.retain(|m| {
        let is_safe = m.role() != Role::King || attacker_of(board, mover, m.to()).is_none();
        is_safe && m.capture() != Some(Role::King)
    });
    moves
}

/// Why a move is not among [`drill_moves`]. The game's own refusals need both kings.
pub fn why_not_in_drill(board: &Board, mover: Color, from: Square, to: Square) -> String {
    let name = |square| {
        format!(
            "{} on {square}",
            board.role_at(square).map_or("piece", role_name)
        )
    };
    let Some(piece) = board.piece_at(from).filter(|piece| piece.color == mover) else {
        return format!("You have no piece on {from}.");
    };
    let (role, path) = (piece.role, attacks::between(from, to) & board.occupied());
    let alone = Board::from_iter([(from, piece)]);
    let could_go = moves_of(&alone, mover, &PROMOTIONS)
        .iter()
        .any(|m| m.to() == to);
    if !could_go {
        why_out_of_reach(board, piece, from, to)
    } else if let Some(blocker) = path.into_iter().min_by_key(|square| square.distance(from)) {
        format!(
            "The {} is in the way. A {} cannot jump.",
            name(blocker),
            role_name(role)
        )
    } else if board.by_color(mover).contains(to) {
        format!("Your own {} is already there.", name(to))
    } else if role == Role::Pawn {
        format!(
            "The {} is in the way. Pawns capture diagonally, never straight ahead.",
            name(to)
        )
    } else if let Some(attacker) = attacker_of(board, mover, to).filter(|_| role == Role::King) {
        format!(
            "Your king may not go to {to}: the {} attacks that square.",
            name(attacker)
        )
    } else {
        "A king is never captured.".into()
    }
}

fn why_out_of_reach(board: &Board, piece: Piece, from: Square, to: Square) -> String {
    let advance = piece.color.relative_rank(to.rank()) - piece.color.relative_rank(from.rank());
    let is_empty = !board.occupied().contains(to);
    let refusal = match piece.role {
        Role::Pawn if advance < 0 => Refusal::PawnBackwards,
        Role::Pawn if advance == 2 && from.file() == to.file() => Refusal::PawnDoubleStep,
        Role::Pawn if is_empty && board.attacks_from(from).contains(to) => {
            Refusal::PawnNothingToCapture(to)
        }
        role => Refusal::NotHowItMoves(role),
    };
    refusal.to_string()
}

/// An enemy piece that would attack the mover's king on `square`.
fn attacker_of(board: &Board, mover: Color, square: Square) -> Option<Square> {
    let occupied = board.occupied() & !board.by_piece(mover.king());
    board.attacks_to(square, !mover, occupied).first()
}
