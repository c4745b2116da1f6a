//! The analysis by which lessons judge moves. None of it depends on the engine's evaluation.

mod board_moves;
mod choice;
mod layout;
mod mate;
mod material;
mod mirror;
mod queening;
mod solution;
mod table;

use shakmaty::{Chess, Move, Position};

pub use board_moves::{moved, moves_of};
pub use choice::{Plan, kings_face};
pub use mate::{longest_defence, mating_move};
pub use material::winning_capture;
pub use solution::{Solution, Verdict};

pub fn after(position: &Chess, legal: Move) -> Chess {
    after_all(position, &[legal])
}

pub fn after_all(position: &Chess, legal: &[Move]) -> Chess {
    let mut position = position.clone();
    legal.iter().for_each(|&m| position.play_unchecked(m));
    position
}
