//! Moves the pieces' transforms after the rules have moved the pieces.
//!
//! The cause of a change picks the choreography, which is planned once as a [`Motion`] for each
//! piece. Input never waits: a new motion replaces the old one and starts where the piece is.

mod capture;
mod carry;
mod castling;
mod choreography;
mod clearance;
mod ending;
mod glide;
mod motion;
mod piece_state;
mod promotion;
mod removal;
#[cfg(test)]
mod tests;
mod timing;

use std::time::Duration;

use bevy::prelude::*;

use super::{
    common::{Activity, Audience, BoardPolicy, GameSystems, Pace, Preferences, SoundCue},
    pieces::{Carried, Figure, Moving, Piece},
    rules::{BoardChange, Rules},
};
use choreography::Choreography;
use ending::Bowed;
use motion::Motion;
use piece_state::PieceState;
pub use timing::time_move;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            carry::pick_up_and_put_down,
            animate_change,
            send_strays_home,
            advance_motions,
            carry::follow_pointer,
        )
            .chain()
            .in_set(GameSystems::Animate),
    );
}

/// How far a piece has got through its [`Motion`].
#[derive(Component, Debug)]
struct Playhead {
    started: Duration,
    pace: Option<Pace>,
    sounds_made: usize,
}

impl Playhead {
    fn starting(now: Duration, policy: &BoardPolicy) -> Self {
        Self {
            started: now,
            pace: policy.pace,
            sounds_made: 0,
        }
    }
}

fn animate_change(
    mut commands: Commands,
    mut changes: PopulatedMessageReader<BoardChange>,
    (time, policy): (Res<Time<Real>>, Res<BoardPolicy>),
    rules: Res<Rules>,
    audience: Res<Audience>,
    pieces: Query<(Entity, &Piece, &Figure, &Transform, Option<&Motion>)>,
) {
    let mut states = Vec::new();
    for (entity, piece, figure, pose, motion) in &pieces {
        let piece_state = PieceState::new(entity, *piece, *figure, *pose, *audience);
        commands.entity(entity).remove::<Bowed>();
        if motion.is_some_and(|motion| !piece_state.is_served_by(motion)) {
            commands.entity(entity).remove::<(Motion, Moving)>();
        }
        states.push(piece_state);
    }

    let mut choreography = Choreography::new(&states);
    let change = changes.read().last().copied();
    if let Some(BoardChange::Played(played)) = change {
        choreography.play(played, rules.shown_position());
    }
    if let Some(outcome) = rules.shown_outcome() {
        let audible = change != Some(BoardChange::Replaced);
        choreography.end(outcome, rules.shown_position(), audible);
    }
    for (entity, motion) in choreography.into_parts() {
        let is_bowed = motion.end().up().y < 0.999;
        commands
            .entity(entity)
            .insert((motion, Playhead::starting(time.elapsed(), &policy)))
            .insert_if(Bowed, || is_bowed);
    }
}

type Idle = (Without<Moving>, Without<Carried>, Without<Bowed>);

/// Covers undo, jumps, new games, a new audience and pieces let go in mid-air with one rule.
fn send_strays_home(
    mut commands: Commands,
    (time, policy): (Res<Time<Real>>, Res<BoardPolicy>),
    audience: Res<Audience>,
    pieces: Query<(Entity, &Piece, &Figure, &Transform), Idle>,
    moved: Query<(), Changed<Piece>>,
) {
    let is_heard = policy.is_drill && moved.iter().count() == 1;
    for (entity, piece, figure, pose) in &pieces {
        let piece_state = PieceState::new(entity, *piece, *figure, *pose, *audience);
        if !piece_state.is_served_by(&piece_state.start) {
            let mut motion = glide::travel(&piece_state);
            if is_heard && moved.contains(entity) {
                motion = motion.sounding(SoundCue::Move);
            }
            commands
                .entity(entity)
                .insert((motion, Playhead::starting(time.elapsed(), &policy)));
        }
    }
}

fn advance_motions(
    mut commands: Commands,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut activity: ResMut<Activity>,
    mut cues: MessageWriter<SoundCue>,
    mut pieces: Query<(Entity, &Motion, &mut Playhead, &mut Figure, &mut Transform)>,
) {
    for (entity, motion, mut playhead, mut figure, mut pose) in &mut pieces {
        let elapsed = time.elapsed() - playhead.started;
        let progress = playhead
            .pace
            .filter(|_| !preferences.reduced_motion)
            .map_or(preferences.speed().progress(elapsed), |pace| {
                elapsed.mul_f32(pace.0)
            });
        let (new_figure, new_pose) = motion.sample(progress);
        figure.set_if_neq(new_figure);
        *pose = new_pose;

        let due = motion.sounds().take_while(|&(at, _)| at <= progress);
        for (_, sound) in due.skip(playhead.sounds_made) {
            // With no animation they would all be heard at once.
            let is_after_the_blow = matches!(sound, SoundCue::Fall | SoundCue::Tray);
            if !is_after_the_blow || progress != Duration::MAX {
                cues.write(sound);
            }
            playhead.sounds_made += 1;
        }
        if progress >= motion.length() {
            commands
                .entity(entity)
                .remove::<(Motion, Moving, Playhead)>();
        }
        activity.animating = true;
    }
}
