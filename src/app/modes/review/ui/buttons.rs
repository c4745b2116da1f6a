//! The buttons of a review.

use derive_more::Display;

use crate::{
    app::ui::{Icon, icon, sign_of, widgets::ButtonId},
    chess::Nag,
};

#[derive(Debug, Display, Clone, Copy)]
pub enum ReviewButton {
    Tags,
    Present,
    Games,
    #[display("Previous game")]
    PreviousGame,
    #[display("Next game")]
    NextGame,
    #[display("Show the original")]
    ShowOriginal,
    #[display("{_1}")]
    Mark(Nag, &'static str),
    #[display("Marks for the move")]
    MoveMarks,
    #[display("Marks for the position")]
    PositionMarks,
    Comment,
    Promote,
    #[display("Delete variation")]
    DeleteVariation,
    #[display("Delete from here")]
    DeleteFromHere,
    Review,
    #[display("Add to the game")]
    AddReport,
    #[display("Close review")]
    CloseReport,
    #[display("Evaluation graph")]
    Graph,
    #[display("Next mistake")]
    NextMistake,
    Practise,
    #[display("Analyse")]
    StopAnalysing,
    #[display("Line {_0}")]
    Line(usize),
    #[display("Show the threat")]
    Threat,
    #[display("Go deeper")]
    GoDeeper,
    #[display("Leave the game unrated")]
    Unrate,
    #[display("Allow help in that match")]
    AllowHelp,
    #[display("Engine for analysis")]
    Engine,
    #[display("Built-in engine")]
    BuiltIn,
    #[display("Choose a program")]
    ChooseProgram,
    #[display("Use this engine")]
    UseEngine,
    #[display("All options")]
    AllOptions,
    #[display("1–0")]
    WhiteWins,
    #[display("½–½")]
    Draw,
    #[display("0–1")]
    BlackWins,
    #[display("None")]
    NoResult,
}

impl ButtonId for ReviewButton {
    fn text(&self) -> String {
        let text = match *self {
            Self::Mark(nag, _) => return sign_of(nag),
            Self::Present => "Show it on the whole screen",
            Self::Games => "List the games",
            Self::Promote => "Promote this variation",
            Self::MoveMarks => "!?…",
            Self::PositionMarks => "±…",
            Self::StopAnalysing => "Hide lines",
            Self::Review => "Review the game",
            Self::AddReport => "Write the review into the game",
            Self::Practise => "Keep this mistake as a puzzle",
            Self::ChooseProgram => "Choose a program…",
            _ => return self.to_string(),
        };
        text.into()
    }

    fn tooltip(&self) -> Option<String> {
        matches!(self, Self::Mark(..) | Self::MoveMarks | Self::PositionMarks)
            .then(|| self.to_string())
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Present => icon::PRESENTATION,
            Self::PreviousGame => icon::CARET_UP,
            Self::NextGame => icon::CARET_DOWN,
            Self::Games => icon::TABLE,
            Self::Promote => icon::ARROW_FAT_UP,
            Self::DeleteVariation | Self::DeleteFromHere => icon::TRASH,
            Self::Review => icon::CHART_LINE,
            Self::AddReport => icon::PENCIL_SIMPLE,
            Self::Practise => icon::PUZZLE_PIECE,
            Self::StopAnalysing => icon::EYE_SLASH,
            Self::Threat => icon::CROSSHAIR,
            Self::GoDeeper => icon::PLUS,
            Self::Engine => icon::CPU,
            Self::CloseReport => icon::X,
            _ => return None,
        })
    }
}
