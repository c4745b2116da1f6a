//! What follows by itself, one event at a time: judging, replying, refuting and taking back.

use shakmaty::Move;

use super::{ActiveStep, Delay, Event, arrow, event::played_out};
use crate::chess::DrawingColor;
use crate::study::course::Tone;
use crate::study::course::analysis::{Solution, Solve};
use crate::study::course::task::{Kind, RightMove, WrongMove};

impl ActiveStep {
    pub fn next_delay(&self) -> Option<Delay> {
        self.queue.front().map(|&(delay, _)| delay)
    }

    /// The ending that [`Self::advance`] would stop to solve, unless it is given the solution first.
    pub fn unsolved(&self) -> Option<Solve> {
        match self.queue.front()? {
            (_, Event::Judge(_) | Event::Hint | Event::Demonstrate) => self.exercise()?.unsolved(),
            _ => None,
        }
    }

    pub fn learn(&self, solution: Solution) {
        if let Some(exercise) = self.exercise() {
            exercise.learn(solution);
        }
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
        self.say(Some(Tone::Wrong.says(why.clone())), threat);
        // The words are read before the first move. The rest can follow briskly.
        self.queue.extend(played_out(refutation).take(1));
        let rest = refutation.iter().skip(1);
        self.queue
            .extend(rest.map(|&m| (Delay::Short, Event::Play(m))));
        self.queue.push_back((Delay::Long, Event::TakeBack));
    }
}
