//! The attacker strikes. The victim rocks, falls away from the blow, rolls a little and is removed.
//!
//! The finest version that the other pieces leave room for is the one that is played: a fall, a
//! stagger, the victim lifted at the blow, and last the victim lifted before it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    clearance::{Hop, MARGIN, Obstacles},
    glide::{glide, natural_lift},
    motion::{Motion, Path, bearing, fan, millis, tipped},
    piece_state::PieceState,
    removal::{clear_removal, removal},
};
use crate::app::{
    common::SoundCue,
    pieces::{Body, Hull},
};

const STRIKE: Duration = millis(140);
const FALL: Duration = millis(160);
const ROLL: Duration = millis(70);
/// In radians: how far a victim turns as it rolls, and how far one tips that has no room to fall.
const ROLL_ANGLE: f32 = 0.6;
const STAGGER: f32 = 0.7;
/// How far the blow pushes the victim's base, which clears the square for the attacker.
const PUSHES: [f32; 2] = [0.45, 0.7];
/// In a crowd the attacker has to come down on its victim from above.
const BLOW_HEIGHTS: [f32; 4] = [0.06, 0.35, 0.65, 1.0];

/// The motions of the attacker and the victim.
pub fn capture(
    attacker: &PieceState,
    victim: &PieceState,
    blow: Vec3,
    others: &Obstacles,
) -> (Motion, Motion) {
    let strikes: Vec<_> = BLOW_HEIGHTS
        .into_iter()
        .filter_map(|height| strike(attacker, victim, blow, height, others))
        .collect();
    let with_attack = |exit: Motion| {
        let mut strikes = strikes.iter();
        let attack = strikes.find_map(|strike| follow_through(strike, attacker, &exit, others))?;
        Some((attack, exit))
    };
    let struck = victim.start.clone().until(STRIKE);
    falls(&struck, blow, &PUSHES, others)
        .filter_map(with_attack)
        .take(3)
        .find_map(|(attack, fall)| {
            let exit = clear_removal(&fall, victim.home, &others.and(&attack))?;
            Some((attack, exit))
        })
        .or_else(|| with_attack(lift_away(&struck, victim, others)))
        .unwrap_or_else(|| make_way(attacker, victim, others))
}

/// The pawn goes past, and the passed pawn falls on its own square.
pub fn en_passant(
    attacker: &PieceState,
    victim: &PieceState,
    blow: Vec3,
    others: &Obstacles,
) -> (Motion, Motion) {
    let pass = glide(attacker, &others.and(&victim.start)).sounding(SoundCue::Capture);
    let others = others.and(&pass);
    let struck = victim.start.clone().until(STRIKE);
    let sideways = Vec3::X * blow.x.signum();
    let exit = falls(&struck, sideways, &[0.0], &others)
        .find_map(|fall| clear_removal(&fall, victim.home, &others))
        .unwrap_or_else(|| lift_away(&struck, victim, &others));
    (pass, exit)
}

/// The attacker's run, up to the instant of the blow.
fn strike(
    attacker: &PieceState,
    victim: &PieceState,
    blow: Vec3,
    height: f32,
    others: &Obstacles,
) -> Option<Motion> {
    let figure = attacker.start.figure();
    let target = victim.start.body(Duration::ZERO);
    let short_of_home = |gap: f32| {
        let position = attacker.home.translation - blow * gap + Vec3::Y * height;
        attacker.home.with_translation(position)
    };
    let contact = (8..20)
        .map(|step| short_of_home(step as f32 * 0.05))
        .find(|&pose| !Body::new(figure, pose).touches(&target, 2.0 * MARGIN))?;
    let run = Hop {
        length: STRIKE,
        to: contact,
        least_height: natural_lift(figure),
        ease: EaseFunction::QuadraticIn,
    };
    let strike = others.and(&victim.start).clear_hop(&attacker.start, run)?;
    Some(strike.sounding(SoundCue::Capture))
}

/// From the blow onto the square, as soon as the victim's `exit` has left room.
fn follow_through(
    strike: &Motion,
    attacker: &PieceState,
    exit: &Motion,
    others: &Obstacles,
) -> Option<Motion> {
    let obstacles = others.and(exit);
    let settle = Hop {
        ease: EaseFunction::SmoothStep,
        ..Hop::eased(millis(190), attacker.home, 0.0)
    };
    [0, 50, 110]
        .into_iter()
        .map(|pause| settle.after(&strike.clone().until(STRIKE + millis(pause))))
        .find(|attack| obstacles.admit(attack, STRIKE))
}

/// Each way in which the victim can go down, the best first.
fn falls<'a>(
    struck: &'a Motion,
    blow: Vec3,
    pushes: &'a [f32],
    others: &'a Obstacles,
) -> impl Iterator<Item = Motion> + 'a {
    let hull = Hull::of(struck.figure());
    [hull.lying_angle(), STAGGER]
        .into_iter()
        .flat_map(move |angle| fan(blow, 75).map(move |toward| (angle, toward)))
        .flat_map(move |(angle, toward)| pushes.iter().map(move |&push| (angle, toward, push)))
        .filter_map(move |(angle, toward, push)| {
            let mut down = tipped(struck.figure(), struck.end(), toward, angle);
            down.translation += toward * push;
            let fall = struck.clone().then(FALL, down, Path::Topple);
            others.admit(&fall, STRIKE).then_some(())?;
            if angle == STAGGER {
                return Some(fall);
            }
            let fall = fall.sounding(SoundCue::Fall);
            let rolls = [ROLL_ANGLE, -ROLL_ANGLE].map(|turn| {
                let mut rolled = down;
                rolled.rotate_local_y(turn);
                rolled.translation += toward.cross(Vec3::Y) * turn * hull.base_radius();
                fall.clone().then(ROLL, rolled, Path::Roll)
            });
            let roll = rolls
                .into_iter()
                .find(|roll| others.admit(roll, fall.length()));
            Some(roll.unwrap_or(fall))
        })
}

/// Plucked out of a crowd, no higher than it must be.
fn lift_away(struck: &Motion, victim: &PieceState, others: &Obstacles) -> Motion {
    let standing = struck.end();
    let toward = bearing(standing.translation, victim.home.translation);
    let plucked = |height: f32| {
        let mut aloft = tipped(struck.figure(), standing, toward, 0.15);
        aloft.translation.y += height;
        let rise = Hop::eased(millis(130), aloft.with_scale(victim.home.scale), 0.0);
        Hop {
            ease: EaseFunction::QuadraticOut,
            ..rise
        }
        .after(struck)
    };
    [0.3, 0.95]
        .into_iter()
        .find_map(|height| clear_removal(&plucked(height), victim.home, others))
        .unwrap_or_else(|| removal(&plucked(1.75), victim.home, others))
}

/// There is no room for a blow, so the victim leaves and the attacker follows it in.
fn make_way(attacker: &PieceState, victim: &PieceState, others: &Obstacles) -> (Motion, Motion) {
    let exit = lift_away(&victim.start, victim, others);
    let obstacles = others.and(&exit);
    let enter = Hop::eased(
        millis(280),
        attacker.home,
        natural_lift(attacker.start.figure()),
    );
    let attack = (0..=5)
        .map(|step| attacker.start.clone().until(millis(100 * step)))
        .find_map(|waiting| obstacles.clear_hop(&waiting, enter))
        .unwrap_or_else(|| enter.after(&attacker.start));
    (attack.sounding(SoundCue::Capture), exit)
}
