//! The words that a player reads, from the Fluent files in `assets/languages`.
//! `docs/languages.md` says how they are written.
//!
//! [`tr!`] gives a message in the language that is being spoken. That is English until a command
//! calls [`speak`], and within [`in_english`].

mod argument;
mod catalogue;
mod choice;
mod letters;
mod message_id;
mod pseudo;
mod spoken;
#[cfg(test)]
mod tests;

pub use argument::{Argument, Arguments};
pub use choice::Language;
pub use letters::Letters;
pub use message_id::{MessageId, message, noun, translation_of};
pub use spoken::{in_english, speak};

/// `tr!("play-to-move", player, games = 3)` is that message as a `String`, with those arguments.
/// The tests hold each call to the English files.
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::message($id, &[$((
            stringify!($name),
            &$crate::language::tr!(@value $name $($value)?) as &dyn $crate::language::Argument,
        )),*])
    };
}
pub(crate) use tr;
