//! Tells what was wrong with a page's address, and keeps the address true.

use bevy::prelude::*;

use crate::{
    app::{
        common::{Activity, FallAsleep, Mode, Notice},
        platform::forget_asked_game,
        rules::Rules,
    },
    options::BadParameter,
};

/// A mode that the address asks for has been entered by then, and has said its own words.
const FRAMES_TO_START: u32 = 3;

pub struct AddressPlugin(pub Vec<BadParameter>);

impl Plugin for AddressPlugin {
    fn build(&self, app: &mut App) {
        let left_out = self.0.clone();
        let tell = move |mut notice: ResMut<Notice>, mut activity: ResMut<Activity>| {
            left_out.iter().for_each(|bad| notice.warn(bad.clone()));
            activity.pending = true;
        };
        let systems = (
            tell.run_if(has_started.and_then(run_once)),
            forget_asked_game.run_if(has_played.and_then(run_once)),
        );
        app.add_systems(Last, systems.before(FallAsleep));
    }
}

fn has_started(frames: Res<bevy::diagnostic::FrameCount>) -> bool {
    frames.0 >= FRAMES_TO_START
}

/// From then on a reload is to bring back the player's own game.
fn has_played(
    rules: Res<Rules>,
    mode: Res<State<Mode>>,
    mut at_first: Local<Option<usize>>,
) -> bool {
    let turns = rules.turns_taken().count();
    *at_first.get_or_insert(turns) != turns && *mode == Mode::Play
}
