//! The buttons of a review.

use derive_more::Display;

use crate::{
    app::ui::{sign_of, widgets::ButtonId},
    chess::Nag,
};

#[derive(Debug, Display, Clone, Copy)]
pub enum ReviewButton {
    Tags,
    Present,
    Games,
    #[display("Play from here")]
    PlayOn,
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
    #[display("The review is ready")]
    ShowReport,
    #[display("Add to the game")]
    AddReport,
    #[display("Close review")]
    CloseReport,
    #[display("Evaluation graph")]
    Graph,
    #[display("Next mistake")]
    NextMistake,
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
            Self::PlayOn => "Play on",
            Self::MoveMarks => "!?…",
            Self::PositionMarks => "±…",
            Self::Review => "Review with the engine",
            _ => return self.to_string(),
        };
        text.into()
    }
}
