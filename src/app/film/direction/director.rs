//! Writes a screenplay move by move, and cuts it like a broadcast.
//!
//! A wide shot shows the position, and is held for as long as it shows each move. A capture gets a
//! near shot, and the decisive move a low one. The camera never cuts while the mover is on its way.

use std::time::Duration;

use shakmaty::{Move, Position};

use super::{
    Beat, Brief, Screenplay,
    action::Action,
    coverage::{Coverage, Nearness},
    take::Take,
};
use crate::{
    app::{animation::time_move, common::Pace},
    chess::{Game, Nag, NodeId, PgnGame},
    language::translation_of,
};

/// `!!`, which marks the move to show in slow motion.
pub const BRILLIANT: Nag = Nag(3);
const STATELY: Pace = Pace(0.7);
pub const SLOW_MOTION: Pace = Pace(0.3);

const TITLE: Duration = Duration::from_millis(5500);
const BETWEEN_MOVES: Duration = Duration::from_millis(600);
/// After a cut, for the eye to find its way.
const LEAD_IN: Duration = Duration::from_millis(900);
/// How long a close shot is held after the pieces have landed.
const LINGER: Duration = Duration::from_millis(450);
const LONGEST_WIDE: Duration = Duration::from_secs(12);
const AROUND_THE_MATE: Duration = Duration::from_millis(2600);
const ARROWS: Duration = Duration::from_millis(1400);
const RESULT: Duration = Duration::from_secs(6);
/// Before a film's first move, and after its last.
const FILM_MARGINS: [Duration; 2] = [Duration::from_millis(700), Duration::from_millis(1500)];

pub struct Director<'a> {
    game: &'a Game,
    brief: Brief,
    coverage: Coverage,
    decisive: Option<NodeId>,
    written: Screenplay,
    /// When the camera may cut, and when the next move may be played if it does not.
    free: Duration,
    earliest: Duration,
}

impl<'a> Director<'a> {
    pub fn open(record: &'a PgnGame, first: NodeId, brief: Brief) -> Self {
        let (game, seat) = (&record.game, brief.seat);
        let coverage = Coverage::new(brief.seat, brief.aspect);
        let (take, earliest) = if brief.has_words {
            let reading = TITLE.max(reading_time(&game.notes(Game::ROOT).comment));
            (Take::title(seat, coverage.is_upright()), reading)
        } else {
            (coverage.wide(Duration::ZERO, None, None), FILM_MARGINS[0])
        };
        let opening = Beat {
            node: first,
            begins: Duration::ZERO,
            lands: Duration::ZERO,
            pace: STATELY,
        };
        let written = Screenplay {
            beats: vec![opening],
            takes: vec![take],
            seat,
            sounds: Vec::new(),
            concludes: Duration::ZERO,
            length: Duration::ZERO,
        };
        Self {
            game,
            brief,
            coverage,
            decisive: decisive_move(record),
            written,
            free: earliest,
            earliest,
        }
    }

    pub fn play(&mut self, node: NodeId) {
        let timing = time_move(self.game, node, self.brief.set);
        let pace = match self.decisive {
            _ if !self.brief.is_directed => Pace::NORMAL,
            Some(decisive) if decisive == node => SLOW_MOTION,
            _ => STATELY,
        };
        let action = (self.brief.is_directed)
            .then(|| Action::of_move(self.game, node, self.brief.set, timing.apex));
        let begins = match action.flatten() {
            Some((played, action)) => self.cover(
                &action,
                self.nearness(node, played),
                timing.arrival.div_f32(pace.0),
            ),
            None => self.earliest,
        };
        let when = |time: Duration| begins + time.div_f32(pace.0);
        (self.written.sounds).extend(timing.sounds.iter().map(|&(time, cue)| (when(time), cue)));
        let held = if self.is_close() {
            LINGER
        } else {
            BETWEEN_MOVES / 2
        };
        (self.free, self.earliest) = (when(timing.rest) + held, when(timing.rest) + BETWEEN_MOVES);
        let lands = self.dwell_on(node, when(timing.arrival));
        self.written.beats.push(Beat {
            node,
            begins,
            lands,
            pace,
        });
    }

