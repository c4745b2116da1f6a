//! Makes the evaluation's weights: the engine plays itself, and a tuner fits the weights to those
//! games. Only builds with the `lab` feature have it.

mod guesses;
mod model;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;
mod tuner;

pub use sample::Sample;
pub use self_play::play_game;
pub use tuner::Tuner;
