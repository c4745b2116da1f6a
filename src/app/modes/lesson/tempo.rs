//! Plays out what follows by itself in a lesson, at a pace that a learner can follow.

use std::time::Duration;

use bevy::prelude::*;

use super::Classroom;
use crate::{
    app::{
        contracts::{Activity, Moving, Now},
        errand::{Errand, Panicked},
        pacing::Waker,
    },
    study::course::{Action, Beat, Sitting},
};

#[derive(Debug, Default)]
pub struct Tempo {
    /// The lesson after its next beat, which is worked out while the pieces move.
    errand: Option<Errand<Sitting>>,
    still_since: Option<Duration>,
}

fn length_of(beat: Beat) -> Duration {
    Duration::from_millis(match beat {
        Beat::Quick => 200,
        Beat::Pause => 1400,
    })
}

pub fn keep_tempo(
    (now, waker): (Res<Now>, Res<Waker>),
    moving: Query<(), With<Moving>>,
    mut classroom: ResMut<Classroom>,
    mut activity: ResMut<Activity>,
) {
    let Some(open) = &mut classroom.open else {
        return;
    };
    let Some(beat) = open.sitting.next_beat() else {
        return;
    };
    activity.waiting = true;
    let tempo = &mut open.tempo;
    if tempo.errand.is_none() {
        let mut next = open.sitting.clone();
        tempo.errand = Some(Errand::start(&waker, move || {
            next.go_on();
            next
        }));
    }
    tempo.still_since = moving
        .is_empty()
        .then(|| tempo.still_since.unwrap_or(**now));
    let Some(due) = tempo.still_since.map(|since| since + length_of(beat)) else {
        return;
    };
    if **now < due {
        return activity.wake_at(due);
    }
    if let Some(next) = Errand::collect(&mut tempo.errand) {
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