    fn take(&self) -> &Take {
        &self.written.takes[self.written.takes.len() - 1]
    }

    fn cut_to(&mut self, take: Take) {
        self.coverage.is_from_the_right ^= take.is_wide();
        self.written.takes.push(take);
    }

    fn is_close(&self) -> bool {
        self.brief.is_directed && !self.take().is_wide()
    }

    fn nearness(&self, node: NodeId, played: Move) -> Option<Nearness> {
        if self.decisive == Some(node) || self.game.position(node).is_checkmate() {
            return Some(Nearness::Low);
        }
        (played.is_capture() || played.is_castle() || played.is_promotion())
            .then_some(Nearness::Near)
    }

    /// Cuts, unless the wide shot will do. Returns when the move, which takes so long, is played.
    fn cover(&mut self, action: &Action, nearness: Option<Nearness>, takes: Duration) -> Duration {
        let (last, soonest) = (self.take(), self.earliest);
        let will_do = last.is_wide()
            && soonest < last.begins + LONGEST_WIDE
            && last.shot.subject.tops[0].y >= action.subject.tops[0].y - 0.5
            && self
                .coverage
                .shows(last, action, [soonest, soonest + takes]);
        if nearness.is_none() && will_do {
            return soonest;
        }
        let (cut, begins) = (self.free, self.free + LEAD_IN);
        let times = [begins, begins + takes];
        let take = match nearness {
            Some(nearness) => self
                .coverage
                .close(action, nearness, cut, Some(last), times),
            None => self.coverage.wide(cut, Some(last), Some((action, times))),
        };
        self.cut_to(take);
        begins
    }

    /// On a mate, and on notes, which speak of the whole board. Returns when they are due.
    fn dwell_on(&mut self, node: NodeId, lands: Duration) -> Duration {
        let is_mate = self.brief.is_directed && self.game.position(node).is_checkmate();
        if let Some(mate) = is_mate
            .then(|| Action::of_mate(self.game, node, self.brief.set))
            .flatten()
        {
            // The cut comes as the king begins to lean.
            let times = [lands + LINGER / 3, self.free + AROUND_THE_MATE];
            let take =
                self.coverage
                    .close(&mate, Nearness::Low, times[0], Some(self.take()), times);
            self.cut_to(take);
            (self.free, self.earliest) = (times[1], times[1]);
        }
        let notes = self.game.notes(node);
        let needed = if self.brief.has_words && !notes.comment.is_empty() {
            reading_time(&notes.comment)
        } else if notes.drawings().next().is_some()
            && (self.brief.is_directed || self.brief.has_words)
        {
            ARROWS
        } else {
            return lands;
        };
        let due = if self.is_close() {
            self.pull_back()
        } else {
            lands
        };
        self.free = self.free.max(due + needed);
        self.earliest = self.earliest.max(self.free);
        due
    }

    /// Returns when.
    fn pull_back(&mut self) -> Duration {
        let wide = self.coverage.wide(self.free, None, None);
        self.cut_to(wide);
        self.free
    }

    pub fn close(mut self) -> Screenplay {
        let last = self.written.beats[self.written.beats.len() - 1];
        if self.is_close() {
            self.pull_back();
        }
        let ending = if self.brief.has_words {
            RESULT
        } else {
            FILM_MARGINS[1]
        };
        // The result stands above the last caption, while that is read.
        let concludes = last.lands.max(self.take().begins);
        self.written.sounds.sort_by_key(|&(time, _)| time);
        Screenplay {
            length: (concludes + ending).max(self.earliest + FILM_MARGINS[1]),
            concludes,
            ..self.written
        }
    }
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
    match translation_of("famous", caption).chars().count() {
        0 => Duration::ZERO,
        letters => Duration::from_millis(1500 + 50 * letters as u64).min(LONGEST),
    }
}
