//! A move in sixteen bits.

use std::num::NonZeroU16;

use shakmaty::{CastlingSide, Chess, File, Position, Role, Square, uci::UciMove};

use crate::chess::landing_square;

/// Two squares and a promotion. Castling has the king's squares and a mark of its own, since in
/// Chess960 the king may go one step, or none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move(NonZeroU16);

const FROM_SHIFT: u16 = 1;
const TO_SHIFT: u16 = 7;
const PROMOTION_SHIFT: u16 = 13;
/// In the place of the promotion, where it names no role.
const CASTLING: u16 = 7;

impl Move {
    /// The lowest bit is always set, which leaves zero to stand for no move.
    #[inline]
    pub fn new(from: Square, to: Square) -> Self {
        Self(NonZeroU16::MIN | (from as u16) << FROM_SHIFT | (to as u16) << TO_SHIFT)
    }

    #[inline]
    pub fn promoting(self, role: Role) -> Self {
        Self(self.0 | (role as u16) << PROMOTION_SHIFT)
    }

    #[inline]
    pub fn castling(from: Square, to: Square) -> Self {
        Self(Self::new(from, to).0 | CASTLING << PROMOTION_SHIFT)
    }

    #[inline]
    pub fn castling_side(self) -> Option<CastlingSide> {
        (self.0.get() >> PROMOTION_SHIFT == CASTLING)
            .then(|| CastlingSide::from_king_side(self.to().file() == File::G))
    }

    #[inline]
    pub fn from(self) -> Square {
        Square::new(u32::from(self.0.get() >> FROM_SHIFT) % 64)
    }

    #[inline]
    pub fn to(self) -> Square {
        Square::new(u32::from(self.0.get() >> TO_SHIFT) % 64)
    }

    #[inline]
    pub fn promotion(self) -> Option<Role> {
        let number = usize::from(self.0.get() >> PROMOTION_SHIFT);
        Role::ALL.get(number.wrapping_sub(1)).copied()
    }

    #[inline]
    pub fn to_bits(m: Option<Self>) -> u16 {
        m.map_or(0, |m| m.0.get())
    }

    #[inline]
    pub fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }

    /// The same move in shakmaty's terms.
    pub fn unpacked(self, position: &Chess) -> Option<shakmaty::Move> {
        if let Some(side) = self.castling_side() {
            return position.castling_moves(side).first().copied();
        }
        let (from, to, promotion) = (self.from(), self.to(), self.promotion());
        UciMove::Normal {
            from,
            to,
            promotion,
        }
        .to_move(position)
        .ok()
    }

    pub fn packed(m: shakmaty::Move) -> Self {
        let to = landing_square(m);
        let from = m.from().unwrap_or(to);
        if m.is_castle() {
            return Self::castling(from, to);
        }
        let plain = Self::new(from, to);
        m.promotion().map_or(plain, |role| plain.promoting(role))
    }
}
