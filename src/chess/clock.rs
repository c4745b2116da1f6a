//! A chess clock. It is told how much time has passed, and never looks at a clock itself.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};
use thiserror::Error;

/// At or below this a player is warned, and the clock shows tenths.
const LOW_TIME: Duration = Duration::from_secs(20);
const SECOND: Duration = Duration::from_secs(1);
const TENTH: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BonusKind {
    /// Added after each move.
    #[default]
    Increment,
    /// Passes before the clock starts to run, on each move.
    Delay,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ByColor<Duration>")]
struct BothTimes {
    white: Duration,
    black: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    #[serde(with = "BothTimes")]
    pub base: ByColor<Duration>,
    pub bonus: Duration,
    pub kind: BonusKind,
}

impl TimeControl {
    pub const SHORTEST_BASE: Duration = Duration::from_millis(100);
    pub const LONGEST_BASE: Duration = Duration::from_secs(24 * 3600);
    pub const LONGEST_BONUS: Duration = Duration::from_secs(3600);

    pub const fn even(base: Duration, increment: Duration) -> Self {
        Self {
            base: ByColor {
                white: base,
                black: base,
            },
            bonus: increment,
            kind: BonusKind::Increment,
        }
    }

    fn bonus_of(self, kind: BonusKind) -> Duration {
        if self.kind == kind {
            self.bonus
        } else {
            Duration::ZERO
        }
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "give the clock as MINUTES+SECONDS, such as 5+3 or 0.5+0, with more than 0 and at most 1440 minutes and at most 3600 seconds"
)]
pub struct BadTimeControl;

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (minutes, seconds) = text.split_once(['+', '|']).unwrap_or((text, "0"));
        let time = |number: &str, unit_seconds: f64| {
            let number: f64 = number.trim().replace(',', ".").parse().ok()?;
            // To the millisecond, so that 0.05 minutes is exactly three seconds.
            Duration::try_from_secs_f64(number * unit_seconds).ok()?;
            Some(Duration::from_millis(
                (number * unit_seconds * 1000.0).round() as u64,
            ))
        };
        let base = time(minutes, 60.0)
            .filter(|base| (Self::SHORTEST_BASE..=Self::LONGEST_BASE).contains(base));
        let increment = time(seconds, 1.0).filter(|&bonus| bonus <= Self::LONGEST_BONUS);
        Ok(Self::even(
            base.ok_or(BadTimeControl)?,
            increment.ok_or(BadTimeControl)?,
        ))
    }
}

/// As players say it: `5+3`, `10/5+0` for different times, and `5 d3` for a delay.
impl Display for TimeControl {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let minutes = |time: Duration| (time.as_secs_f64() / 0.6).round() / 100.0;
        write!(f, "{}", minutes(self.base.white))?;
        if self.base.black != self.base.white {
            write!(f, "/{}", minutes(self.base.black))?;
        }
        let sign = if self.kind == BonusKind::Delay {
            " d"
        } else {
            "+"
        };
        write!(f, "{sign}{}", self.bonus.as_secs_f64())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    #[serde(with = "BothTimes")]
    pub left: ByColor<Duration>,
    /// What the player on move still has of this move's delay.
    pub delay_left: Duration,
    pub is_paused: bool,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: control.base,
            delay_left: control.bonus_of(BonusKind::Delay),
            is_paused: false,
        }
    }

    pub fn spend(&mut self, side: Color, time: Duration) {
        let left = self.left.get_mut(side);
        *left = left.saturating_sub(time.saturating_sub(self.delay_left));
        self.delay_left = self.delay_left.saturating_sub(time);
    }

    /// Ends a side's turn.
    pub fn press(&mut self, side: Color) {
        *self.left.get_mut(side) += self.control.bonus_of(BonusKind::Increment);
        self.delay_left = self.control.bonus_of(BonusKind::Delay);
    }

    pub fn is_low(&self, side: Color) -> bool {
        *self.left.get(side) <= LOW_TIME
    }

    /// The digits. They round up, so that zero is only seen when the flag has fallen.
    pub fn face(&self, side: Color) -> String {
        let left = self.left.get(side).as_nanos();
        if self.is_low(side) {
            let tenths = left.div_ceil(TENTH.as_nanos());
            return format!("0:{:02}.{}", tenths / 10, tenths % 10);
        }
        clock_face(*self.left.get(side))
    }

    /// The whole seconds of delay that are shown.
    pub fn delay_face(&self) -> u128 {
        self.delay_left.as_nanos().div_ceil(SECOND.as_nanos())
    }

    /// How long until a digit of a side's running clock changes.
    pub fn until_next_digit(&self, side: Color) -> Duration {
        let (counting, step) = match *self.left.get(side) {
            _ if !self.delay_left.is_zero() => (self.delay_left, SECOND),
            left if self.is_low(side) => (left, TENTH),
            left => (left, SECOND),
        };
        Duration::from_nanos((counting.as_nanos().saturating_sub(1) % step.as_nanos()) as u64 + 1)
    }
}

