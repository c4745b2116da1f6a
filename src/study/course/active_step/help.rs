//! Hints and demonstrations. Neither solves a task: the learner still has to do it.

use std::mem;

use shakmaty::Move;

use super::{ActiveStep, Delay, Event, arrow, event::played_out, rings};
use crate::{
    chess::{Drawing, DrawingColor},
    study::course::{
        Tone,
        message::{Help, Message},
        task::{Exercise, Kind, Task},
    },
};

/// More of the learner's moves than this are too many to remember.
const LONGEST_DEMONSTRATION: usize = 4;

impl ActiveStep {
    /// First the idea, and then the move, the squares or the answer.
    pub(super) fn hint(&mut self, task: &Task) {
        let words_apply = (self.exercise())
            .is_none_or(|exercise| self.played().is_empty() || exercise.has_lasting_hint());
        if words_apply && !self.was_hinted {
            self.was_hinted = true;
            self.say(Some(Tone::Hint.says(Message::scripted(&task.hint))), []);
        } else if self.exercise().is_some() {
            self.queue.push_back((Delay::Short, Event::Hint));
        } else {
            self.show(task);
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
            self.help(Help::Play(best), arrow(best, DrawingColor::Green));
        } else {
            let piece = best.from().into_iter().collect();
            self.help(
                Help::LookAt(best.role()),
                rings(piece, DrawingColor::Yellow),
            );
        }
    }

    pub(super) fn show(&mut self, task: &Task) {
        match &task.kind {
            Kind::Clicks(clicks) => {
                self.help(
                    Help::ClickRings,
                    rings(clicks.open(self.found), DrawingColor::Yellow),
                );
            }
            Kind::Question(answers) => {
                if let Some(right) = answers.iter().find(|answer| answer.but.is_none()) {
                    self.help(Help::Answer(right.text.clone()), []);
                }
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
            self.help(Help::Watch, arrow(first, DrawingColor::Green));
            self.queue.extend(played_out(&line));
            self.queue.push_back((Delay::Long, Event::HandOver(first)));
        }
    }

    pub(super) fn hand_over(&mut self, first: Move) {
        self.moves.truncate(self.settled);
        self.help(Help::NowPlay(first), arrow(first, DrawingColor::Green));
    }

    fn help(&mut self, help: Help, pointers: impl IntoIterator<Item = Drawing>) {
        self.say(Some(Tone::Hint.says(Message::Help(help))), pointers);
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
