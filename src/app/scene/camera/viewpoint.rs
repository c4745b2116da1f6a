//! Where the camera is, and how it eases to where it is told to go.

use std::{
    f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI, TAU},
    time::Duration,
};

use bevy::prelude::*;
use shakmaty::Color as Side;

use crate::{
    app::common::{Angle, Audience, CameraCommand, Preferences, Shot, TO_NAMED_VIEW},
    options::View,
};

const PLAY_PITCH: f32 = 55.0_f32.to_radians();
const LOWEST_PITCH: f32 = 7.0_f32.to_radians();
/// Above this, pieces look alike and figurines take their place.
const FIGURINE_PITCH: f32 = 82.0_f32.to_radians();
/// Above this, only the table and the floor are in view.
const ROOM_PITCH: f32 = 52.0_f32.to_radians();
const ZOOM_LIMITS: (f32, f32) = (0.7, 2.6);
const RADIANS_PER_PIXEL: f32 = 0.006;
const AFTER_POINTER: Duration = Duration::from_millis(140);

const ONTO_A_PATH: Duration = Duration::from_millis(1400);

pub fn named_shot(seat: Side, angle: Angle) -> Shot {
    let (turn, pitch) = match angle {
        Angle::Front => (0.0, PLAY_PITCH),
        Angle::Side => (FRAC_PI_2, PLAY_PITCH),
        Angle::Top => (0.0, FRAC_PI_2),
    };
    Shot::of_board(seat.fold_wb(0.0, PI) + turn, pitch)
}

#[derive(Debug, Clone, Copy)]
struct Sweep {
    from: Shot,
    started: Duration,
    length: Duration,
    ease: EaseFunction,
}

/// Where the camera is, and where it is going.
#[derive(Resource, Debug)]
pub struct Viewpoint {
    seat: Side,
    angle: Angle,
    pub(super) shot: Shot,
    goal: Shot,
    sweep: Option<Sweep>,
    pub(super) has_clock: bool,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self::new(Side::White, Angle::Front)
    }
}

impl Viewpoint {
    pub fn new(seat: Side, angle: Angle) -> Self {
        let shot = named_shot(seat, angle);
        Self {
            seat,
            angle,
            shot,
            goal: shot,
            sweep: None,
            has_clock: false,
        }
    }

    pub fn of_view(view: View, seat: Side) -> Self {
        match view {
            View::White => Self::new(Side::White, Angle::Front),
            View::Black => Self::new(Side::Black, Angle::Front),
            View::Side => Self::new(seat, Angle::Side),
            View::Top => Self::new(seat, Angle::Top),
        }
    }

    /// The nearest that the command line can name.
    pub fn view(&self) -> View {
        match self.angle() {
            Some(Angle::Side) => View::Side,
            Some(Angle::Top) => View::Top,
            _ => self.seat.fold_wb(View::White, View::Black),
        }
    }

    pub fn seat(&self) -> Side {
        self.seat
    }

    /// The named view, unless the player has orbited or zoomed away from it.
    pub fn angle(&self) -> Option<Angle> {
        (self.goal == self.nearest_named()).then_some(self.angle)
    }

    pub fn depth_of(&self, point: Vec3) -> f32 {
        self.shot.depth_of(point)
    }

    /// The seat from which the table's clock is on the left, if there is one.
    pub fn clock_side(&self) -> Option<Side> {
        self.has_clock.then_some(self.seat)
    }

    /// Among the pieces, where marks that explain a position would only clutter it.
    pub fn is_close(&self) -> bool {
        self.shot.aperture() > 0.0
    }

    pub fn is_bound_for_the_room(&self) -> bool {
        self.goal.pitch < ROOM_PITCH
    }

    /// By the goal, so that the knights do not turn and turn back during a flip.
    pub fn audience(&self) -> Audience {
        let is_sideways = !self.is_directed() && self.goal.yaw.sin().abs() > FRAC_1_SQRT_2;
        if is_sideways {
            Audience::Sides
        } else {
            Audience::Ends
        }
    }

    /// Only a director goes in close.
    fn is_directed(&self) -> bool {
        self.goal.closeness > 0.0
    }

    pub fn is_moving(&self) -> bool {
        self.sweep.is_some()
    }

    pub fn shows_figurines(&self) -> bool {
        self.shot.pitch > FIGURINE_PITCH
    }

    pub fn is_bound_for_figurines(&self) -> bool {
        self.goal.pitch > FIGURINE_PITCH
    }

    /// Turns what faces White to face the camera.
    pub fn heading(&self) -> Quat {
        Quat::from_rotation_y(self.shot.yaw)
    }

    /// The heading, to the nearest side of the board. A director's sweeps leave it at an end.
    pub fn square_heading(&self) -> Quat {
        let step = if self.is_directed() { PI } else { FRAC_PI_2 };
        Quat::from_rotation_y((self.shot.yaw / step).round() * step)
    }

    /// The named view, by the shorter way round from the goal.
    fn nearest_named(&self) -> Shot {
        let mut named = named_shot(self.seat, self.angle);
        named.yaw += ((self.goal.yaw - named.yaw) / TAU).round() * TAU;
        named
    }

