//! Pauses the clock when the machine has slept, which Bevy knows nothing of.

use std::time::Duration;

use bevy::{prelude::*, time::TimeSystems};

use super::command::GameCommand;
use crate::platform::SystemTime;

pub fn plugin(app: &mut App) {
    app.add_systems(First, notice_suspension.after(TimeSystems));
}

fn notice_suspension(
    time: Res<Time<Real>>,
    mut commands: MessageWriter<GameCommand>,
    mut last_wall: Local<Option<SystemTime>>,
) {
    let wall = SystemTime::now();
    let wall_gap = last_wall
        .replace(wall)
        .and_then(|last| wall.duration_since(last).ok());
    if has_slept(time.delta(), wall_gap.unwrap_or_default()) {
        commands.write(GameCommand::Suspend);
    }
}

/// While a machine is suspended the time of day runs on, and `Instant` stands still. On Windows it
/// runs on too, and the sign is a gap far longer than a running clock leaves between frames.
fn has_slept(gap: Duration, wall_gap: Duration) -> bool {
    wall_gap > gap + Duration::from_secs(2) || cfg!(windows) && gap > Duration::from_secs(30)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_frame_is_no_suspension_and_a_jump_in_the_time_of_day_is() {
        let seconds = Duration::from_secs;
        assert!(!has_slept(seconds(9), seconds(9)));
        assert!(has_slept(seconds(1), seconds(600)));
    }
}
