//! What follows by itself, one event at a time: judging, replying, refuting and taking back.

use shakmaty::Move;

use super::{ActiveStep, arrow};
use crate::chess::DrawingColor;
use crate::study::course::task::{Kind, RightMove, WrongMove};
use crate::study::course::{Feedback, Tone};

/// When the next event is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delay {
    /// As soon as the pieces have landed.
    Short,
    /// Once the learner has had time to look.
    Long,
}

#[derive(Debug, Clone)]
pub(super) enum Event {
    /// The move that the learner has just made.
    Judge(Move),
    /// The opponent's answer to a right move.
    Reply(Move),
    /// A move to watch.
    Play(Move),
    /// Back to where the task stands.
    TakeBack,
    Finish(Option<Feedback>),
    Hint,
    Demonstrate,
    /// After a demonstration that began with this move.
    HandOver(Move),
}

/// Events that play the moves, with time to see each.
pub(super) fn played_out(moves: &[Move]) -> impl Iterator<Item = (Delay, Event)> {
    moves.iter().map(|&m| (Delay::Long, Event::Play(m)))
}

impl ActiveStep {
    pub fn next_delay(&self) -> Option<Delay> {
        self.queue.front().map(|&(delay, _)| delay)
    }

    /// Does what is due. It may block for analysis.
    pub fn advance(&mut self) {
        let Some((_, event)) = self.queue.pop_front() else {
            return;
        };
        match event {
            Event::Judge(tried) => self.judge(tried),
            Event::Reply(reply) => {
                self.moves.push(reply);
                self.settled = self.moves.len();
            }
            Event::Play(m) => {
                self.moves.push(m);
                self.pointers.clear();
            }
            Event::TakeBack => {
                self.moves.truncate(self.settled);
                self.pointers.clear();
            }
            Event::Finish(remark) => self.finish(remark),
            Event::Hint => self.point_at_best_move(),
            Event::Demonstrate => self.demonstrate(),
            Event::HandOver(first) => self.hand_over(first),
        }
    }

    fn judge(&mut self, tried: Move) {
        let Some(Kind::Moves { exercise, mistakes }) =
            self.definition().task.as_ref().map(|task| &task.kind)
        else {
            return;
        };
        let is_first = self.played().is_empty();
        let scripted = mistakes
            .iter()
            .find(|(mistake, _)| is_first && *mistake == tried);
        match exercise.judge(self.played(), tried) {
            Ok(right) => self.accept(right),
            Err(fault) => self.refute(scripted.map_or(&fault, |(_, scripted)| scripted)),
        }
    }

    fn accept(
        &mut self,
        RightMove {
            reply,
            is_final,
            remark,
        }: RightMove,
    ) {
        self.settled = self.moves.len();
        self.was_hinted = false;
        self.queue
            .extend(reply.map(|reply| (Delay::Short, Event::Reply(reply))));
        match (is_final, reply) {
            (true, None) => self.finish(remark),
            (true, Some(_)) => self.queue.push_back((Delay::Short, Event::Finish(remark))),
            (false, _) => self.say(remark, []),
        }
    }

    fn refute(&mut self, WrongMove { why, refutation }: &WrongMove) {
        let threat = refutation
            .first()
            .and_then(|&reply| arrow(reply, DrawingColor::Red));
        self.say(Some(Tone::Wrong.says(why)), threat);
        // The words are read before the first move. The rest can follow briskly.
        self.queue.extend(played_out(refutation).take(1));
        let rest = refutation.iter().skip(1);
        self.queue
            .extend(rest.map(|&m| (Delay::Short, Event::Play(m))));
        self.queue.push_back((Delay::Long, Event::TakeBack));
    }
}
