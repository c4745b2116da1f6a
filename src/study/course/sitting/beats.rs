//! What follows by itself, one beat at a time: judging, replying, refuting and taking back.

use shakmaty::Move;

use super::{Sitting, arrow};
use crate::chess::Ink;
use crate::study::course::task::{Fault, Kind, Success};
use crate::study::course::{Feedback, Tone};

/// Something is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    /// As soon as the pieces have landed.
    Quick,
    /// Once the learner has had time to look.
    Pause,
}

#[derive(Debug, Clone)]
pub(super) enum Cue {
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

/// Beats that play the moves, with time to see each.
pub(super) fn played_out(moves: &[Move]) -> impl Iterator<Item = (Beat, Cue)> {
    moves.iter().map(|&m| (Beat::Pause, Cue::Play(m)))
}

impl Sitting {
    pub fn next_beat(&self) -> Option<Beat> {
        self.agenda.front().map(|&(beat, _)| beat)
    }

    /// Does what is due. It may block for analysis.
    pub fn go_on(&mut self) {
        let Some((_, cue)) = self.agenda.pop_front() else {
            return;
        };
        match cue {
            Cue::Judge(tried) => self.judge(tried),
            Cue::Reply(reply) => {
                self.moves.push(reply);
                self.settled = self.moves.len();
            }
            Cue::Play(m) => {
                self.moves.push(m);
                self.pointers.clear();
            }
            Cue::TakeBack => {
                self.moves.truncate(self.settled);
                self.pointers.clear();
            }
            Cue::Finish(remark) => self.finish(remark),
            Cue::Hint => self.point_at_best_move(),
            Cue::Demonstrate => self.demonstrate(),
            Cue::HandOver(first) => self.hand_over(first),
        }
    }

    fn judge(&mut self, tried: Move) {
        let Some(Kind::Moves { exercise, mistakes }) =
            self.script().task.as_ref().map(|task| &task.kind)
        else {
            return;
        };
        let is_first = self.played().is_empty();
        let scripted = mistakes
            .iter()
            .find(|(mistake, _)| is_first && *mistake == tried);
        match exercise.judge(self.played(), tried) {
            Ok(success) => self.accept(success),
            Err(fault) => self.refute(scripted.map_or(&fault, |(_, scripted)| scripted)),
        }
    }

    fn accept(
        &mut self,
        Success {
            reply,
            is_final,
            remark,
        }: Success,
    ) {
        self.settled = self.moves.len();
        self.was_hinted = false;
        self.agenda
            .extend(reply.map(|reply| (Beat::Quick, Cue::Reply(reply))));
        match (is_final, reply) {
            (true, None) => self.finish(remark),
            (true, Some(_)) => self.agenda.push_back((Beat::Quick, Cue::Finish(remark))),
            (false, _) => self.say(remark, []),
        }
    }

    fn refute(&mut self, Fault { why, refutation }: &Fault) {
        let threat = refutation.first().and_then(|&reply| arrow(reply, Ink::Red));
        self.say(Some(Tone::Wrong.says(why)), threat);
        // The words are read before the first move. The rest can follow briskly.
        self.agenda.extend(played_out(refutation).take(1));
        let rest = refutation.iter().skip(1);
        self.agenda
            .extend(rest.map(|&m| (Beat::Quick, Cue::Play(m))));
        self.agenda.push_back((Beat::Pause, Cue::TakeBack));
    }
}
