//! What the built-in engine is asked where it cannot have a thread of its own. It is made anew for
//! each question, so its worker can be ended at any time.

use serde::{Deserialize, Serialize};

use super::{BuiltIn, Engine, Request, StopSignal, Strength, contract::assess_at_full_strength};
use crate::{
    chess::{Clock, LeadIn, PackedLine},
    platform::{Computation, StopFlag},
};

#[derive(Serialize, Deserialize)]
pub struct ChooseMove {
    strength: Strength,
    seed: u64,
    line: PackedLine,
    clock: Option<Clock>,
}

impl ChooseMove {
    pub fn new(strength: Strength, seed: u64, request: &Request) -> Self {
        Self {
            strength,
            seed,
            line: PackedLine::new(request.start(), request.moves()),
            clock: request.clock().copied(),
        }
    }
}

impl Computation for ChooseMove {
    const NAME: &str = "engine";
    /// The one move.
    type Output = Option<PackedLine>;
    type Progress = ();

    fn compute(self, stop: StopFlag, _: &mut dyn FnMut(())) -> Self::Output {
        let request = request_of(&self.line)?.with_clock(self.clock);
        let mut engine = BuiltIn::new(self.strength, self.seed);
        let chosen = engine.choose(&request, &StopSignal::raised_by(stop)).ok()?;
        Some(PackedLine::new(request.position(), &[chosen]))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Assess(pub PackedLine);

impl Computation for Assess {
    const NAME: &str = "draw offer";
    /// The bits of a score.
    type Output = Option<u16>;
    type Progress = ();

    fn compute(self, stop: StopFlag, _: &mut dyn FnMut(())) -> Self::Output {
        let score = assess_at_full_strength(&request_of(&self.0)?, &StopSignal::raised_by(stop));
        Some(score.ok()?.to_bits())
    }
}

fn request_of(line: &PackedLine) -> Option<Request> {
    let LeadIn { start, moves } = line.lead_in()?;
    Some(Request::new(start, moves))
}
