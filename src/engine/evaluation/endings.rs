//! Endings against a bare king, whose result is known. A mate there takes more moves than a
//! search sees, so the score rewards the plan.

use shakmaty::{Bitboard, Color, Role, Square};

use super::king_and_pawn;
use super::scaling::officer_material;
use crate::engine::board::squares::{advance, centrality, distance};
use crate::engine::board::{Board, value};
use crate::engine::score::Score;

/// The least that a certain win is worth, in centipawns.
const WIN: i32 = 600;

/// The position's worth to the side to move, if its result is known.
#[inline]
pub fn known_score(board: &Board, knows_pawn_endings: bool) -> Option<Score> {
    let prey = Color::ALL.into_iter().find(|&color| board.is_bare(color))?;
    if !knows_pawn_endings && board.officers(!prey).is_empty() {
        return None;
    }
    let lead = Score::centipawns(lead_over_bare_king(board, !prey)?);
    Some(if board.turn() != prey {
        lead
    } else if board.is_check() || board.has_legal_move() {
        -lead
    } else {
        Score::DRAW
    })
}

fn lead_over_bare_king(board: &Board, hunter: Color) -> Option<i32> {
    let pawns = board.all(Role::Pawn);
    if can_force_mate(board) {
        let pawns: i32 = pawns.into_iter().map(|pawn| pawn_worth(hunter, pawn)).sum();
        Some(WIN + officer_material(board, hunter) + pawns + progress(board, hunter))
    } else if pawns.is_empty() {
        Some(0)
    } else {
        let pawn = pawns
            .single_square()
            .filter(|_| board.officers(hunter).is_empty())?;
        let wins = king_and_pawn::wins(board, hunter, pawn);
        Some(if wins {
            WIN + pawn_worth(hunter, pawn)
        } else {
            0
        })
    }
}

fn pawn_worth(color: Color, pawn: Square) -> i32 {
    value(Role::Pawn) + 20 * advance(color, pawn) as i32
}

fn can_force_mate(board: &Board) -> bool {
    let (knights, bishops) = (board.all(Role::Knight), board.all(Role::Bishop));
    (board.all(Role::Rook) | board.all(Role::Queen)).any()
        || bishops.intersects(Bitboard::LIGHT_SQUARES) && bishops.intersects(Bitboard::DARK_SQUARES)
        || bishops.any() && knights.any()
        || knights.count() > 2
}

/// Drive the king to a corner where it can be mated, and bring up one's own.
fn progress(board: &Board, hunter: Color) -> i32 {
    let (king, prey) = (board.king(hunter), board.king(!hunter));
    let closeness = 14 - straight_steps(king, prey);
    let (knight, bishop) = (
        board.all(Role::Knight).first(),
        board.all(Role::Bishop).first(),
    );
    match knight.zip(bishop) {
        Some((knight, bishop)) if board.officers(hunter).count() == 2 => {
            40 * towards_corner_of(bishop, prey) + 8 * (6 - centrality(prey)) + 8 * closeness
                - 3 * distance(knight, prey)
        }
        _ => 20 * (6 - centrality(prey)) + 12 * closeness,
    }
}

/// From 0 on the long diagonal that `bishop` cannot enter, to 7 in a corner of its own colour.
fn towards_corner_of(bishop: Square, prey: Square) -> i32 {
    let prey = if bishop.is_light() {
        prey.flip_horizontal()
    } else {
        prey
    };
    (i32::from(prey.file()) + i32::from(prey.rank()) - 7).abs()
}

fn straight_steps(from: Square, to: Square) -> i32 {
    (from.file().distance(to.file()) + from.rank().distance(to.rank())) as i32
}
