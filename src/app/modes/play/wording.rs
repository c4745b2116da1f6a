//! What the player is told during a game.

use std::{fmt, num::NonZeroU8};

use derive_more::Display;
use shakmaty::{Color as Side, Move, san::SanPlus};

use crate::{
    app::{
        common::NoticeItem,
        rules::{CurrentMatch, PlayerName},
    },
    chess::{Chess960, Claim, Outcome, PieceAt, Termination, TouchReminder},
    engine::{Elo, EngineFailure, Level, Strength},
    language::{tr, translation_of},
    matches::{Computer, Match, MatchResult},
    study::{CoachRemark, Criticism, WhyBest},
};

/// Why a piece cannot be moved just now, whatever the rules of chess say.
#[derive(Debug, Display)]
pub enum Hindrance {
    #[display("{}", tr!("hindrance-looking-back"))]
    LookingBack,
    #[display("{}", tr!("hindrance-game-over"))]
    GameOver,
    #[display("{}", tr!("hindrance-paused"))]
    Paused,
    #[display("{}", tr!("hindrance-computers-piece", side = _0))]
    ComputersPiece(Side),
}

impl NoticeItem for Hindrance {}

#[derive(Debug, Display)]
pub enum PlayNotice {
    #[display("{}", tr!("play-impossible-premove"))]
    ImpossiblePremove,
    #[display("{}", tr!("play-claimable", reason = _0.reason()))]
    Claimable(Claim),
    #[display("{}", tr!("play-claimable-with-move"))]
    ClaimableWithMove,
    #[display("{}", tr!("play-too-early-for-draw"))]
    TooEarlyForDraw,
    #[display("{}", tr!("play-draw-declined"))]
    DrawDeclined,
    #[display("{}", tr!("play-declined-by", player = _0))]
    DeclinedBy(PlayerName),
}

impl NoticeItem for PlayNotice {}

/// From a hint or from the coach.
#[derive(Debug, Clone, PartialEq, Display)]
pub enum Advice {
    #[display("{}", tr!("hint-piece", piece = _0))]
    Piece(PieceAt),
    #[display("{}", tr!("hint-move", san, why = why.to_string()))]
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
    #[display("{}", tr!("turn-new-game"))]
    NewGame,
    #[display("{}", tr!("turn-over"))]
    Over,
    #[display("{}", tr!("turn-engine-failed"))]
    EngineFailed,
    #[display("{}", tr!("turn-looking-back"))]
    LookingBack,
    #[display("{}", tr!("turn-blunder"))]
    Blunder,
    #[display("{}", tr!("turn-paused"))]
    Paused,
    #[display("{}", tr!("turn-thinking"))]
    Thinking,
    #[display("{}", tr!("turn-your-move"))]
    YourMove,
    #[display("{}", tr!("turn-you-are-in-check"))]
    YouAreInCheck,
    #[display("{}", tr!("turn-in-check", player = _0))]
    InCheck(PlayerName),
    #[display("{}", tr!("turn-to-move", player = _0))]
    ToMove(PlayerName),
}

/// Beneath the title: what kind of game it is.
#[derive(Debug, Display)]
pub enum GameLabel {
    #[display("{}", tr!("label-game", game = _0))]
    Game(u32),
    #[display("{}", tr!("label-game-of", game = _0, games = _1))]
    GameOf(u32, NonZeroU8),
    #[display("{}", tr!("label-chess960", number = _0.number()))]
    Chess960(Chess960),
    #[display("{}", tr!("label-rated"))]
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
            (name, None) => f.write_str(&tr!(
                "opponent-beyond-scale",
                name,
                rating = Elo::MAX.points()
            )),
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
                f.write_str(&tr!("opponent-level", number, name, description))
            }
            Computer::BuiltIn(Strength::Elo(elo)) => {
                let (number, name, description) = facts(Level::nearest(elo));
                f.write_str(&tr!("opponent-near-level", number, name, description))
            }
            _ => f.write_str(&tr!("opponent-engine", name = self.0.to_string())),
        }
    }
}

/// With the last game's result.
pub struct Standings<'a>(pub &'a Match, pub Option<Outcome>);

impl fmt::Display for Standings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [(white, whites), (black, blacks)] = Side::ALL.map(|side| {
            (
                translation_of("seat", &self.0.seats.get(side).name),
                self.0.score(side, self.1),
            )
        });
        write!(f, "{white} {whites}, {black} {blacks}")
    }
}

pub struct EndOfGame<'a>(pub &'a CurrentMatch, pub Outcome);

impl EndOfGame<'_> {
    pub fn headline(&self) -> String {
        match self.1.winner.map(|side| self.0.name_of(side)) {
            None => tr!("end-draw"),
            Some(player) => tr!("end-wins", player),
        }
    }

    pub fn why(&self) -> String {
        let Self(current_match, outcome) = *self;
        match outcome.termination {
            // The reason for such a draw lies in the pieces, which have colours.
            _ if outcome.winner.is_none() => outcome.explanation(),
            Termination::Resignation(loser) => {
                tr!("end-resigned", player = current_match.name_of(loser))
            }
            Termination::Timeout(loser) => {
                tr!("end-timeout", player = current_match.name_of(loser))
            }
            _ => outcome.explanation(),
        }
    }
}

pub struct EndOfMatch<'a>(pub &'a CurrentMatch, pub MatchResult);

impl fmt::Display for EndOfMatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self.1 {
            MatchResult::WonBy(side) => tr!("end-match-won", player = self.0.name_of(side)),
            MatchResult::Drawn => tr!("end-match-drawn"),
        })
    }
}

/// What the status card says while there is no notice.
#[derive(Debug, Display)]
pub enum StatusDetail {
    EngineFailed(EngineFailure),
    #[display("{}", tr!("status-loading"))]
    Loading,
    #[display("{}", tr!("status-try-variation"))]
    TryVariation,
    #[display("{}", tr!("status-earlier-on-the-clock"))]
    EarlierOnTheClock,
    #[display("{}", tr!("status-paused"))]
    Paused,
    #[display("{}", tr!("status-who-answers"))]
    WhoAnswers,
    #[display("{}", tr!("status-weighing-offer"))]
    WeighingOffer,
    #[display("{}", tr!("status-draw-offered", by, to))]
    DrawOffered {
        by: PlayerName,
        to: PlayerName,
    },
    #[display("{}", tr!("status-claiming-with-move"))]
    ClaimingWithMove,
    #[display("{}", tr!("status-premove"))]
    Premove,
    #[display("{}", tr!("status-premove-by-touch"))]
    PremoveByTouch,
    Touched(TouchReminder),
    #[display("{}", tr!("status-in-check"))]
    InCheck,
    #[display("{}", tr!("status-how-to-move"))]
    HowToMove,
    #[display("{}", tr!("status-how-to-move-with-clock"))]
    HowToMoveWithClock,
    #[display("{}", tr!("status-how-to-move-by-touch"))]
    HowToMoveByTouch,
}

impl StatusDetail {
    /// Whether buttons wait for an answer to it.
    pub fn asks(&self) -> bool {
        matches!(self, Self::DrawOffered { .. } | Self::WhoAnswers)
    }
}
