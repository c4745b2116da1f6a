//! Counts what a series of captures on one square wins or loses, without searching it.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

/// The values that beginners are taught, in centipawns. The king outweighs any exchange.
pub(super) fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 300,
        Role::Rook => 500,
        Role::Queen => 900,
        Role::King => 10_000,
    }
}

/// The material that `m` wins before any reply.
pub(super) fn immediate_gain(m: Move) -> i32 {
    let promotion = m
        .promotion()
        .map_or(0, |role| value(role) - value(Role::Pawn));
    m.capture().map_or(0, value) + promotion
}

/// The material that the opponent wins back by capturing the piece that makes `m`. Pins are
/// ignored.
pub(super) fn loss_in_reply(position: &Chess, m: Move) -> i32 {
    let Move::Normal {
        role,
        from,
        to,
        promotion,
        ..
    } = m
    else {
        return 0;
    };
    let board = position.board();
    let occupied = board.occupied().without(from).without(to);
    best_capture(
        board,
        occupied,
        !position.turn(),
        to,
        promotion.unwrap_or(role),
    )
}

/// The centipawns that the legal move `m` wins, or loses if negative, once both sides have made
/// the captures on its square that pay. A pawn is 100, a minor piece 300, a rook 500, a queen 900.
pub fn static_exchange(position: &Chess, m: Move) -> i32 {
    immediate_gain(m) - loss_in_reply(position, m)
}

pub(super) fn loses_material(position: &Chess, m: Move) -> bool {
    let gain = immediate_gain(m);
    gain < value(m.promotion().unwrap_or(m.role())) && gain < loss_in_reply(position, m)
}

/// What `side` gains by taking `victim` with its cheapest piece, or nothing if it had better not.
fn best_capture(board: &Board, occupied: Bitboard, side: Color, on: Square, victim: Role) -> i32 {
    let attackers = board.attacks_to(on, side, occupied) & occupied;
    let cheapest = Role::ALL
        .into_iter()
        .find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
    cheapest.map_or(0, |(role, from)| {
        let recapture = best_capture(board, occupied.without(from), !side, on, role);
        (value(victim) - recapture).max(0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{position, san};

    fn loses(fen: &str, text: &str) -> bool {
        let position = position(fen);
        loses_material(&position, san(&position, text))
    }

    #[test]
    fn a_defended_pawn_is_not_worth_a_rook() {
        assert!(loses("k2r4/8/8/3p4/8/8/3R4/7K", "Rxd5"));
    }

    #[test]
    fn a_rook_behind_the_first_joins_in() {
        assert!(!loses("k2r4/8/8/3p4/8/8/3R4/3R3K", "Rxd5"));
    }

    #[test]
    fn a_king_cannot_take_back_a_defended_piece() {
        assert!(!loses("6k1/7p/8/6NQ/8/8/8/K7", "Qxh7+"));
    }
}
