//! Writes edits to the library as they are made.

use std::time::Duration;

use bevy::prelude::*;

use super::Review;
use crate::{
    app::{
        contracts::{Activity, Notice, Now, Step},
        rules::Rules,
    },
    library::Edits,
};

/// An edit is written at once. Those that follow this closely, as typed letters do, wait.
const REST: Duration = Duration::from_millis(400);
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keeper>()
        .add_systems(Update, (note_edits, write_edits).chain().after(Step::Sync));
}

#[derive(Resource, Debug, Default)]
pub struct Keeper {
    pub edits: Edits,
    rests_until: Duration,
    is_failing: bool,
}

fn note_edits(rules: Res<Rules>, mut review: ResMut<Review>, mut keeper: ResMut<Keeper>) {
    if std::mem::take(&mut review.has_news) {
        keeper
            .edits
            .note(review.copy.clone(), review.record(&rules));
    }
}

fn write_edits(
    now: Res<Now>,
    mut keeper: ResMut<Keeper>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
) {
    if keeper.edits.are_waiting() && **now >= keeper.rests_until {
        let written = keeper.edits.write();
        match &written {
            Err(cause) => notice.warn(format!("Your edits cannot be kept yet: {cause}.")),
            Ok(()) if keeper.is_failing => *notice = Notice::saying("Your edits are kept again."),
            Ok(()) => {}
        }
        keeper.is_failing = written.is_err();
        keeper.rests_until = **now + if keeper.is_failing { RETRY_AFTER } else { REST };
    }
    if keeper.edits.are_waiting() {
        activity.wake_at(keeper.rests_until);
    }
}
