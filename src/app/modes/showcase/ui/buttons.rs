//! The presenter's buttons.

use derive_more::Display;

use crate::app::ui::widgets::ButtonId;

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
            Self::Slower => "−".into(),
            Self::NormalSpeed { current } => format!("{current}×"),
            Self::Faster => "+".into(),
            Self::TryVariation => "Try a move".into(),
            Self::Camera => "Camera".into(),
            _ => self.to_string(),
        }
    }
}
