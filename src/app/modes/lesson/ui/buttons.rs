//! The course's buttons.

use derive_more::Display;

use crate::app::ui::{Icon, icon, widgets::ButtonId};

#[derive(Debug, Display, Clone, Copy)]
pub enum LessonButton {
    #[display("Continue")]
    Continue {
        has_begun: bool,
    },
    Glossary,
    #[display("Start over")]
    StartOver,
    Previous,
    Skip,
    Next,
    #[display("Next lesson")]
    NextLesson,
    Finish,
    #[display("Practise with puzzles")]
    Practise,
}

impl ButtonId for LessonButton {
    fn text(&self) -> String {
        match self {
            Self::Continue { has_begun: false } => "Begin".into(),
            Self::Previous => "Previous step".into(),
            Self::Skip => "Skip this step".into(),
            _ => self.to_string(),
        }
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Practise => icon::PUZZLE_PIECE,
            Self::Glossary => icon::BOOK_OPEN,
            Self::StartOver => icon::ARROW_COUNTER_CLOCKWISE,
            Self::Previous => icon::CARET_LEFT,
            Self::Skip => icon::CARET_RIGHT,
            _ => return None,
        })
    }
}
