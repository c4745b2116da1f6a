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

pub use board_moves::{moved, moves_of};
pub use choice::{Plan, kings_face};
pub use mate::{longest_defence, mating_move};
pub use material::winning_capture;
pub use solution::{Solution, Solve, Verdict};
