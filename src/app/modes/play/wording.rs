//! What the player is told during a game.

use std::{fmt, num::NonZeroU8};

use derive_more::Display;
use shakmaty::{Color as Side, Move, san::SanPlus};

use crate::{
    app::{
        common::NoticeItem,
        rules::{CurrentMatch, PlayerName},
    },
    chess::{Chess960, Claim, Outcome, PieceAt, Termination, TouchReminder, side_name},
    engine::{Elo, EngineFailure, Level, Strength},
    matches::{Computer, Match, MatchResult},
    study::{CoachRemark, Criticism, WhyBest},
};

/// Why a piece cannot be moved just now, whatever the rules of chess say.
#[derive(Debug, Display)]
pub enum Hindrance {
    #[display("This is an earlier position. Go back to the game to move.")]
    LookingBack,
    #[display("The game is over.")]
    GameOver,
    #[display("The game is paused. Resume it to move.")]
    Paused,
    #[display("The computer plays {}, so it is never your turn with that piece.", side_name(*_0))]
    ComputersPiece(Side),
}

impl NoticeItem for Hindrance {}

#[derive(Debug, Display)]
pub enum PlayNotice {
    #[display("That piece does not move like that.")]
    ImpossiblePremove,
    #[display("{} A draw can be claimed.", _0.reason())]
    Claimable(Claim),
    #[display("A draw can be claimed with the next move, by repetition or the fifty-move rule.")]
    ClaimableWithMove,
    #[display("The computer declines: it is too early for a draw.")]
    TooEarlyForDraw,
    #[display("The computer declines the draw: it thinks it stands better.")]
    DrawDeclined,
    #[display("{_0} declines the draw.")]
    DeclinedBy(PlayerName),
}

impl NoticeItem for PlayNotice {}

/// From a hint or from the coach.
#[derive(Debug, Clone, PartialEq, Display)]
pub enum Advice {
    #[display("Look at the {_0}. Hint again shows the move.")]
    Piece(PieceAt),
    #[display("Play {san}. {why}")]
    Move {
        best: Move,
        san: SanPlus,
        why: WhyBest,
    },
    #[display("{criticism}")]
    Warning {
        criticism: Criticism,
        reply: Option<Move>,
    },
    Remark(CoachRemark),
}

/// In the panel's header.
#[derive(Debug, Display)]
pub enum Title {
    #[display("Arrocco")]
    Home,
    #[display("New game")]
    NewGame,
    #[display("Game over")]
    Over,
    #[display("The engine cannot play")]
    EngineFailed,
    #[display("Looking back")]
    LookingBack,
    #[display("That looks like a blunder")]
    Blunder,
    Paused,
    #[display("Thinking…")]
    Thinking,
    #[display("Your move")]
    YourMove,
    #[display("You are in check")]
    YouAreInCheck,
    #[display("{_0} is in check")]
    InCheck(PlayerName),
    #[display("{_0} to move")]
    ToMove(PlayerName),
}

/// Beneath the title: what kind of game it is.
#[derive(Debug, Display)]
pub enum GameLabel {
    #[display("Game {_0}")]
    Game(u32),
    #[display("Game {_0} of {_1}")]
    GameOf(u32, NonZeroU8),
    #[display("Chess960 no. {_0}")]
    Chess960(Chess960),
    Rated,
}

impl GameLabel {
    /// In a match of more than one game.
    pub fn of_progress(state: &Match) -> Option<Self> {
        let game = state.games_before() + 1;
        let of_length = state.length().map(|length| Self::GameOf(game, length));
        of_length.or((game > 1).then_some(Self::Game(game)))
    }
}

/// A level's name and rating.
pub struct LevelTitle(pub Level);

impl fmt::Display for LevelTitle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0.name(), self.0.elo()) {
            (name, Some(elo)) => write!(f, "{name}, {elo}"),
            (name, None) => write!(f, "{name}, over {}", Elo::MAX),
        }
    }
}

/// How the chosen computer plays. A rating is described by the nearest level.
pub struct AboutOpponent<'a>(pub &'a Computer);

