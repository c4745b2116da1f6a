//! What the player is told during a game.

use derive_more::Display;
use shakmaty::{Color as Side, Move, san::SanPlus};

use crate::{
    app::common::NoticeItem,
    chess::{Claim, Outcome, PieceAt, TouchReminder, side_name},
    engine::{EngineFailure, Level},
    matches::Computer,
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

/// The status card's first line.
#[derive(Debug, Display)]
pub enum StatusHeadline {
    #[display("{}, {}", _0.headline(), _0.score().replace("1/2", "½").replace('-', "–"))]
    Over(Outcome),
    #[display("The engine cannot play")]
    EngineFailed,
    #[display("Looking back")]
    LookingBack,
    #[display("That looks like a blunder")]
    Blunder,
    Paused,
    #[display("{} is in check", side_name(*_0))]
    InCheck(Side),
    #[display("{} to move", side_name(*_0))]
    ToMove(Side),
}

/// The line beneath it.
#[derive(Debug, Display)]
pub enum StatusDetail {
    #[display("{}", _0.explanation())]
    Over(Outcome),
    EngineFailed(EngineFailure),
    #[display("The engine is loading…")]
    Loading,
    #[display("Move a piece to try a variation.")]
    TryVariation,
    #[display("This is an earlier position.")]
    Earlier,
    #[display("This is an earlier position, and the clock is running.")]
    EarlierOnTheClock,
    #[display("The clocks are stopped. Resume, and {} is to move.", side_name(*_0))]
    Paused(Side),
    #[display("The computer is weighing your offer…")]
    WeighingOffer,
    #[display("{} offers a draw. The offer stands until {} moves.", side_name(*_0), side_name(!*_0))]
    DrawOffered(Side),
    #[display("Play between marked squares to draw the game. Any other move plays on.")]
    ClaimingWithMove,
    #[display("Your next move is queued. A right-click cancels it.")]
    Premove,
    #[display("Your next move is queued.")]
    PremoveByTouch,
    #[display("The computer is thinking…")]
    Thinking,
    Touched(TouchReminder),
    #[display("Move the king, block the check, or take the piece that gives it.")]
    InCheck,
    #[display("{_0}: {}.", _0.description())]
    Level(Level),
    #[display("{_0} plays at its own full strength.")]
    OtherEngine(Computer),
    #[display("Click a piece, then a square. Or drag it.")]
    HowToMove,
    #[display("Click a piece, then a square. Or drag it. The first move starts the clock.")]
    HowToMoveWithClock,
    #[display("Tap a piece, then a square. Or drag it.")]
    HowToMoveByTouch,
    #[display("Your turn.")]
    YourTurn,
    #[display("Game {game}, move {full_move}.")]
    Score {
        game: u32,
        full_move: u32,
    },
}
