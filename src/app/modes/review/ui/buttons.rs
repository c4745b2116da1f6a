//! The buttons of a review.

use derive_more::Display;
use shakmaty::Color as Side;

use crate::{
    app::ui::{Icon, icon, sign_of, widgets::ButtonId},
    chess::Nag,
    language::{in_english, tr},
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
    #[display("{}", in_english(|| meaning_of(*_0)))]
    Mark(Nag),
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
        match self {
            Self::Tags => tr!("review-button-tags"),
            Self::Present => tr!("review-button-present"),
            Self::Games => tr!("review-button-games"),
            Self::PreviousGame => tr!("review-button-previous-game"),
            Self::NextGame => tr!("review-button-next-game"),
            Self::ShowOriginal => tr!("review-button-show-original"),
            Self::Mark(nag) => sign_of(*nag),
            Self::MoveMarks => "!?…".into(),
            Self::PositionMarks => "±…".into(),
            Self::Comment => tr!("review-button-comment"),
            Self::Promote => tr!("review-button-promote"),
            Self::DeleteVariation => tr!("review-button-delete-variation"),
            Self::DeleteFromHere => tr!("review-button-delete-from-here"),
            Self::Review => tr!("review-button-review"),
            Self::AddReport => tr!("review-button-add-report"),
            Self::CloseReport => tr!("review-button-close-report"),
            Self::Graph => tr!("review-button-graph"),
            Self::NextMistake => tr!("review-button-next-mistake"),
            Self::Practise => tr!("review-button-practise"),
            Self::StopAnalysing => tr!("review-button-stop-analysing"),
            Self::Line(number) => tr!("review-button-line", number),
            Self::Threat => tr!("review-button-threat"),
            Self::GoDeeper => tr!("review-button-go-deeper"),
            Self::Unrate => tr!("review-button-unrate"),
            Self::AllowHelp => tr!("review-button-allow-help"),
            Self::Engine => tr!("review-button-engine"),
            Self::BuiltIn => tr!("review-button-built-in"),
            Self::ChooseProgram => tr!("play-button-choose-program"),
            Self::UseEngine => tr!("play-button-use-engine"),
            Self::AllOptions => tr!("review-button-all-options"),
            Self::WhiteWins | Self::Draw | Self::BlackWins => self.to_string(),
            Self::NoResult => tr!("review-button-no-result"),
        }
    }

    fn tooltip(&self) -> Option<String> {
        match *self {
            Self::Mark(nag) => Some(meaning_of(nag)),
            Self::MoveMarks => Some(tr!("review-button-move-marks")),
            Self::PositionMarks => Some(tr!("review-button-position-marks")),
            _ => None,
        }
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

fn meaning_of(nag: Nag) -> String {
    match nag.0 {
        1 => tr!("mark-good"),
        2 => tr!("mark-mistake"),
        3 => tr!("mark-brilliant"),
        4 => tr!("mark-blunder"),
        5 => tr!("mark-interesting"),
        6 => tr!("mark-dubious"),
        10 => tr!("mark-equal"),
        13 => tr!("mark-unclear"),
        14 | 15 => tr!("mark-slightly-better", side = Side::from_white(nag.0 == 14)),
        16 | 17 => tr!("mark-better", side = Side::from_white(nag.0 == 16)),
        18 | 19 => tr!("mark-winning", side = Side::from_white(nag.0 == 18)),
        _ => sign_of(nag),
    }
}
