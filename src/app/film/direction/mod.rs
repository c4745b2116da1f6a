//! Directs a game as a film: when each move is played, how fast, and where the camera is.
//!
//! A [`Screenplay`] is worked out once and is then a pure function of time, so the showcase and
//! `render` show the same thing at any frame rate, and tests can look at any instant.

mod coverage;
mod path;
#[cfg(test)]
mod tests;

use std::time::Duration;

use shakmaty::{Color as Side, Position};

use crate::{
    app::{
        animation::time_move,
        common::{Pace, Shot},
    },
    chess::{Game, Nag, NodeId, PgnGame},
};
use path::{Framing, Path};

/// `!!`, which marks the move to show in slow motion.
const BRILLIANT: Nag = Nag(3);
const STATELY: Pace = Pace(0.6);
const SLOW_MOTION: Pace = Pace(0.24);

const SWEEP: Duration = Duration::from_millis(6500);
const BETWEEN_MOVES: Duration = Duration::from_millis(600);
/// How long a close shot is held after the pieces have landed.
const LINGER: Duration = Duration::from_millis(350);
const AROUND_THE_MATE: Duration = Duration::from_millis(2600);
const RESULT: Duration = Duration::from_secs(6);
/// Before a film's first move, and after its last.
const FILM_MARGINS: [Duration; 2] = [Duration::from_millis(700), Duration::from_millis(1500)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// With an opening sweep, and time to read the captions and the result.
    Show,
    /// The same camera, with nothing to read.
    DirectedFilm,
    /// For a camera that stands still, with pieces that move as they do in play.
    PlainFilm,
}

/// One position's time on screen.
#[derive(Debug, Clone, Copy)]
pub struct Beat {
    pub node: NodeId,
    /// When the move that leads to it is played.
    pub begins: Duration,
    /// When the piece has arrived, and its caption is due.
    pub lands: Duration,
    pub pace: Pace,
}

#[derive(Debug, Clone)]
pub struct Screenplay {
    /// The first is the position before any move.
    beats: Vec<Beat>,
    path: Path,
    /// When the result is due.
    pub concludes: Duration,
    pub length: Duration,
}

impl Screenplay {
    /// `line` is a position and those that follow it, each one move on.
    pub fn of(record: &PgnGame, line: &[NodeId], style: Style, seat: Side) -> Self {
        let (game, first) = (&record.game, line.first().copied().unwrap_or(Game::ROOT));
        let decisive = decisive_move(record);
        let mut path = Path::new(seat, style == Style::Show);
        let mut beats = vec![Beat {
            node: first,
            begins: Duration::ZERO,
            lands: Duration::ZERO,
            pace: STATELY,
        }];
        let mut earliest = FILM_MARGINS[0];
        if style == Style::Show {
            path.arrive(SWEEP, Framing::WIDE);
            earliest = SWEEP.max(reading_time(&game.notes(first).comment)) + BETWEEN_MOVES;
        }

        for &node in line.iter().skip(1) {
            let timing = time_move(game, node);
            let (is_decisive, is_mate) =
                (decisive == Some(node), game.position(node).is_checkmate());
            let (pace, framing) = match style {
                Style::PlainFilm => (Pace::NORMAL, Framing::WIDE),
                _ => (
                    if is_decisive { SLOW_MOTION } else { STATELY },
                    path.frame(game, node, timing.apex, is_decisive),
                ),
            };
            let begins = earliest.max(path.soonest_at(framing));
            let [arrival, rest] = [timing.arrival, timing.rest].map(|time| time.div_f32(pace.0));
            beats.push(Beat {
                node,
                begins,
                lands: begins + arrival,
                pace,
            });
            path.arrive(begins, framing);
            earliest = begins + rest + BETWEEN_MOVES;
            path.hold_until(
                begins
                    + rest
                    + if framing.is_close() {
                        LINGER
                    } else {
                        Duration::ZERO
                    },
            );

            let caption = &game.notes(node).comment;
            if is_mate && style != Style::PlainFilm {
                path.arrive(
                    path.end() + AROUND_THE_MATE,
                    path.close_in_on(game.position(node)),
                );
                earliest = path.end();
            } else if style == Style::Show && !caption.is_empty() {
                // A caption speaks of the whole board.
                path.pull_back();
                earliest = earliest
                    .max(path.end())
                    .max(begins + arrival + reading_time(caption));
                path.hold_until(earliest - BETWEEN_MOVES.min(earliest - path.end()));
            }
        }

        path.pull_back();
        let last_words = reading_time(&game.notes(beats[beats.len() - 1].node).comment);
        let length = earliest.max(path.end())
            + if style == Style::Show {
                RESULT.max(last_words)
            } else {
                FILM_MARGINS[1]
            };
        Self {
            beats,
            path,
            concludes: earliest,
            length,
        }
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
        self.path.shot_at(time)
    }

    /// The whole board, square on.
    pub fn overview(&self) -> Shot {
        self.path.overview()
    }
}

/// The winner's, so that the attack goes away from the viewer and toward the king.
pub fn best_seat(record: &PgnGame) -> Side {
    Side::from_black(record.result() == "0-1")
}

/// The last one marked as brilliant, or else the move that won.
fn decisive_move(record: &PgnGame) -> Option<NodeId> {
    let (game, last) = (&record.game, record.game.end_of_main_line());
    let is_won = game.position(last).is_checkmate() || ["1-0", "0-1"].contains(&record.result());
    let marked = game
        .ancestry(last)
        .find(|&node| game.notes(node).nags.contains(&BRILLIANT));
    marked.or(is_won.then_some(last))
}

/// For someone who is also watching the board.
fn reading_time(caption: &str) -> Duration {
    const LONGEST: Duration = Duration::from_secs(16);
    match caption.chars().count() {
        0 => Duration::ZERO,
        letters => Duration::from_millis(1500 + 50 * letters as u64).min(LONGEST),
    }
}
