//! The presenter's buttons.

use derive_more::Display;

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
    language::tr,
};

#[derive(Debug, Display, Clone, Copy)]
pub enum ShowcaseButton {
    Slower,
    #[display("Normal speed")]
    NormalSpeed {
        current: f32,
    },
    Faster,
    #[display("Next game")]
    NextGame,
    #[display("Try a variation")]
    TryVariation,
    #[display("Take the camera")]
    Camera,
    #[display("Self-play")]
    SelfPlay,
    #[display("Famous games")]
    FamousGames,
    #[display("Full screen")]
    Fullscreen,
    Hide,
    Keys,
}

impl ButtonId for ShowcaseButton {
    fn text(&self) -> String {
        match self {
            Self::Slower => tr!("show-button-slower"),
            Self::NormalSpeed { current } => format!("{current}×"),
            Self::Faster => tr!("show-button-faster"),
            Self::NextGame => tr!("show-button-next-game"),
            Self::TryVariation => tr!("show-button-try-variation"),
            Self::Camera => tr!("show-button-camera"),
            Self::SelfPlay => tr!("show-button-self-play"),
            Self::FamousGames => tr!("show-button-famous-games"),
            Self::Fullscreen => tr!("show-button-fullscreen"),
            Self::Hide => tr!("show-button-hide"),
            Self::Keys => tr!("show-button-keys"),
        }
    }

    fn tooltip(&self) -> Option<String> {
        matches!(self, Self::NormalSpeed { .. }).then(|| tr!("show-button-normal-speed"))
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Slower => icon::MINUS,
            Self::Faster => icon::PLUS,
            Self::NextGame => icon::FAST_FORWARD,
            Self::TryVariation => icon::GIT_BRANCH,
            Self::Camera => icon::VIDEO_CAMERA,
            Self::SelfPlay => icon::ROBOT,
            Self::FamousGames => icon::STAR,
            Self::Fullscreen => icon::CORNERS_OUT,
            Self::Hide => icon::EYE_SLASH,
            Self::Keys => icon::KEYBOARD,
            _ => return None,
        })
    }
}
