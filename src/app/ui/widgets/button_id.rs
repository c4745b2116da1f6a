//! What a button is, apart from the words on it.

use std::fmt;

use derive_more::Display;

/// Each feature has an enum of its buttons. A value displays as its English label, by which egui,
/// scripts and tests know it.
pub trait ButtonId: fmt::Display + 'static {
    /// What is written on it.
    fn text(&self) -> String {
        self.to_string()
    }

    /// The same, where there is room for only a word.
    fn brief_text(&self) -> String {
        self.text()
    }
}

/// For a button that takes its name from data: a theme, an engine, a lesson, a square.
#[derive(Debug, Display)]
pub struct Named(String);

impl Named {
    pub fn after(name: impl ToString) -> Self {
        Self(name.to_string())
    }
}

impl ButtonId for Named {}

/// Those of the frame and the menu, and those that several features have.
#[derive(Debug, Display, Clone, Copy)]
pub enum CommonButton {
    Back,
    Menu,
    Yes,
    No,
    Cancel,
    Close,
    Undo,
    Pause,
    Resume,
    Hint,
    None,
    Search,
    Path,
    Computer,
    #[display("Two players")]
    TwoPlayers,
    Learn,
    Watch,
    Open,
    #[display("Save as")]
    SaveAs,
    #[display("Save picture")]
    SavePicture,
    #[display("Save clip")]
    SaveClip,
    Share,
    #[display("Share as a show")]
    ShareShow,
    #[display("Set up a position")]
    SetUp,
    #[display("Clock and players")]
    Terms,
    Settings,
    #[display("Keys and gestures")]
    KeysAndGestures,
    #[display("Play from here")]
    PlayFromHere,
    #[display("Show me")]
    ShowMe,
    #[display("Try again")]
    TryAgain,
    #[display("Read as")]
    ReadAs {
        is_pasted: bool,
    },
    Flip,
    #[display("Front view")]
    FrontView,
    #[display("Side view")]
    SideView,
    #[display("Top view")]
    TopView,
    #[display("Turning view")]
    TurningView,
    #[display("First move")]
    FirstMove,
    #[display("Previous move")]
    PreviousMove,
    #[display("Next move")]
    NextMove,
    #[display("Last move")]
    LastMove,
    #[display("Back to game")]
    BackToGame,
    Queen,
    Rook,
    Bishop,
    Knight,
}

impl ButtonId for CommonButton {
    fn text(&self) -> String {
        let text = match self {
            Self::ReadAs { is_pasted: true } => "Piece letters…",
            Self::ReadAs { is_pasted: false } => "Encoding and letters…",
            Self::FrontView => "Front",
            Self::SideView => "Side",
            Self::TopView => "Top",
            Self::TurningView => "Turning",
            Self::FirstMove => "⏮",
            Self::PreviousMove => "⏴",
            Self::NextMove => "⏵",
            Self::LastMove => "⏭",
            _ => return self.to_string(),
        };
        text.into()
    }
}
