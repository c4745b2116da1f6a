//! The analysis by which lessons judge moves. None of it depends on the engine's evaluation.

mod choice;
mod layout;
mod mate;
mod material;
mod men;
mod mirror;
mod queening;
mod solution;
mod table;

use shakmaty::{Chess, Move, Position};

pub use choice::{Plan, kings_face};
pub use mate::{longest_defence, mating_move};
pub use material::winning_capture;
pub use men::{moved, moves_of};
pub use solution::{Solution, Verdict};

pub fn after(position: &Chess, legal: Move) -> Chess {
    after_all(position, &[legal])
}

pub fn after_all(position: &Chess, legal: &[Move]) -> Chess {
    let mut position = position.clone();
    legal.iter().for_each(|&m| position.play_unchecked(m));
    position
}