impl fmt::Display for AboutOpponent<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let facts = |level: Level| (level.number(), level.name(), level.description());
        match *self.0 {
            Computer::BuiltIn(Strength::Level(level)) => {
                let (number, name, description) = facts(level);
                write!(f, "Level {number}, {name}: {description}.")
            }
            Computer::BuiltIn(Strength::Elo(elo)) => {
                let (number, name, description) = facts(Level::nearest(elo));
                write!(f, "Near level {number}, {name}: {description}.")
            }
            _ => write!(f, "{} plays at its own full strength.", self.0),
        }
    }
}

/// With the last game's result.
pub struct Standings<'a>(pub &'a Match, pub Option<Outcome>);

impl fmt::Display for Standings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [(white, whites), (black, blacks)] =
            Side::ALL.map(|side| (&self.0.seats.get(side).name, self.0.score(side, self.1)));
        write!(f, "{white} {whites}, {black} {blacks}")
    }
}

pub struct EndOfGame<'a>(pub &'a CurrentMatch, pub Outcome);

impl EndOfGame<'_> {
    pub fn headline(&self) -> String {
        match self.1.winner.map(|side| self.0.name_of(side)) {
            None => "Draw".into(),
            Some(PlayerName::You) => "You win".into(),
            Some(PlayerName::Computer) => "The computer wins".into(),
            Some(name) => format!("{name} wins"),
        }
    }

    pub fn why(&self) -> String {
        let Self(current_match, outcome) = *self;
        let (Termination::Resignation(loser) | Termination::Timeout(loser)) = outcome.termination
        else {
            return outcome.explanation();
        };
        let has_resigned = matches!(outcome.termination, Termination::Resignation(_));
        match (current_match.name_of(loser), has_resigned) {
            // The reason for such a draw lies in the pieces, which have colours.
            _ if outcome.winner.is_none() => outcome.explanation(),
            (PlayerName::You, true) => "You resigned.".into(),
            (PlayerName::You, false) => "You ran out of time.".into(),
            (PlayerName::Computer, true) => "The computer resigned.".into(),
            (PlayerName::Computer, false) => "The computer ran out of time.".into(),
            (name, true) => format!("{name} resigned."),
            (name, false) => format!("{name} ran out of time."),
        }
    }
}

pub struct EndOfMatch<'a>(pub &'a CurrentMatch, pub MatchResult);

impl fmt::Display for EndOfMatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.1 {
            MatchResult::WonBy(side) => write!(f, "{} wins the match.", self.0.name_of(side)),
            MatchResult::Drawn => f.write_str("The match is drawn."),
        }
    }
}

/// What the status card says while there is no notice.
#[derive(Debug, Display)]
pub enum StatusDetail {
    EngineFailed(EngineFailure),
    #[display("The engine is loading…")]
    Loading,
    #[display("Move a piece to try a variation.")]
    TryVariation,
    #[display("This is an earlier position, and the clock is running.")]
    EarlierOnTheClock,
    #[display("The clocks are stopped.")]
    Paused,
    #[display("Should the computer answer? To play with a friend, just move for Black.")]
    WhoAnswers,
    #[display("The computer is weighing your offer…")]
    WeighingOffer,
    #[display("{by} offers a draw. The offer stands until {to} moves.")]
    DrawOffered {
        by: PlayerName,
        to: PlayerName,
    },
    #[display("Play between marked squares to draw the game. Any other move plays on.")]
    ClaimingWithMove,
    #[display("Your move is queued, and you can add more. A right-click cancels them.")]
    Premove,
    #[display("Your move is queued, and you can add more. A tap on an empty square cancels them.")]
    PremoveByTouch,
    Touched(TouchReminder),
    #[display("Move the king, block the check, or take the piece that gives it.")]
    InCheck,
    #[display("Click a piece, then a square. Or drag it.")]
    HowToMove,
    #[display("Click a piece, then a square. Or drag it. The first move starts the clock.")]
    HowToMoveWithClock,
    #[display("Tap a piece, then a square. Or drag it.")]
    HowToMoveByTouch,
}

impl StatusDetail {
    /// Whether buttons wait for an answer to it.
    pub fn asks(&self) -> bool {
        matches!(self, Self::DrawOffered { .. } | Self::WhoAnswers)
    }
}
