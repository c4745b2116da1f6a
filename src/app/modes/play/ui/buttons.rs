//! The buttons of a match.

use std::num::NonZeroU8;

use derive_more::Display;
use shakmaty::Color as Side;

use crate::{
    app::{
        modes::play::wording::LevelTitle,
        ui::{Icon, icon, widgets::ButtonId},
    },
    chess::side_name,
    engine::Level,
    matches::Terms,
};

#[derive(Debug, Display, Clone, Copy)]
pub enum PlayButton {
    #[display("New game")]
    NewGame,
    Start,
    Rematch,
    #[display("Rematch")]
    NextGame,
    #[display("Rematch")]
    TakeUpMatch,
    #[display("Continue")]
    ContinueCourse,
    #[display("I am new to chess")]
    NewPlayer,
    #[display("I play now and then")]
    CasualPlayer,
    #[display("I play in a club")]
    ClubPlayer,
    #[display("{}", _0.map_or("No limit".into(), |games| format!("Best of {games}")))]
    Length(Option<NonZeroU8>),
    #[display("Turn the board")]
    TurnBoard,
    Review,
    Annotate,
    #[display("Let the computer play Black")]
    ComputerTakesBlack,
    #[display("Offer draw")]
    OfferDraw,
    #[display("Offer draw ({})", side_name(*_0))]
    OfferDrawFor(Side),
    Resign,
    #[display("Resign ({})", side_name(*_0))]
    ResignFor(Side),
    #[display("Accept draw")]
    AcceptDraw,
    Decline,
    #[display("Claim draw")]
    ClaimDraw,
    #[display("Claim with a move")]
    ClaimWithMove,
    #[display("Take it back")]
    TakeItBack,
    #[display("Play on")]
    PlayOn,
    #[display("Use built-in engine")]
    UseBuiltIn,
    #[display("Cancel loading")]
    CancelLoading,
    White,
    Black,
    Random,
    Level(Level),
    #[display("At my level")]
    AtMyLevel,
    Strength,
    Chess960,
    Shuffle,
    #[display("Other engine")]
    OtherEngine,
    #[display("Choose a program")]
    ChooseProgram,
    #[display("Use this engine")]
    UseEngine,
    /// With whether it is all that its page says of the clock.
    #[display("Clock and players")]
    Terms(Terms, bool),
    Increment,
    Delay,
    #[display("Name ({})", side_name(*_0))]
    Name(Side),
    #[display("Swap colours")]
    SwapColors,
    #[display("Touch-move")]
    TouchMove,
    #[display("Allow help")]
    AllowHelp,
}

impl ButtonId for PlayButton {
    fn text(&self) -> String {
        let text = match *self {
            Self::NextGame => "Next game",
            Self::TakeUpMatch => "Continue the match",
            Self::ContinueCourse => "Continue the course",
            Self::TurnBoard => "Turn the board for each player",
            Self::TouchMove => "A touched piece must move",
            Self::Level(level) => return level.number().to_string(),
            Self::Terms(terms, true) => return summary(terms),
            Self::Terms(_, false) => "More options…",
            Self::CancelLoading => "Use the built-in engine",
            Self::Shuffle => "Another random start",
            Self::White => "As White",
            Self::Black => "As Black",
            Self::OtherEngine => "Another engine…",
            Self::ChooseProgram => "Choose a program…",
            Self::AllowHelp => "Allow hints and the coach",
            _ => return self.to_string(),
        };
        text.into()
    }

    fn tooltip(&self) -> Option<String> {
        match *self {
            Self::Level(level) => Some(LevelTitle(level).to_string()),
            _ => None,
        }
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::NewGame => icon::PLUS,
            Self::TakeUpMatch | Self::ContinueCourse => icon::PLAY,
            Self::Rematch => icon::ARROWS_CLOCKWISE,
            Self::Review => icon::CHART_LINE,
            Self::Annotate => icon::PENCIL_SIMPLE,
            Self::NewPlayer => icon::PLANT,
            Self::CasualPlayer => icon::COFFEE,
            Self::ClubPlayer => icon::MEDAL,
            Self::OfferDraw | Self::OfferDrawFor(_) => icon::HANDSHAKE,
            Self::Resign | Self::ResignFor(_) => icon::FLAG,
            Self::AtMyLevel => icon::TARGET,
            Self::Shuffle => icon::SHUFFLE,
            Self::OtherEngine => icon::CPU,
            Self::Terms(..) => icon::SLIDERS_HORIZONTAL,
            Self::SwapColors => icon::ARROWS_DOWN_UP,
            _ => return None,
        })
    }
}

#[derive(Debug, Display, Clone, Copy)]
pub enum NumberField {
    #[display("{}", _0.fold_wb("White's minutes", "Black's minutes"))]
    Minutes(Side),
    #[display("Seconds a move")]
    Bonus,
    #[display("Number of games")]
    Games,
    #[display("Start number")]
    Start,
}

impl ButtonId for NumberField {}

fn summary(terms: Terms) -> String {
    match (terms.time, terms.touch_move) {
        (None, false) => "No clock…".into(),
        (None, true) => "No clock, touch-move…".into(),
        (Some(time), false) => format!("Clock {time}…"),
        (Some(time), true) => format!("Clock {time}, touch-move…"),
    }
}
