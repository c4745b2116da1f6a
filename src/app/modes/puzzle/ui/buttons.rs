//! The buttons of the puzzles.

use derive_more::Display;

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
    language::tr,
};

#[derive(Debug, Display, Clone)]
pub enum PuzzleButton {
    Next,
    #[display("Next")]
    Skip,
    #[display("Choose puzzles")]
    Choose,
    #[display("Built-in puzzles")]
    BuiltIn,
    #[display("Your mistakes")]
    Mistakes,
    #[display("Puzzle file")]
    File(String),
    #[display("Choose a file")]
    ChooseFile,
    #[display("Open file")]
    OpenFile,
    #[display("All themes")]
    AllThemes,
}

impl ButtonId for PuzzleButton {
    fn text(&self) -> String {
        match self {
            Self::Next => tr!("puzzle-button-next"),
            Self::Skip => tr!("puzzle-button-skip"),
            Self::Choose => tr!("puzzle-button-choose"),
            Self::BuiltIn => tr!("puzzle-button-built-in"),
            Self::Mistakes => tr!("puzzle-button-mistakes"),
            Self::File(name) => name.clone(),
            Self::ChooseFile => tr!("file-button-choose-file"),
            Self::OpenFile => tr!("file-button-open-file"),
            Self::AllThemes => tr!("puzzle-button-all-themes"),
        }
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Skip => icon::CARET_RIGHT,
            Self::Choose => icon::SLIDERS_HORIZONTAL,
            Self::BuiltIn => icon::PUZZLE_PIECE,
            Self::Mistakes => icon::CLOCK_COUNTER_CLOCKWISE,
            Self::File(_) => icon::TABLE,
            Self::ChooseFile => icon::FOLDER_OPEN,
            Self::Next | Self::OpenFile | Self::AllThemes => return None,
        })
    }
}
