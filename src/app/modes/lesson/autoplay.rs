//! Plays out what follows by itself in a lesson, at a pace that a learner can follow.

use std::time::Duration;

use bevy::prelude::*;

use super::state::LessonState;
use crate::{
    app::{
        common::{Activity, BackgroundTask, Panicked, Waker},
        pieces::Moving,
    },
    study::course::{Action, Delay},
};

fn length_of(delay: Delay) -> Duration {
    Duration::from_millis(match delay {
        Delay::Short => 200,
        Delay::Long => 1400,
    })
}

pub fn play_next_event(
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    moving: Query<(), With<Moving>>,
    mut lessons: ResMut<LessonState>,
    mut activity: ResMut<Activity>,
) {
    let Some(open) = &mut lessons.open else {
        return;
    };
    let Some(delay) = open.active.next_delay() else {
        return;
    };
    activity.waiting = true;
    let autoplay = &mut open.autoplay;
    if autoplay.task.is_none() {
        let mut next = open.active.clone();
        autoplay.task = Some(BackgroundTask::start(&waker, move || {
            next.advance();
            next
        }));
    }
    autoplay.still_since = moving
        .is_empty()
        .then(|| autoplay.still_since.unwrap_or(time.elapsed()));
    let Some(due) = autoplay.still_since.map(|since| since + length_of(delay)) else {
        return;
    };
    if time.elapsed() < due {
        return activity.wake_at(due);
    }
    if let Some(next) = BackgroundTask::collect(&mut autoplay.task) {
        match next {
            Ok(next) => open.active = next,
            // The learner is given the step again, rather than a board that never answers.
            Err(Panicked) => open.active.act(Action::Restart),
        }
        open.catch_up();
        // There may be another event.
        activity.pending = true;
    }
}
