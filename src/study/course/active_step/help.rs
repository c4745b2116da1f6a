//! Hints and demonstrations. Neither solves a task: the learner still has to do it.

use std::mem;

use shakmaty::Move;

use super::{ActiveStep, Delay, Event, arrow, event::played_out, rings};
use crate::chess::{DrawingColor, role_name};
use crate::study::course::Tone;
use crate::study::course::task::{Exercise, Kind, Task};
use crate::study::course::words::advice;

/// More of the learner's moves than this are too many to remember.
const LONGEST_DEMONSTRATION: usize = 4;

impl ActiveStep {
    /// First the idea, and then the move.
    pub(super) fn hint(&mut self, task: &Task) {
        let words_will_do = self.exercise().is_none_or(|exercise| {
            !self.was_hinted && (self.played().is_empty() || exercise.has_lasting_hint())
        });
        if words_will_do {
            self.was_hinted = true;
            self.say(Some(Tone::Hint.says(&task.hint)), []);
        } else {
            self.queue.push_back((Delay::Short, Event::Hint));
        }
    }

    pub(super) fn point_at_best_move(&mut self) {
        let Some(best) = self
            .exercise()
            .and_then(|exercise| exercise.best(self.played()))
        else {
            return;
        };
        if mem::replace(&mut self.was_hinted, true) {
            self.say(
                Some(Tone::Hint.says(advice(best))),
                arrow(best, DrawingColor::Green),
            );
        } else {
            let words = format!("Look at what your {} can do now.", role_name(best.role()));
            let piece = best.from().into_iter().collect();
            self.say(
                Some(Tone::Hint.says(words)),
                rings(piece, DrawingColor::Yellow),
            );
        }
    }

    pub(super) fn show(&mut self, task: &Task) {
        match &task.kind {
            Kind::Clicks(clicks) => {
                let words = Tone::Hint.says("Click where the yellow rings are.");
                self.say(
                    Some(words),
                    rings(clicks.open(self.found), DrawingColor::Yellow),
                );
            }
            Kind::Question(answers) => {
                let right = answers.iter().find(|answer| answer.but.is_none());
                let words = right.map(|answer| {
                    format!("The answer is \"{}\". Choose it to see why.", answer.text)
                });
                self.say(words.map(|words| Tone::Hint.says(words)), []);
            }
            Kind::Moves { .. } => self.queue.push_back((Delay::Short, Event::Demonstrate)),
        }
    }

    pub(super) fn demonstrate(&mut self) {
        let line = self
            .exercise()
            .map(|exercise| best_line(exercise, self.played()));
        let line = line.unwrap_or_default();
        if let Some(&first) = line.first() {
            self.say(
                Some(Tone::Hint.says("Watch. Then it is your turn.")),
                arrow(first, DrawingColor::Green),
            );
            self.queue.extend(played_out(&line));
            self.queue.push_back((Delay::Long, Event::HandOver(first)));
        }
    }

    pub(super) fn hand_over(&mut self, first: Move) {
        self.moves.truncate(self.settled);
        let words = Tone::Hint.says(format!("Now you. {}", advice(first)));
        self.say(Some(words), arrow(first, DrawingColor::Green));
    }
}

/// The next few right moves, with the replies.
fn best_line(exercise: &dyn Exercise, played: &[Move]) -> Vec<Move> {
    let mut line = played.to_vec();
    for _ in 0..LONGEST_DEMONSTRATION {
        let Some(best) = exercise.best(&line) else {
            break;
        };
        let Ok(right) = exercise.judge(&line, best) else {
            break;
        };
        line.push(best);
        line.extend(right.reply);
        if right.is_final {
            break;
        }
    }
    line.split_off(played.len())
}
