//! Directs a game as a film: when each move is played, how fast, and where the camera is.
//!
//! A [`Screenplay`] is worked out once and is then a pure function of time, so the showcase and
//! `render` show the same thing at any frame rate, and tests can look at any instant.

mod action;
mod coverage;
mod director;
mod take;
#[cfg(test)]
mod tests;

use std::time::Duration;

use shakmaty::Color as Side;

use crate::{
    app::common::{Pace, Shot, SoundCue},
    chess::{Game, NodeId, PgnGame},
    storage::PieceSet,
};
use action::Action;
use coverage::{Coverage, Nearness};
use director::Director;
use take::{Take, shot_of, whole_board};

/// What a director is told.
#[derive(Debug, Clone, Copy)]
pub struct Brief {
    /// Otherwise the camera stands still, and pieces move as they do in play.
    pub is_directed: bool,
    /// With time to read the title, the captions and the result.
    pub has_words: bool,
    pub seat: Side,
    pub set: PieceSet,
    /// Of the picture: its width for a height of one.
    pub aspect: f32,
}

/// One position's time on screen.
#[derive(Debug, Clone, Copy)]
pub struct Beat {
    pub node: NodeId,
    /// When the move that leads to it is played.
    pub begins: Duration,
    /// When the piece has arrived, and its caption and arrows are due.
    pub lands: Duration,
    pub pace: Pace,
}

#[derive(Debug, Clone)]
pub struct Screenplay {
    /// The first is the position before any move.
    beats: Vec<Beat>,
    /// In order of time, from zero.
    takes: Vec<Take>,
    seat: Side,
    /// In order of time.
    pub sounds: Vec<(Duration, SoundCue)>,
    /// When the result is due.
    pub concludes: Duration,
    pub length: Duration,
}

impl Screenplay {
    /// `line` is a position and those that follow it, each one move on.
    pub fn of(record: &PgnGame, line: &[NodeId], brief: Brief) -> Self {
        let first = line.first().copied().unwrap_or(Game::ROOT);
        let mut director = Director::open(record, first, brief);
        line.iter().skip(1).for_each(|&node| director.play(node));
        director.close()
    }

    pub fn beats(&self) -> &[Beat] {
        &self.beats
    }

    /// The place in [`Self::beats`] of the position that is on the board.
    pub fn index_at(&self, time: Duration) -> usize {
        self.beats.partition_point(|beat| beat.begins <= time) - 1
    }

    pub fn beat_at(&self, time: Duration) -> Beat {
        self.beats[self.index_at(time)]
    }

    pub fn shot_at(&self, time: Duration) -> Shot {
        self.takes[self.takes.partition_point(|take| take.begins <= time) - 1].shot_at(time)
    }

    /// The whole board, square on.
    pub fn overview(&self) -> Shot {
        Shot {
            closeness: 0.3,
            ..shot_of(whole_board(), self.seat, 0.0, 50.0, 23.0)
        }
    }
}

/// For a picture: one position from the height of the pieces.
pub fn close_up(game: &Game, node: NodeId, brief: Brief) -> Option<Shot> {
    let coverage = Coverage::new(brief.seat, brief.aspect);
    let (action, now) = (Action::of_position(game, node, brief.set)?, Duration::ZERO);
    Some(
        coverage
            .close(&action, Nearness::Low, now, None, [now; 2])
            .shot,
    )
}

/// The winner's, so that the attack goes away from the viewer and toward the king.
pub fn best_seat(record: &PgnGame) -> Side {
    Side::from_black(record.result() == "0-1")
}
