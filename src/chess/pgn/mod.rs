//! Portable Game Notation, read as people have it and written as the standard asks.
//!
//! Bytes become text in [`decoded`], [`GameTexts`] cuts the text into games without playing them,
//! and [`GameText::read`] plays one. A fault in the main line is an error, and any other is
//! mended with a [`Remark`]. `docs/files.md` lists the forms that are read.

mod broken_tag;
mod characters;
mod comment;
mod error;
mod file;
mod game;
mod header;
mod letters;
mod limits;
mod lines;
mod marks;
mod meaning;
mod outline;
mod position_line;
mod prose;
mod remark;
mod score;
mod spelling;
mod split;
mod tag;
mod text;
mod token;
mod tokens;
mod tree;
mod typed;
mod variant;
mod wording;
mod write;

pub use error::PgnError;
pub use file::{FileFault, decoded, encoding_named};
pub use game::PgnGame;
pub use remark::Remark;
pub use split::GameTexts;
pub use text::GameText;
pub use typed::{TypedMove, TypingError};

#[cfg(test)]
mod tests;
