//! Writes edits to the library as they are made.

use std::time::Duration;

use bevy::prelude::*;

use super::{state::Review, wording::ReviewNotice};
use crate::{
    app::{
        common::{Activity, Notice, StoreSystems},
        files::{Homes, LibraryFolder},
        rules::Rules,
    },
    library::Edits,
};

/// An edit is written at once. Those that follow this closely, as typed letters do, wait.
const REST: Duration = Duration::from_millis(400);
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditSaver>()
        .add_systems(
            Startup,
            keep_edits_in_library.run_if(resource_exists::<LibraryFolder>),
        )
        .add_systems(
            Update,
            (follow_saving, note_edits, write_edits)
                .chain()
                .in_set(StoreSystems::Edits),
        );
}

#[derive(Resource, Debug, Default)]
pub struct EditSaver {
    pub edits: Edits,
    rests_until: Duration,
    is_failing: bool,
}

fn keep_edits_in_library(folder: Res<LibraryFolder>, mut saver: ResMut<EditSaver>) {
    saver.edits = Edits::in_library(folder.0.clone());
}

/// The file now holds the edited game, so that is the one whose edits must be found again.
fn follow_saving(mut homes: ResMut<Homes>, mut review: ResMut<Review>) {
    if let Some(copy) = homes.saved_review.take().filter(|_| review.is_from_a_file) {
        (review.copy, review.original) = (copy, None);
    }
}

fn note_edits(rules: Res<Rules>, mut review: ResMut<Review>, mut saver: ResMut<EditSaver>) {
    if std::mem::take(&mut review.has_news) {
        saver.edits.note(review.copy.clone(), review.record(&rules));
    }
}

fn write_edits(
    time: Res<Time<Real>>,
    mut saver: ResMut<EditSaver>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
) {
    if saver.edits.are_waiting() && time.elapsed() >= saver.rests_until {
        let written = saver.edits.write();
        let was_failing = std::mem::replace(&mut saver.is_failing, written.is_err());
        match written {
            Err(cause) => notice.warn(ReviewNotice::EditsNotKept(cause)),
            Ok(()) if was_failing => *notice = Notice::saying(ReviewNotice::EditsKeptAgain),
            Ok(()) => {}
        }

        saver.rests_until = time.elapsed() + if saver.is_failing { RETRY_AFTER } else { REST };
    }
    if saver.edits.are_waiting() {
        activity.wake_at(saver.rests_until);
    }
}
