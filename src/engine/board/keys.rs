//! Zobrist hashing: a random number for each piece on each square, combined by exclusive or.

use std::ops::BitXor;

use shakmaty::{Bitboard, ByColor, Color, Piece, Role, Square};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(pub u64);

impl Key {
    /// A place in a table of `length` entries. Scaling is cheaper than a remainder.
    #[inline]
    pub fn index(self, length: usize) -> usize {
        ((u128::from(self.0) * length as u128) >> u64::BITS) as usize
    }
}

impl BitXor for Key {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The hashes of the parts of a position.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keys {
    pub pawns: Key,
    /// Everything but pawns.
    pub pieces: ByColor<Key>,
    kings: Key,
}

impl Keys {
    #[inline]
    pub fn pawns_and_kings(&self) -> Key {
        self.pawns ^ self.kings
    }

    #[inline]
    pub(super) fn toggle(&mut self, Piece { color, role }: Piece, square: Square) {
        let key = Key(RANDOM[(role as usize * 2 + color as usize) * 64 + square.to_usize()]);
        if role == Role::Pawn {
            self.pawns = self.pawns ^ key;
        } else {
            self.pieces[color] = self.pieces[color] ^ key;
        }
        if role == Role::King {
            self.kings = self.kings ^ key;
        }
    }

    #[inline]
    pub(super) fn position(
        &self,
        turn: Color,
        castling: Bitboard,
        en_passant: Option<Square>,
    ) -> Key {
        // The three never share a bit: rooks castle from back ranks, and A2 stands for White's turn.
        let state =
            castling.0 | en_passant.map_or(0, |square| 1 << square.to_u32()) | (turn as u64) << 8;
        self.pawns ^ self.pieces.white ^ self.pieces.black ^ Key(scramble(!state))
    }
}

/// Roles count from one, so the first two rows are spare.
static RANDOM: [u64; 14 * 64] = {
    let mut keys = [0; 14 * 64];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = scramble(scramble(index as u64 + 1));
        index += 1;
    }
    keys
};

/// Lets every bit of `value` affect every bit of the result.
#[inline]
pub const fn scramble(value: u64) -> u64 {
    /// The golden ratio's fraction, whose multiples spread most evenly.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = (value ^ value >> 32).wrapping_mul(SPREAD);
    let twice = (once ^ once >> 29).wrapping_mul(SPREAD);
    twice ^ twice >> 32
}
