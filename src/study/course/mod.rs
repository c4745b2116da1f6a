//! The beginner's course, with no picture of it. `docs/lessons.md` describes its files.
//!
//! The [`Course`] holds the lessons. An [`ActiveStep`] takes one learner through one step of a
//! [`Lesson`]: [`Action`]s go in, and a [`View`] says all that is to be shown.

mod active_step;
mod analysis;
mod contents;
mod diagram;
mod file;
mod glossary;
mod lesson;
mod message;
mod task;
#[cfg(test)]
mod tests;
mod view;
mod wording;
mod zone;

pub use active_step::{Action, ActiveStep, Delay};
pub use analysis::Solution;
#[allow(unused_imports, reason = "only a Web Worker needs its name")]
pub use analysis::Solve;
pub use contents::{Chapter, Course};
pub use file::CourseError;
pub use glossary::glossary;
pub use lesson::Lesson;
pub use message::{Instruction, Message};
pub use view::{Feedback, Input, Scene, Tone, View};
