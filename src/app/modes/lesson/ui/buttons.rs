//! The course's buttons.

use derive_more::Display;

use crate::app::ui::widgets::ButtonId;

#[derive(Debug, Display, Clone, Copy)]
pub enum LessonButton {
    #[display("Continue")]
    Continue {
        has_begun: bool,
    },
    Glossary,
    #[display("All lessons")]
    AllLessons,
    #[display("Start over")]
    StartOver,
    Previous,
    Skip,
    Next,
    #[display("Next lesson")]
    NextLesson,
    Finish,
}

impl ButtonId for LessonButton {
    fn text(&self) -> String {
        match self {
            Self::Continue { has_begun: false } => "Begin".into(),
            _ => self.to_string(),
        }
    }
}
