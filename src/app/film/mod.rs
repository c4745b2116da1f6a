//! The directed camera, pictures and video.

mod board;
mod direction;
mod export;

pub use board::board_plugin;
pub use direction::{Screenplay, Style, best_seat};
pub use export::{RenderRequest, Rendering, render};