/// To the second, rounded up.
pub fn clock_face(left: Duration) -> String {
    match left.as_nanos().div_ceil(SECOND.as_nanos()) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}

#[cfg(test)]
mod tests {
    use Color::White;

    use super::*;

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn with_left(left: u64) -> Clock {
        Clock::new(TimeControl::even(millis(left), Duration::ZERO))
    }

    #[test]
    fn time_controls_are_read_as_people_type_them() {
        for (text, base, bonus) in [
            ("5+3", 300_000, 3_000),
            (" 5 + 3 ", 300_000, 3_000),
            ("5|3", 300_000, 3_000),
            ("10", 600_000, 0),
            ("0.05+0", 3_000, 0),
            ("0,5+0,5", 30_000, 500),
        ] {
            assert_eq!(
                text.parse(),
                Ok(TimeControl::even(millis(base), millis(bonus))),
                "{text}"
            );
        }
        for text in [
            "", "0+0", "-5+3", "5+-3", "five", "nan+0", "inf+0", "1e30+0", "5+3+1", "5+9999",
        ] {
            assert_eq!(text.parse::<TimeControl>(), Err(BadTimeControl), "{text}");
        }
    }

    #[test]
    fn an_increment_is_added_after_the_move() {
        let mut clock = Clock::new("1+2".parse().unwrap());
        clock.spend(White, millis(500));
        clock.press(White);
        assert_eq!(
            (clock.left.white, clock.left.black),
            (millis(61_500), millis(60_000))
        );
    }

    #[test]
    fn a_delay_passes_first_and_is_never_saved_up() {
        let kind = BonusKind::Delay;
        let mut clock = Clock::new(TimeControl {
            kind,
            .."1+2".parse().unwrap()
        });
        clock.spend(White, millis(500));
        clock.press(White);
        assert_eq!(clock.left.white, millis(60_000));
        clock.spend(White, millis(1_500));
        clock.spend(White, millis(1_500));
        assert_eq!(clock.left.white, millis(59_000));
    }

    #[test]
    fn the_face_shows_hours_and_in_low_time_tenths() {
        for (left, face) in [
            (5_400_000, "1:30:00"),
            (299_001, "5:00"),
            (20_001, "0:21"),
            (20_000, "0:20.0"),
            (1, "0:00.1"),
            (0, "0:00.0"),
        ] {
            assert_eq!(with_left(left).face(White), face);
        }
    }

    #[test]
    fn the_face_changes_exactly_when_it_is_said_to() {
        let mut clock = with_left(22_340);
        while !clock.left.white.is_zero() {
            let (face, wait) = (clock.face(White), clock.until_next_digit(White));
            clock.spend(White, wait - millis(1));
            assert_eq!(clock.face(White), face);
            clock.spend(White, millis(1));
            assert_ne!(clock.face(White), face);
        }
    }
}
