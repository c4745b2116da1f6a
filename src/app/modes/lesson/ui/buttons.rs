//! The course's buttons.

use derive_more::Display;

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
    language::tr,
};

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
            Self::Continue { has_begun: false } => tr!("course-button-begin"),
            Self::Continue { .. } => tr!("course-button-continue"),
            Self::Glossary => tr!("course-button-glossary"),
            Self::StartOver => tr!("course-button-start-over"),
            Self::Previous => tr!("course-button-previous"),
            Self::Skip => tr!("course-button-skip"),
            Self::Next => tr!("course-button-next"),
            Self::NextLesson => tr!("course-button-next-lesson"),
            Self::Finish => tr!("course-button-finish"),
            Self::Practise => tr!("course-button-practise"),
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
