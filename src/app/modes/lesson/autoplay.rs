//! Plays out what follows by itself in a lesson, at a pace that a learner can follow.

use crate::app::modes::lesson::state::{Autoplay};

use std::time::Duration;

use bevy::prelude::*;

use super::LessonState;
use crate::{
    app::{
        common::{Activity, BackgroundTask, Now, Panicked, Waker},
        pieces::Moving,
    },
    study::course::{Action, Beat, Sitting},
};


fn length_of(beat: Beat) -> Duration {
    Duration::from_millis(match beat {
        Beat::Quick => 200,
        Beat::Pause => 1400,
    })
}

pub fn play_next_beat(
    (now, waker): (Res<Now>, Res<Waker>),
    moving: Query<(), With<Moving>>,
    mut lessons: ResMut<LessonState>,
    mut activity: ResMut<Activity>,
) {
    let Some(open) = &mut lessons.open else {
        return;
    };
    let Some(beat) = open.sitting.next_beat() else {
        return;
    };
    activity.waiting = true;
    let autoplay = &mut open.autoplay;
    if autoplay.task.is_none() {
        let mut next = open.sitting.clone();
        autoplay.task = Some(BackgroundTask::start(&waker, move || {
            next.go_on();
            next
        }));
    }
    autoplay.still_since = moving
        .is_empty()
        .then(|| autoplay.still_since.unwrap_or(**now));
    let Some(due) = autoplay.still_since.map(|since| since + length_of(beat)) else {
        return;
    };
    if **now < due {
        return activity.wake_at(due);
    }
    if let Some(next) = BackgroundTask::collect(&mut autoplay.task) {
        match next {
            Ok(next) => open.sitting = next,
            // The learner is given the step again, rather than a board that never answers.
            Err(Panicked) => open.sitting.act(Action::Restart),
        }
        open.catch_up();
        // There may be another beat.
        activity.pending = true;
    }
}
