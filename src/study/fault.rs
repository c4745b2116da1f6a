//! The verdict on a move that gives something away.

use super::{Judgement, MoveEval, reason::why_bad};
use crate::engine::Score;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub judgement: Judgement,
    /// A sentence with no subject, such as `Leaves the knight on f6 to be taken.`
    pub why: String,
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
    /// The reason as a sentence about the move: `Nf6 leaves the pawn on e5 to be taken.`
    pub fn told_of(&self, subject: &str) -> String {
        let (first, rest) = self.why.split_at_checked(1).unwrap_or_default();
        format!("{subject} {}{rest}", first.to_lowercase())
    }
}