    pub(super) fn obey(&mut self, command: CameraCommand, now: Duration) {
        let (mut length, mut ease) = (TO_NAMED_VIEW, EaseFunction::SmoothStep);
        if self.is_directed() {
            self.goal = Shot::of_board(self.goal.yaw, self.goal.pitch);
        }
        match command {
            CameraCommand::Join(shot) => {
                self.shot.yaw += ((shot.yaw - self.shot.yaw) / TAU).round() * TAU;
                (self.goal, self.seat, length) =
                    (shot, Side::from_white(shot.yaw.cos() > 0.0), ONTO_A_PATH);
            }
            CameraCommand::Follow(shot) => {
                self.goal = shot;
                if self.sweep.is_none() {
                    self.shot = shot;
                }
                return;
            }
            CameraCommand::Seat(seat) => self.go_to(seat, self.angle),
            CameraCommand::Flip => self.go_to(!self.seat, self.angle),
            CameraCommand::Angle(angle) => self.go_to(self.seat, angle),
            CameraCommand::Orbit(drag) => {
                self.goal.yaw -= drag.x * RADIANS_PER_PIXEL;
                self.goal.pitch =
                    (self.goal.pitch + drag.y * RADIANS_PER_PIXEL).clamp(LOWEST_PITCH, FRAC_PI_2);
                self.goal.distance = Shot::of_board(self.goal.yaw, self.goal.pitch).distance;
                (length, ease) = (AFTER_POINTER, EaseFunction::QuadraticOut);
            }
            CameraCommand::Zoom(factor) => {
                self.goal.zoom = (self.goal.zoom * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
                (length, ease) = (AFTER_POINTER, EaseFunction::QuadraticOut);
            }
        }
        // Pulling out of a close shot takes its time, even under a quick drag.
        if self.shot.closeness > 0.1 && !self.is_directed() {
            length = TO_NAMED_VIEW;
        }
        if self.goal != self.shot {
            let (from, started) = (self.shot, now);
            self.sweep = Some(Sweep {
                from,
                started,
                length,
                ease,
            });
        }
    }

    pub(super) fn advance(&mut self, now: Duration, preferences: &Preferences) {
        let Some(Sweep {
            from,
            started,
            length,
            ease,
        }) = self.sweep
        else {
            return;
        };
        let progress = preferences
            .speed()
            .progress(now - started)
            .div_duration_f32(length);
        let eased = ease.sample_clamped(progress);
        self.shot = from.blend(self.goal, eased);
        if progress >= 1.0 {
            (self.shot, self.sweep) = (self.goal, None);
        }
    }

    fn go_to(&mut self, seat: Side, angle: Angle) {
        (self.seat, self.angle) = (seat, angle);
        self.goal = self.nearest_named();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(commands: &[CameraCommand]) -> Viewpoint {
        let mut viewpoint = Viewpoint::default();
        for &command in commands {
            viewpoint.obey(command, Duration::ZERO);
        }
        viewpoint.advance(TO_NAMED_VIEW, &default());
        viewpoint
    }

    #[test]
    fn a_flip_puts_the_camera_behind_the_other_player() {
        let viewpoint = after(&[CameraCommand::Flip]);
        assert_eq!(
            (viewpoint.seat(), viewpoint.angle()),
            (Side::Black, Some(Angle::Front))
        );
        assert!(viewpoint.shot.eye().translation.z < -10.0);
    }

    #[test]
    fn orbit_and_zoom_have_limits() {
        let viewpoint = after(&[
            CameraCommand::Orbit(Vec2::NEG_Y * 1e4),
            CameraCommand::Zoom(1e9),
        ]);
        assert_eq!(
            (viewpoint.shot.pitch, viewpoint.shot.zoom),
            (LOWEST_PITCH, ZOOM_LIMITS.1)
        );
        assert_eq!(viewpoint.angle(), None);
    }

    #[test]
    fn a_named_view_is_reached_without_unwinding_whole_turns() {
        let three_turns = Vec2::X * (3.0 * TAU + 0.5) / RADIANS_PER_PIXEL;
        let viewpoint = after(&[
            CameraCommand::Orbit(three_turns),
            CameraCommand::Angle(Angle::Front),
        ]);
        assert!((viewpoint.shot.yaw + 3.0 * TAU).abs() < 1e-3);
    }

    #[test]
    fn a_directors_path_is_joined_and_left_without_a_cut() {
        let mut viewpoint = Viewpoint::default();
        let close = Shot {
            closeness: 1.0,
            ..named_shot(Side::Black, Angle::Front)
        };
        let (preferences, moment) = (Preferences::default(), Duration::from_millis(20));
        viewpoint.obey(CameraCommand::Join(close), Duration::ZERO);
        viewpoint.obey(CameraCommand::Follow(close), moment);
        viewpoint.advance(moment, &preferences);
        assert!(viewpoint.shot.closeness < 0.01);
        viewpoint.advance(ONTO_A_PATH, &preferences);
        assert_eq!((viewpoint.shot, viewpoint.seat()), (close, Side::Black));

        viewpoint.obey(CameraCommand::Zoom(1.0), ONTO_A_PATH);
        viewpoint.advance(ONTO_A_PATH + moment, &preferences);
        assert!(viewpoint.shot.closeness > 0.9);
        viewpoint.advance(ONTO_A_PATH + TO_NAMED_VIEW, &preferences);
        assert_eq!(viewpoint.shot.closeness, 0.0);
    }
}
