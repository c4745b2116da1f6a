//! How the board is seen: the room that it has, and the camera.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::Color as Side;

/// Where the board is seen from. Knights, mitres and crosses turn to be read from there.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Behind either player.
    #[default]
    Ends,
    Sides,
}

/// The part of the window that the panels leave to the board, in logical pixels.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct BoardArea {
    pub free: Rect,
    /// The size of the picture, where there is no window.
    pub whole: UVec2,
    /// What floats over it and takes the clicks.
    pub covered: Vec<Rect>,
    /// Words may lie over the scene anywhere, and it goes on beyond the free part.
    pub is_overlaid: bool,
    /// The board fills its width, and captured pieces may lie outside the picture.
    pub is_tight: bool,
    pub is_phone: bool,
    /// A question is waiting for its answer, so the board takes no input.
    pub blocked: bool,
}

impl BoardArea {
    pub fn takes(&self, pixel: Vec2) -> bool {
        !self.blocked
            && self.free.contains(pixel)
            && !self.covered.iter().any(|rect| rect.contains(pixel))
    }
}

#[derive(Message, Debug, Clone, Copy)]
pub struct ToggleFullscreen;

/// How long the camera takes to reach a named view, at normal speed.
pub const TO_NAMED_VIEW: Duration = Duration::from_millis(700);

/// The named views, each of which can be had from either player's side.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Angle {
    #[default]
    Front,
    Side,
    Top,
}

#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum CameraCommand {
    /// Keep the angle, and look from this player's side.
    Seat(Side),
    /// Keep the angle, and look from the other side.
    Flip,
    /// Keep the side, and look from this angle.
    Angle(Angle),
    /// By a drag of so many logical pixels.
    Orbit(Vec2),
    /// By a factor; above one is closer.
    Zoom(f32),
    /// Ease from wherever it is onto a director's path.
    Join(Shot),
    /// Where that path has got to.
    Follow(Shot),
}

/// A place for the camera. Its lens is fitted to the space on screen afterwards.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shot {
    /// Zero is behind White.
    pub yaw: f32,
    /// Down from the horizontal.
    pub pitch: f32,
    /// One fits what is framed. It changes the lens, and never the perspective.
    pub zoom: f32,
    /// Zero frames the board and the captured pieces, and one only the subject.
    pub closeness: f32,
    pub subject: Subject,
    /// From the camera to what it looks at.
    pub distance: f32,
    /// What is in focus.
    pub sharpest: Vec3,
    /// The share of the picture's height, at its top, that is left to the room.
    pub headroom: f32,
}

/// Boxes that stand on the board.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Subject {
    /// The middle of each one's lid. Several may be the same.
    pub tops: [Vec3; 4],
    /// Half their width.
    pub reach: f32,
}

impl Subject {
    pub fn corners(self) -> impl Iterator<Item = Vec3> {
        let around = [
            Vec2::ONE,
            Vec2::NEG_ONE,
            Vec2::ONE.perp(),
            -Vec2::ONE.perp(),
        ];
        let around = around.map(|corner| self.reach * corner.extend(0.0).xzy());
        let ends = self.tops.into_iter().flat_map(|top| [top, top.with_y(0.0)]);
        ends.flat_map(move |end| around.map(|corner| end + corner))
    }

    pub fn middle(self) -> Vec3 {
        let low = self.tops.into_iter().fold(Vec3::MAX, Vec3::min).with_y(0.0);
        low.midpoint(self.tops.into_iter().fold(Vec3::MIN, Vec3::max))
    }

    fn blend(self, other: Self, share: f32) -> Self {
        Self {
            tops: std::array::from_fn(|index| self.tops[index].lerp(other.tops[index], share)),
            reach: self.reach.lerp(other.reach, share),
        }
    }
}

impl Shot {
    /// The board and the captured pieces. A long lens keeps the squares alike, and from low down a
    /// shorter one takes in the room.
    pub fn of_board(yaw: f32, pitch: f32) -> Self {
        Self {
            yaw,
            pitch,
            zoom: 1.0,
            closeness: 0.0,
            subject: default(),
            distance: 17.5.lerp(27.0, f32::inverse_lerp(0.3, 0.9, pitch).clamp(0.0, 1.0)),
            sharpest: Vec3::ZERO,
            headroom: 0.0,
        }
    }

    pub fn eye(self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        let looked_at = self.closeness * self.subject.middle();
        Transform::from_translation(looked_at + rotation * Vec3::Z * self.distance)
            .with_rotation(rotation)
    }

    /// How far in front of the camera a point is.
    pub fn depth_of(self, point: Vec3) -> f32 {
        let eye = self.eye();
        eye.forward().dot(point - eye.translation)
    }

    /// The radius of the lens's opening, in squares. From far off, the whole position is sharp.
    pub fn aperture(self) -> f32 {
        0.06 * f32::inverse_lerp(17.0, 11.0, self.distance).clamp(0.0, 1.0)
    }

    pub fn blend(self, other: Self, share: f32) -> Self {
        // A shot of the whole board has no subject of its own.
        let subject = match (self.closeness, other.closeness) {
            (0.0, _) => other.subject,
            (_, 0.0) => self.subject,
            _ => self.subject.blend(other.subject, share),
        };
        Self {
            yaw: self.yaw.lerp(other.yaw, share),
            pitch: self.pitch.lerp(other.pitch, share),
            zoom: self.zoom.lerp(other.zoom, share),
            closeness: self.closeness.lerp(other.closeness, share),
            subject,
            distance: self.distance.lerp(other.distance, share),
            sharpest: self.sharpest.lerp(other.sharpest, share),
            headroom: self.headroom.lerp(other.headroom, share),
        }
    }
}
