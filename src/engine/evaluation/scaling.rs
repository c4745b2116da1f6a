//! How far the game has gone, and how much of a lead the material can turn into a win.

use shakmaty::{Bitboard, Color, File, Role, Square};

use crate::engine::board::squares::distance;
use crate::engine::board::{Board, value};

/// The [`phase`] of a game with all its officers.
pub const FULL_PHASE: i32 = 24;
/// The [`scale`] of a lead that counts in full.
pub const FULL_SCALE: i32 = 64;

/// Falls to 0 as officers leave the board: a minor piece counts 1, a rook 2 and a queen 4.
#[inline]
pub fn phase(board: &Board) -> i32 {
    let minors = (board.all(Role::Knight) | board.all(Role::Bishop)).count();
    let phase = minors + 2 * board.all(Role::Rook).count() + 4 * board.all(Role::Queen).count();
    (phase as i32).min(FULL_PHASE)
}

/// The share of its lead, out of [`FULL_SCALE`], that the `leader` keeps.
#[inline]
pub fn scale(board: &Board, leader: Color) -> i32 {
    let pawns = board.pieces(leader, Role::Pawn).count() as i32;
    let lead = || officer_material(board, leader) - officer_material(board, !leader);
    if pawns == 0 {
        scale_without_pawns(board, leader, lead())
    } else if is_rook_pawn_fortress(board, leader) {
        0
    } else if has_opposite_bishops(board) {
        let only_bishops =
            board.officers(leader) | board.officers(!leader) == board.all(Role::Bishop);
        let base = if only_bishops { 14 } else { 36 };
        (base + 5 * pawns).min(FULL_SCALE)
    } else if pawns <= 2 && board.officers(!leader).any() && lead() <= 0 {
        // The defender needs only to trade the pawns, or to give a piece for them.
        32 + 11 * pawns
    } else {
        FULL_SCALE
    }
}

/// A lead of one minor piece seldom wins, and a minor piece or two knights cannot force mate.
fn scale_without_pawns(board: &Board, leader: Color, lead: i32) -> i32 {
    let material = officer_material(board, leader);
    let only_knights = board.officers(leader).is_subset(board.all(Role::Knight));
    if material < value(Role::Rook) {
        0
    } else if lead <= value(Role::Bishop) || only_knights && material == 2 * value(Role::Knight) {
        10
    } else {
        FULL_SCALE
    }
}

pub fn officer_material(board: &Board, color: Color) -> i32 {
    let roles = board
        .officers(color)
        .into_iter()
        .filter_map(|square| board.role_at(square));
    roles.map(value).sum()
}

#[inline]
fn has_opposite_bishops(board: &Board) -> bool {
    let bishop = |color| board.pieces(color, Role::Bishop).single_square();
    let pair = bishop(Color::White).zip(bishop(Color::Black));
    pair.is_some_and(|(white, black)| white.is_light() != black.is_light())
}

/// Pawns on a rook's file cannot drive a king from their corner without a bishop of its colour.
#[inline]
fn is_rook_pawn_fortress(board: &Board, leader: Color) -> bool {
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::from_coords(file, (!leader).backrank());
        let other_shade = if corner.is_light() {
            Bitboard::DARK_SQUARES
        } else {
            Bitboard::LIGHT_SQUARES
        };
        board.pieces(leader, Role::Pawn).is_subset(file)
            && board
                .officers(leader)
                .is_subset(board.all(Role::Bishop) & other_shade)
            && distance(board.king(!leader), corner) <= 1
    })
}
