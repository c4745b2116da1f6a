//! King and pawn against king, solved backwards from the promotions when the engine starts.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Color, Rank, Square, attacks};

use crate::engine::board::Board;
use crate::engine::board::squares::{ahead, beside, relative};

/// For each square of a white pawn.
static SOLUTIONS: LazyLock<Vec<Solution>> = LazyLock::new(solve);

/// For each square of White's king, the squares of Black's on which White wins.
#[derive(Clone, PartialEq)]
struct Solution {
    white_to_move: [Bitboard; 64],
    black_to_move: [Bitboard; 64],
}

/// Solves the ending now, so that no search has to.
pub fn prepare() {
    LazyLock::force(&SOLUTIONS);
}

/// Whether the `owner` of the board's only pawn wins.
pub fn wins(board: &Board, owner: Color, pawn: Square) -> bool {
    let [pawn, king, prey] =
        [pawn, board.king(owner), board.king(!owner)].map(|square| relative(owner, square));
    let solution = &SOLUTIONS[pawn.to_usize()];
    let won = if board.turn() == owner {
        &solution.white_to_move
    } else {
        &solution.black_to_move
    };
    won[king.to_usize()].contains(prey)
}

/// A pawn only moves forward, so each square needs just those in front of it.
fn solve() -> Vec<Solution> {
    let mut solutions = vec![Solution::UNKNOWN; 64];
    for pawn in (!Bitboard::BACKRANKS).into_iter().rev() {
        let pushes = Square::ALL.map(|king| won_by_pushing(pawn, king, &solutions));
        let solution = &mut solutions[pawn.to_usize()];
        loop {
            let next = solution.one_move_earlier(pawn, &pushes);
            if next == *solution {
                break;
            }
            *solution = next;
        }
    }
    solutions
}

impl Solution {
    const UNKNOWN: Self = Self {
        white_to_move: [Bitboard::EMPTY; 64],
        black_to_move: [Bitboard::EMPTY; 64],
    };

    fn one_move_earlier(&self, pawn: Square, pushes: &[Bitboard; 64]) -> Self {
        let white_to_move = Square::ALL.map(|king| {
            let steps = attacks::king_attacks(king).without(pawn).into_iter();
            steps.fold(pushes[king.to_usize()], |won, to| {
                won | self.black_to_move[to.to_usize()]
            })
        });
        let black_to_move = Square::ALL.map(|king| {
            let guarded = attacks::king_attacks(king) | attacks::pawn_attacks(Color::White, pawn);
            let havens = (!white_to_move[king.to_usize()]).with(pawn) & !guarded;
            // A king that cannot move is stalemated, since a lone pawn never mates.
            standing_room(king, pawn) & around(!guarded) & !around(havens)
        });
        Self {
            white_to_move,
            black_to_move,
        }
    }
}

fn won_by_pushing(pawn: Square, king: Square, solutions: &[Solution]) -> Bitboard {
    let step = |from: Square| ahead(Color::White, from.into()).without(king).first();
    let Some(single) = step(pawn) else {
        return Bitboard::EMPTY;
    };
    let after = |to: Square| solutions[to.to_usize()].black_to_move[king.to_usize()];
    match (pawn.rank(), step(single)) {
        (Rank::Seventh, _) => won_by_promoting(single, king),
        (Rank::Second, Some(double)) => after(single) | after(double).without(single),
        _ => after(single),
    }
}

/// A new queen or rook wins unless it is taken at once, and one of the two avoids stalemate.
fn won_by_promoting(square: Square, king: Square) -> Bitboard {
    let takers = attacks::king_attacks(square);
    let room = standing_room(king, square);
    if takers.contains(king) {
        room
    } else {
        room & !takers
    }
}

/// Where Black's king can stand.
fn standing_room(king: Square, pawn: Square) -> Bitboard {
    !attacks::king_attacks(king).with(king).with(pawn)
}

/// The squares from which a king can step onto one of `squares`.
fn around(squares: Bitboard) -> Bitboard {
    let sideways = beside(squares);
    let row = squares | sideways;
    sideways | ahead(Color::White, row) | ahead(Color::Black, row)
}
