//! What a button is, apart from the words on it.

use std::fmt;

use derive_more::Display;

use crate::{
    app::ui::icons::{Icon, phosphor::regular as icon},
    language::{in_english, tr},
};

/// Each feature has an enum of its buttons. A value displays as its English label, by which egui,
/// scripts and tests know it.
pub trait ButtonId: fmt::Display + 'static {
    /// What is written on it, in the player's language.
    fn text(&self) -> String;

    /// What a screen reader calls it.
    fn spoken(&self) -> String {
        self.tooltip().unwrap_or_else(|| self.text())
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
#[display("{label}")]
pub struct Named {
    label: String,
    text: String,
}

impl Named {
    pub fn after(name: impl ToString) -> Self {
        Self::by(|| name.to_string())
    }

    /// `words` is asked twice, since the label is in English.
    pub fn by(words: impl Fn() -> String) -> Self {
        Self {
            label: in_english(&words),
            text: words(),
        }
    }

    /// To stand among those that are named after data.
    pub fn like(id: &dyn ButtonId) -> Self {
        Self {
            label: id.to_string(),
            text: id.text(),
        }
    }
}

impl ButtonId for Named {
    fn text(&self) -> String {
        self.text.clone()
    }
}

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
        match self {
            Self::Back => tr!("common-button-back"),
            Self::Menu => tr!("common-button-menu"),
            Self::Yes => tr!("common-button-yes"),
            Self::No => tr!("common-button-no"),
            Self::Cancel => tr!("common-button-cancel"),
            Self::Close => tr!("common-button-close"),
            Self::Undo => tr!("common-button-undo"),
            Self::Pause => tr!("common-button-pause"),
            Self::Resume => tr!("common-button-resume"),
            Self::Hint => tr!("common-button-hint"),
            Self::None => tr!("common-button-none"),
            Self::Search => tr!("common-button-search"),
            Self::Path => tr!("common-button-path"),
            Self::Computer => tr!("common-button-computer"),
            Self::TwoPlayers => tr!("common-button-two-players"),
            Self::Learn => tr!("common-button-learn"),
            Self::Puzzles => tr!("common-button-puzzles"),
            Self::Watch => tr!("common-button-watch"),
            Self::Analyse => tr!("common-button-analyse"),
            Self::Draw => tr!("common-button-draw"),
            Self::Open => tr!("common-button-open"),
            Self::Save => tr!("common-button-save"),
            Self::AddToEnd => tr!("common-button-add-to-end"),
            Self::SaveAs => tr!("common-button-save-as"),
            Self::SavePicture => tr!("common-button-save-picture"),
            Self::SaveClip => tr!("common-button-save-clip"),
            Self::Share => tr!("common-button-share"),
            Self::ShareShow => tr!("common-button-share-show"),
            Self::SetUp => tr!("common-button-set-up"),
            Self::Terms => tr!("common-button-terms"),
            Self::Settings => tr!("common-button-settings"),
            Self::Rating => tr!("common-button-rating"),
            Self::KeysAndGestures => tr!("common-button-keys-and-gestures"),
            Self::PlayFromHere => tr!("common-button-play-from-here"),
            Self::ShowMe => tr!("common-button-show-me"),
            Self::TryAgain => tr!("common-button-try-again"),
            Self::ReadAs { is_pasted: true } => tr!("common-button-letters"),
            Self::ReadAs { is_pasted: false } => tr!("common-button-encoding"),
            Self::Flip => tr!("common-button-flip"),
            Self::FrontView => tr!("common-button-front-view"),
            Self::SideView => tr!("common-button-side-view"),
            Self::TopView => tr!("common-button-top-view"),
            Self::TurningView => tr!("common-button-turning-view"),
            Self::FirstMove => tr!("common-button-first-move"),
            Self::PreviousMove => tr!("common-button-previous-move"),
            Self::NextMove => tr!("common-button-next-move"),
            Self::LastMove => tr!("common-button-last-move"),
            Self::BackToGame => tr!("common-button-back-to-game"),
            Self::Queen => tr!("common-button-queen"),
            Self::Rook => tr!("common-button-rook"),
            Self::Bishop => tr!("common-button-bishop"),
            Self::Knight => tr!("common-button-knight"),
        }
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
