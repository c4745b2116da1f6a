//! Plays out what follows by itself in a lesson, at a pace that a learner can follow.

use std::time::Duration;

use bevy::prelude::*;

use super::state::{LessonState, OpenLesson};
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
    work_ahead(open, &waker);
    let autoplay = &mut open.autoplay;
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

fn work_ahead(open: &mut OpenLesson, waker: &Waker) {
    let autoplay = &mut open.autoplay;
    let solved = BackgroundTask::collect(&mut autoplay.solving);
    // After a failure the event solves the ending itself.
    let has_tried = solved.is_some();
    if let Some(Ok(Some(solution))) = solved {
        open.active.learn(solution);
    }
    if autoplay.task.is_some() || autoplay.solving.is_some() {
        return;
    }
    if let Some(work) = open.active.unsolved().filter(|_| !has_tried) {
        autoplay.solving = Some(BackgroundTask::computing(waker, work, |_| {}));
    } else {
        let mut next = open.active.clone();
        autoplay.task = Some(BackgroundTask::start(waker, move || {
            next.advance();
            next
        }));
    }
}
