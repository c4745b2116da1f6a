//! The view that turns to the player on move. Their clock starts once it has.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Color as Side, Position};

use crate::app::{
    common::{Activity, CameraCommand, Preferences, TO_NAMED_VIEW},
    pieces::Moving,
    rules::{CurrentMatch, Rules},
};

#[derive(Resource, Debug, Default, Clone, Copy)]
pub enum Turning {
    #[default]
    Off,
    /// The move is watched from where it was made.
    Landing(Side),
    Sweeping {
        to: Side,
        since: Duration,
    },
    Facing(Side),
}

impl Turning {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Landing(_) | Self::Sweeping { .. })
    }
}

pub fn turn_to_player_on_move(
    (time, preferences): (Res<Time<Real>>, Res<Preferences>),
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    moving: Query<(), With<Moving>>,
    mut turning: ResMut<Turning>,
    mut activity: ResMut<Activity>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let on_move = rules.live_position().turn();
    *turning = match *turning {
        // The board stays with whoever ended the game.
        _ if !current_match.is_turning() || rules.is_over() => Turning::Off,
        Turning::Landing(side)
            if side == on_move && (moving.is_empty() || rules.is_looking_back()) =>
        {
            camera.write(CameraCommand::Seat(side));
            Turning::Sweeping {
                to: side,
                since: time.elapsed(),
            }
        }
        Turning::Sweeping { to, since }
            if to == on_move
                && preferences.speed().progress(time.elapsed() - since) >= TO_NAMED_VIEW =>
        {
            Turning::Facing(to)
        }
        Turning::Sweeping { to: side, .. } | Turning::Facing(side) if side == on_move => *turning,
        _ => Turning::Landing(on_move),
    };
    activity.pending |= turning.is_under_way();
}
