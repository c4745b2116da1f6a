//! How much of its clock the engine spends on a move.

use std::time::Duration;

use shakmaty::Color;

use crate::chess::{BonusKind, Clock};

/// Never planned with, so that a busy machine or a slow window does not lose on time.
const RESERVE: Duration = Duration::from_millis(250);
/// The time left is shared out as if this many moves remained.
const HORIZON: u32 = 22;

/// The time for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    /// No iteration starts after about this long. Without it, all the time is used.
    pub usual: Option<Duration>,
    /// The search is cut off here.
    pub most: Duration,
}

impl Allowance {
    pub const fn exactly(time: Duration) -> Self {
        Self {
            usual: None,
            most: time,
        }
    }

    /// Stops early when the best move is clear.
    pub fn at_most(time: Duration) -> Self {
        Self {
            usual: Some(time / 2),
            most: time,
        }
    }

    /// With `moves_to_go`, more time is added after that many moves.
    pub fn share_of(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        let usable = left - RESERVE.min(left * 2 / 3);
        let moves = moves_to_go.map_or(HORIZON, |moves| moves.clamp(1, HORIZON));
        let share = usable / moves + increment * 3 / 5;
        let most = (share * 4).min(usable * 2 / 3);
        Self {
            usual: Some(share.min(most / 2)),
            most,
        }
    }

    pub fn on(clock: &Clock, side: Color) -> Self {
        let left = clock.left[side];
        match clock.control.kind {
            BonusKind::Increment => Self::share_of(left, clock.control.bonus, None),
            BonusKind::Delay => Self::share_of(left + clock.delay_left, clock.delay_left, None),
        }
    }

    /// The stricter of the two in each respect.
    pub fn within(self, other: Self) -> Self {
        Self {
            usual: self.usual.into_iter().chain(other.usual).min(),
            most: self.most.min(other.most),
        }
    }
}

/// How settled the choice of move is after an iteration.
pub struct Confidence {
    /// The share of all nodes that went into the best move. Rivals that fail fast leave it high.
    pub effort_on_best: f64,
    pub iterations_unchanged: u32,
    /// In centipawns, since the iteration before.
    pub score_drop: i32,
}

impl Confidence {
    /// A clear choice gets less than the `usual` time, and a doubtful one more.
    pub fn stretch(&self, usual: Duration) -> Duration {
        let rivalry = 2.0 - 1.5 * self.effort_on_best.clamp(0.0, 1.0);
        let novelty = 1.3 - 0.07 * f64::from(self.iterations_unchanged.min(6));
        let alarm = 1.0 + 0.01 * f64::from(self.score_drop.clamp(-10, 50));
        usual.mul_f64(rivalry * novelty * alarm)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::TimeControl;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    #[test]
    fn no_move_may_take_more_than_two_thirds_of_what_is_left() {
        for left in [0, 1, 40, 300, 3_000, 7_200_000].map(ms) {
            for increment in [0, 50, 30_000].map(ms) {
                for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                    let Allowance { usual, most } =
                        Allowance::share_of(left, increment, moves_to_go);
                    assert!(usual <= Some(most) && most <= left * 2 / 3);
                }
            }
        }
    }

    #[test]
    fn a_delay_is_spent_and_each_side_reads_its_own_clock() {
        let mut control = TimeControl::even(ms(60_000), ms(3_000));
        (control.kind, control.base.black) = (BonusKind::Delay, ms(100));
        let usual = |side| Allowance::on(&Clock::new(control), side).usual.unwrap();
        assert!((ms(500)..ms(3_000)).contains(&usual(Color::Black)));
        assert!((ms(3_000)..ms(6_000)).contains(&usual(Color::White)));
    }
}
