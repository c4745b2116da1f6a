//! A show's words, set in type: on the window, or on a film's frames.

mod band;
mod lettering;

pub use band::Band;
pub use lettering::Lettering;
