//! The buttons of a match.

use derive_more::Display;
use shakmaty::Color as Side;

use crate::{app::ui::widgets::ButtonId, chess::side_name, engine::Level, matches::Terms};

#[derive(Debug, Display, Clone, Copy)]
pub enum PlayButton {
    #[display("New game")]
    NewGame,
    Rematch,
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
    #[display("Other engine")]
    OtherEngine,
    #[display("Choose a program")]
    ChooseProgram,
    #[display("Use this engine")]
    UseEngine,
    #[display("Clock and players")]
    Terms(Terms),
    Increment,
    Delay,
    #[display("{_0} −")]
    Less(ClockField),
    #[display("{_0} +")]
    More(ClockField),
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
            Self::OfferDrawFor(_) => return Self::OfferDraw.text(),
            Self::ResignFor(_) => return Self::Resign.text(),
            Self::Level(level) => return level.number().to_string(),
            Self::Terms(terms) => return summary(terms),
            Self::CancelLoading => "Cancel, and use the built-in engine",
            Self::White => "As White",
            Self::Black => "As Black",
            Self::OtherEngine => "Engine…",
            Self::ChooseProgram => "Choose a program…",
            Self::Less(_) => "−",
            Self::More(_) => "+",
            Self::AllowHelp => "Allow hints, coach and evaluation",
            _ => return self.to_string(),
        };
        text.into()
    }

    fn brief_text(&self) -> String {
        match self {
            Self::OfferDraw | Self::OfferDrawFor(_) => "Draw".into(),
            Self::AcceptDraw => "Accept".into(),
            _ => self.text(),
        }
    }
}

#[derive(Debug, Display, Clone, Copy)]
pub enum ClockField {
    #[display("{}", _0.fold_wb("White's minutes", "Black's minutes"))]
    Minutes(Side),
    #[display("Seconds a move")]
    Bonus,
}

impl ButtonId for ClockField {}

fn summary(terms: Terms) -> String {
    match (terms.time, terms.touch_move) {
        (None, false) => "Clock and players…".into(),
        (None, true) => "No clock, touch-move…".into(),
        (Some(time), false) => format!("Clock {time}…"),
        (Some(time), true) => format!("Clock {time}, touch-move…"),
    }
}
