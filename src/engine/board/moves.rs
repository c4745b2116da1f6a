//! A move in sixteen bits.

use std::num::NonZeroU16;

use shakmaty::{Chess, Role, Square, uci::UciMove};

/// Two squares and a promotion, as in UCI: castling is the king's double step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move(NonZeroU16);

const FROM_SHIFT: u16 = 1;
const TO_SHIFT: u16 = 7;
const PROMOTION_SHIFT: u16 = 13;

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
        let uci = UciMove::from_standard(m);
        let to = uci.to().unwrap_or(m.to());
        let plain = Self::new(uci.from().unwrap_or(to), to);
        m.promotion().map_or(plain, |role| plain.promoting(role))
    }
}
