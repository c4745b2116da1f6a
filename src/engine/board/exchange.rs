//! Counts what a series of captures on one square wins or loses, without searching it.

use shakmaty::{Bitboard, ByRole, Chess, Color, Role, Square, attacks};

use super::{Board, Move};

/// The values that beginners are taught, in centipawns. The king outweighs any exchange.
#[inline]
pub fn value(role: Role) -> i32 {
    const VALUES: ByRole<i32> = ByRole {
        pawn: 100,
        knight: 300,
        bishop: 300,
        rook: 500,
        queen: 900,
        king: 10_000,
    };
    VALUES[role]
}

/// The centipawns that the legal move `m` wins, or loses if negative, once both sides have made
/// the captures on its square that pay. A pawn is 100, a minor piece 300, a rook 500 and a queen
/// 900. Pins are ignored.
pub fn static_exchange(position: &Chess, m: shakmaty::Move) -> i32 {
    Board::new(position).exchange(Move::packed(m))
}

impl Board {
    /// The material that `m` wins before any reply.
    #[inline]
    pub fn gain(&self, m: Move) -> i32 {
        let promotion = m
            .promotion()
            .map_or(0, |role| value(role) - value(Role::Pawn));
        self.victim(m).map_or(0, value) + promotion
    }

    /// See [`static_exchange`].
    pub fn exchange(&self, m: Move) -> i32 {
        let mut fight = Exchange::after(self, m);
        self.gain(m) - fight.best_capture(!self.turn, self.lands_as(m))
    }

    /// Whether [`Self::exchange`] reaches `threshold`, which is mostly clear after a capture or two.
    #[inline]
    pub fn exchange_reaches(&self, m: Move, threshold: i32) -> bool {
        let surplus = self.gain(m) - threshold;
        let at_risk = value(self.lands_as(m));
        surplus >= 0 && (surplus >= at_risk || Exchange::after(self, m).keeps(surplus - at_risk))
    }

    #[inline]
    fn lands_as(&self, m: Move) -> Role {
        m.promotion().unwrap_or(self.mover(m))
    }
}

/// The pieces that can still capture on one square.
struct Exchange<'a> {
    board: &'a Board,
    square: Square,
    occupied: Bitboard,
    attackers: Bitboard,
}

impl<'a> Exchange<'a> {
    #[inline]
    fn after(board: &'a Board, m: Move) -> Self {
        let square = m.to();
        let mut occupied = board.occupied().without(m.from()).without(square);
        if board.is_en_passant(m) {
            occupied.discard(Square::from_coords(square.file(), m.from().rank()));
        }
        let attackers = board.attackers(square, occupied) & occupied;
        Self {
            board,
            square,
            occupied,
            attackers,
        }
    }

    /// Takes with the cheapest piece of `side`, which may uncover a slider behind it.
    #[inline]
    fn capture(&mut self, side: Color) -> Option<Role> {
        let (board, ours) = (self.board, self.attackers & self.board.side(side));
        if ours.is_empty() {
            return None;
        }
        let role = Role::ALL
            .into_iter()
            .find(|&role| ours.intersects(board.all(role)))?;
        self.occupied ^= (ours & board.all(role)).isolate_first();
        self.attackers |= attacks::bishop_attacks(self.square, self.occupied)
            & board.diagonal_sliders()
            | attacks::rook_attacks(self.square, self.occupied) & board.straight_sliders();
        self.attackers &= self.occupied;
        Some(role)
    }

    /// What `side` gains by taking `victim`, or nothing if it had better not.
    fn best_capture(&mut self, side: Color, victim: Role) -> i32 {
        self.capture(side).map_or(0, |role| {
            (value(victim) - self.best_capture(!side, role)).max(0)
        })
    }

    /// Whether the side that began ends with no deficit, if losing its piece leaves it `balance`.
    fn keeps(mut self, mut balance: i32) -> bool {
        let us = self.board.turn;
        loop {
            let Some(theirs) = self.capture(!us) else {
                return true;
            };
            balance += value(theirs);
            if balance < 0 {
                return false;
            }
            let Some(ours) = self.capture(us) else {
                return false;
            };
            balance -= value(ours);
            if balance >= 0 {
                return true;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{position, san};

    fn outcome(fen: &str, text: &str) -> i32 {
        let position = position(fen);
        static_exchange(&position, san(&position, text))
    }

    #[test]
    fn a_defended_pawn_is_not_worth_a_rook() {
        assert_eq!(outcome("k2r4/8/8/3p4/8/8/3R4/7K", "Rxd5"), -400);
    }

    #[test]
    fn a_rook_behind_the_first_joins_in() {
        assert_eq!(outcome("k2r4/8/8/3p4/8/8/3R4/3R3K", "Rxd5"), 100);
    }

    #[test]
    fn a_king_cannot_take_back_a_defended_piece() {
        assert_eq!(outcome("6k1/7p/8/6NQ/8/8/8/K7", "Qxh7+"), 100);
    }

    #[test]
    fn special_moves_count_what_they_really_win() {
        assert_eq!(outcome("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6"), 100);
        assert_eq!(outcome("r3k3/7P/8/8/8/8/8/4K3", "h8=Q+"), 800);
        assert_eq!(outcome("4k2r/8/8/8/8/8/8/4K2R w K", "O-O"), 0);
    }
}
