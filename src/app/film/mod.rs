//! The directed camera, a show's words, pictures and video.

mod board;
mod direction;
mod export;
mod ui;
mod wording;
mod words;

pub use board::board_plugin;
pub use direction::{Brief, Screenplay, best_seat};
pub use export::{RenderRequest, Rendering, render};
pub use ui::Band;
pub use wording::{TitleCard, numbered_move};
pub use words::{Moment, Words};
