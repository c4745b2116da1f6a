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
        let first = line.first().copied().unwrap_or(Game::ROOT);
        let mut director = Director::open(record, first, style, seat);
        for &node in line.iter().skip(1) {
            let lands = director.play(node);
            director.dwell_on(node, lands);
        }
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
        self.path.shot_at(time)
    }

    /// The whole board, square on.
    pub fn overview(&self) -> Shot {
        self.path.overview()
    }
}

/// A screenplay that is being written.
struct Director<'a> {
    game: &'a Game,
    style: Style,
    decisive: Option<NodeId>,
    beats: Vec<Beat>,
    path: Path,
    /// When the next move may be played.
    earliest: Duration,
}

impl<'a> Director<'a> {
    fn open(record: &'a PgnGame, first: NodeId, style: Style, seat: Side) -> Self {
        let (game, mut path) = (&record.game, Path::new(seat, style == Style::Show));
        let mut earliest = FILM_MARGINS[0];
        if style == Style::Show {
            path.arrive(SWEEP, Framing::WIDE);
            earliest = SWEEP.max(reading_time(&game.notes(first).comment)) + BETWEEN_MOVES;
        }
        let opening = Beat {
            node: first,
            begins: Duration::ZERO,
            lands: Duration::ZERO,
            pace: STATELY,
        };
        Self {
            game,
            style,
            decisive: decisive_move(record),
            beats: vec![opening],
            path,
            earliest,
        }
    }

    /// Returns when the move lands.
    fn play(&mut self, node: NodeId) -> Duration {
        let (timing, is_decisive) = (
            time_move(self.game, node, Default::default()),
            self.decisive == Some(node),
        );
        let (pace, framing) = match self.style {
            Style::PlainFilm => (Pace::NORMAL, Framing::WIDE),
            _ => (
                if is_decisive { SLOW_MOTION } else { STATELY },
                self.path.frame(self.game, node, timing.apex, is_decisive),
            ),
        };
        let begins = self.earliest.max(self.path.soonest_at(framing));
        let [lands, rests] = [timing.arrival, timing.rest].map(|it| begins + it.div_f32(pace.0));
        self.beats.push(Beat {
            node,
            begins,
            lands,
            pace,
        });
        self.path.arrive(begins, framing);
        self.path.hold_until(if framing.is_close() {
            rests + LINGER
        } else {
            rests
        });
        self.earliest = rests + BETWEEN_MOVES;
        lands
    }

    /// On a mate, or for a caption to be read.
    fn dwell_on(&mut self, node: NodeId, lands: Duration) {
        let (path, position) = (&mut self.path, self.game.position(node));
        let caption = &self.game.notes(node).comment;
        if position.is_checkmate() && self.style != Style::PlainFilm {
            path.arrive(path.end() + AROUND_THE_MATE, path.close_in_on(position));
            self.earliest = path.end();
        } else if self.style == Style::Show && !caption.is_empty() {
            // A caption speaks of the whole board.
            path.pull_back();
            self.earliest = self
                .earliest
                .max(path.end())
                .max(lands + reading_time(caption));
            path.hold_until(self.earliest - BETWEEN_MOVES.min(self.earliest - path.end()));
        }
    }

    fn close(mut self) -> Screenplay {
        self.path.pull_back();
        let last = self.beats[self.beats.len() - 1].node;
        let ending = match self.style {
            Style::Show => RESULT.max(reading_time(&self.game.notes(last).comment)),
            Style::DirectedFilm | Style::PlainFilm => FILM_MARGINS[1],
        };
        Screenplay {
            length: self.earliest.max(self.path.end()) + ending,
            concludes: self.earliest,
            beats: self.beats,
            path: self.path,
        }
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
