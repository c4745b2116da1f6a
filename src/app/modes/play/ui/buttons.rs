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
    engine::{Level, Strength},
    language::tr,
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
    #[display("Level {}", _0.number())]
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
        match self {
            Self::NewGame => tr!("play-button-new-game"),
            Self::Start => tr!("play-button-start"),
            Self::Rematch => tr!("play-button-rematch"),
            Self::NextGame => tr!("play-button-next-game"),
            Self::TakeUpMatch => tr!("play-button-take-up-match"),
            Self::ContinueCourse => tr!("play-button-continue-course"),
            Self::NewPlayer => tr!("play-button-new-player"),
            Self::CasualPlayer => tr!("play-button-casual-player"),
            Self::ClubPlayer => tr!("play-button-club-player"),
            Self::Length(None) => tr!("play-button-no-limit"),
            Self::Length(Some(games)) => tr!("play-button-best-of", games),
            Self::TurnBoard => tr!("common-button-turning-view"),
            Self::Review => tr!("play-button-review"),
            Self::Annotate => tr!("play-button-annotate"),
            Self::ComputerTakesBlack => tr!("play-button-computer-takes-black"),
            Self::OfferDraw => tr!("play-button-offer-draw"),
            Self::OfferDrawFor(side) => tr!("play-button-offer-draw-for", side),
            Self::Resign => tr!("play-button-resign"),
            Self::ResignFor(side) => tr!("play-button-resign-for", side),
            Self::AcceptDraw => tr!("play-button-accept-draw"),
            Self::Decline => tr!("play-button-decline"),
            Self::ClaimDraw => tr!("play-button-claim-draw"),
            Self::ClaimWithMove => tr!("play-button-claim-with-move"),
            Self::TakeItBack => tr!("play-button-take-it-back"),
            Self::PlayOn => tr!("play-button-play-on"),
            Self::UseBuiltIn => tr!("play-button-use-built-in"),
            Self::CancelLoading => tr!("play-button-cancel-loading"),
            Self::White => tr!("play-button-white"),
            Self::Black => tr!("play-button-black"),
            Self::Random => tr!("play-button-random"),
            Self::Level(level) => level.number().to_string(),
            Self::AtMyLevel => tr!("play-button-at-my-level"),
            Self::Strength => tr!("play-button-strength"),
            Self::Chess960 => tr!("play-button-chess960"),
            Self::Shuffle => tr!("play-button-shuffle"),
            Self::OtherEngine => tr!("play-button-other-engine"),
            Self::ChooseProgram => tr!("play-button-choose-program"),
            Self::UseEngine => tr!("play-button-use-engine"),
            Self::Terms(terms, true) => summary(*terms),
            Self::Terms(_, false) => tr!("play-button-more-options"),
            Self::Increment => tr!("play-button-increment"),
            Self::Delay => tr!("play-button-delay"),
            Self::Name(side) => tr!("play-button-name", side),
            Self::SwapColors => tr!("play-button-swap-colors"),
            Self::TouchMove => tr!("play-button-touch-move"),
            Self::AllowHelp => tr!("play-button-allow-help"),
        }
    }

    fn tooltip(&self) -> Option<String> {
        match *self {
            Self::Level(level) => Some(LevelTitle(level).to_string()),
            _ => None,
        }
    }

    fn spoken(&self) -> String {
        match *self {
            Self::Level(level) => Strength::from(level).to_string(),
            _ => self.text(),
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

impl ButtonId for NumberField {
    fn text(&self) -> String {
        match self {
            Self::Minutes(side) => tr!("field-minutes", side),
            Self::Bonus => tr!("field-bonus"),
            Self::Games => tr!("field-games"),
            Self::Start => tr!("field-start"),
        }
    }
}

fn summary(terms: Terms) -> String {
    match (terms.time, terms.touch_move) {
        (None, false) => tr!("terms-no-clock"),
        (None, true) => tr!("terms-no-clock-touch-move"),
        (Some(time), false) => tr!("terms-clock", time = time.to_string()),
        (Some(time), true) => tr!("terms-clock-touch-move", time = time.to_string()),
    }
}
