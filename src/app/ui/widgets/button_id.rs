//! What a button is, apart from the words on it.

use std::fmt;

use derive_more::Display;

use crate::app::ui::icons::{Icon, phosphor::regular as icon};

/// Each feature has an enum of its buttons. A value displays as its English label, by which egui,
/// scripts and tests know it.
pub trait ButtonId: fmt::Display + 'static {
    /// What is written on it.
    fn text(&self) -> String {
        self.to_string()
    }

    fn icon(&self) -> Option<Icon> {
        None
    }

    /// For one that shows only a sign. An icon has its text for a tooltip.
    fn tooltip(&self) -> Option<String> {
        None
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
    Puzzles,
    Watch,
    Analyse,
    Draw,
    Open,
    Save,
    #[display("Add to the end")]
    AddToEnd,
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
    #[display("Your rating")]
    Rating,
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
            Self::Draw => "Draw arrows",
            Self::Flip => "Flip the board",
            Self::TurningView => "Turn the board for each player",
            _ => return self.to_string(),
        };
        text.into()
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Back => icon::ARROW_LEFT,
            Self::Menu => icon::LIST,
            Self::Undo => icon::ARROW_U_UP_LEFT,
            Self::Pause => icon::PAUSE,
            Self::Hint => icon::LIGHTBULB,
            Self::Computer => icon::ROBOT,
            Self::TwoPlayers => icon::USERS,
            Self::Learn => icon::GRADUATION_CAP,
            Self::Watch => icon::MONITOR_PLAY,
            Self::Open => icon::FOLDER_OPEN,
            Self::Save => icon::FLOPPY_DISK,
            Self::SaveAs => icon::EXPORT,
            Self::Puzzles => icon::PUZZLE_PIECE,
            Self::Analyse => icon::MAGNIFYING_GLASS,
            Self::Draw => icon::SCRIBBLE,
            Self::SavePicture => icon::IMAGE,
            Self::SaveClip => icon::FILM_STRIP,
            Self::Share => icon::LINK,
            Self::ShareShow => icon::PRESENTATION,
            Self::SetUp => icon::SQUARES_FOUR,
            Self::Terms => icon::SLIDERS_HORIZONTAL,
            Self::Rating => icon::TREND_UP,
            Self::Settings => icon::GEAR_SIX,
            Self::KeysAndGestures => icon::KEYBOARD,
            Self::ShowMe => icon::EYE,
            Self::TryAgain => icon::ARROW_COUNTER_CLOCKWISE,
            Self::ReadAs { .. } => icon::TRANSLATE,
            Self::Flip => icon::ARROWS_DOWN_UP,
            Self::FrontView => icon::ARMCHAIR,
            Self::SideView => icon::PERSPECTIVE,
            Self::TopView => icon::CHECKERBOARD,
            Self::TurningView => icon::ARROWS_CLOCKWISE,
            Self::FirstMove => icon::SKIP_BACK,
            Self::PreviousMove => icon::CARET_LEFT,
            Self::NextMove => icon::CARET_RIGHT,
            Self::LastMove | Self::BackToGame => icon::SKIP_FORWARD,
            Self::Resume => icon::PLAY,
            Self::PlayFromHere => icon::HORSE,
            _ => return None,
        })
    }
}
