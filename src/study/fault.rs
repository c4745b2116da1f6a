//! The verdict on a move that gives something away.

use super::{
    Judgement, MoveEval,
    reason::{Criticism, Subject, WhyBad, why_bad},
};
use crate::engine::Score;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub judgement: Judgement,
    pub why: WhyBad,
}

impl MoveEval<'_> {
    pub fn fault(&self) -> Option<Fault> {
        let judgement =
            Judgement::of(self.before.score, -self.after.score).filter(|_| !self.is_best())?;
        let why = why_bad(self);
        Some(Fault { judgement, why })
    }

    /// A learner wants to hear of a missed mate in one, however large the lead that is left.
    pub fn fault_to_warn_of(&self) -> Option<Fault> {
        let had_mate_in_one = self.before.score == Score::mate_in(1);
        self.fault()
            .filter(|fault| fault.judgement == Judgement::Blunder || had_mate_in_one)
    }
}

impl Fault {
    pub fn told_of(&self, subject: Subject) -> Criticism {
        let why = self.why.clone();
        Criticism { subject, why }
    }
}
