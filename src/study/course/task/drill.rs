//! Reaching squares with pieces that nobody moves against.

use std::collections::{HashSet, VecDeque};

use shakmaty::{Bitboard, Board, Color, Move, Piece, Role, Square, attacks};

use super::{Exercise, RightMove, WrongMove};
use crate::chess::{PawnRefusal, PieceAt, Refusal};
use crate::study::course::analysis::{moved, moves_of};
use crate::study::course::message::{DrillNote, Message, Progress};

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
        let wrong = |note| WrongMove::new(Message::Drill(note));
        if tried.role() != self.role {
            return Err(wrong(DrillNote::UseOnly(self.role)));
        }
        let (played, by) = ([played, &[tried]].concat(), tried.to());
        let route = self
            .route(&played)
            .ok_or_else(|| wrong(DrillNote::TargetsOutOfReach { from: by }))?;
        let needed = played.len() + route.len();
        match self.limit {
            Some(limit) if needed > limit => Err(wrong(DrillNote::TooLong { by, needed, limit })),
            _ => Ok(RightMove {
                is_final: route.is_empty(),
                ..RightMove::default()
            }),
        }
    }

    fn best(&self, played: &[Move]) -> Option<Move> {
        self.route(played)?.first().copied()
    }

    fn progress(&self, played: &[Move]) -> Option<Progress> {
        let (all, left) = (self.targets.count(), self.targets(played).count());
        (all > 1).then_some(Progress {
            done: all - left,
            all,
        })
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
pub fn why_not_in_drill(board: &Board, mover: Color, from: Square, to: Square) -> Message {
    let Some(piece) = board.piece_at(from).filter(|piece| piece.color == mover) else {
        return Message::Drill(DrillNote::NoPiece(from));
    };
    let alone = Board::from_iter([(from, piece)]);
    if !(moves_of(&alone, mover, &PROMOTIONS).iter()).any(|m| m.to() == to) {
        return Message::Illegal(why_out_of_reach(board, piece, from, to));
    }
    let (role, blocker) = (
        piece.role,
        PieceAt::nearest(board, attacks::between(from, to), from),
    );
    Message::Drill(
        match (
            blocker,
            PieceAt::on(board, to),
            attacker_of(board, mover, to),
        ) {
            (Some(over), ..) => DrillNote::CannotJump { role, over },
            (_, Some(own), _) if board.by_color(mover).contains(to) => {
                return Message::Illegal(Refusal::OwnPiece(own));
            }
            (_, Some(by), _) if role == Role::Pawn => DrillNote::PawnBlocked(by),
            (.., Some(by)) if role == Role::King => DrillNote::Attacked { square: to, by },
            _ => DrillNote::TakesKing,
        },
    )
}

fn why_out_of_reach(board: &Board, piece: Piece, from: Square, to: Square) -> Refusal {
    let advance = piece.color.relative_rank(to.rank()) - piece.color.relative_rank(from.rank());
    let is_empty = !board.occupied().contains(to);
    match piece.role {
        Role::Pawn if advance < 0 => Refusal::Pawn(PawnRefusal::Backwards),
        Role::Pawn if advance == 2 && from.file() == to.file() => {
            Refusal::Pawn(PawnRefusal::DoubleStep)
        }
        Role::Pawn if is_empty && board.attacks_from(from).contains(to) => {
            Refusal::Pawn(PawnRefusal::NothingToCapture(to))
        }
        role => Refusal::NotHowItMoves(role),
    }
}

/// An enemy piece that would attack the mover's king on `square`.
fn attacker_of(board: &Board, mover: Color, square: Square) -> Option<PieceAt> {
    let occupied = board.occupied() & !board.by_piece(mover.king());
    PieceAt::on(board, board.attacks_to(square, !mover, occupied).first()?)
}
