//! The position that legal moves lead to.

use shakmaty::{Chess, Move, Position};

pub fn after(position: &Chess, legal: Move) -> Chess {
    after_all(position, &[legal])
}

pub fn after_all(position: &Chess, legal: &[Move]) -> Chess {
    let mut position = position.clone();
    legal.iter().for_each(|&m| position.play_unchecked(m));
    position
}
