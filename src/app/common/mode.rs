//! What the game is being used for, and the message that changes it.

use bevy::prelude::*;
use shakmaty::Move;

use crate::{
    library::{Opened, ShowcaseSource},
    study::course::Lesson,
};

#[derive(States, Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Play,
    Review,
    Editor,
    Showcase,
    Lesson,
}

impl Mode {
    /// The name that scripts know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Review => "review",
            Self::Editor => "editor",
            Self::Showcase => "showcase",
            Self::Lesson => "lesson",
        }
    }
}

#[derive(Message, Debug, Clone)]
pub enum ChangeMode {
    /// To the match, as it was left.
    Back,
    /// To the review that the editor or the showcase was entered from.
    BackToReview,
    Review(Box<Opened>),
    /// Reviews the match's finished game from the position shown, with a move if one was made.
    Annotate(Option<Move>),
    /// Reviews the game of the showcase, from the position shown.
    TryVariation,
    Editor,
    Showcase(ShowcaseSource),
    /// To a lesson's first step, or to the course's contents.
    Lesson(Option<&'static Lesson>),
}

impl ChangeMode {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Back => Mode::Play,
            Self::BackToReview | Self::Review(_) | Self::Annotate(_) | Self::TryVariation => {
                Mode::Review
            }
            Self::Editor => Mode::Editor,
            Self::Showcase(_) => Mode::Showcase,
            Self::Lesson(_) => Mode::Lesson,
        }
    }
}
