//! How the board is seen: the room that it has, and the camera.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::Color as Side;

/// From the camera to the whole board, and to the subject of a close shot.
const DISTANCES: (f32, f32) = (27.0, 13.0);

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
}

/// A box in the scene.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Subject {
    pub min: Vec3,
    pub max: Vec3,
}

impl Subject {
    pub fn corners(self) -> impl Iterator<Item = Vec3> {
        (0..8).map(move |bits| {
            Vec3::select(
                BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0),
                self.max,
                self.min,
            )
        })
    }

    pub fn blend(self, other: Self, share: f32) -> Self {
        Self {
            min: self.min.lerp(other.min, share),
            max: self.max.lerp(other.max, share),
        }
    }
}

impl Shot {
    /// What the camera looks at, and what is sharpest.
    pub fn focus(self) -> Vec3 {
        self.closeness * self.subject.min.midpoint(self.subject.max)
    }

    pub fn distance(self) -> f32 {
        DISTANCES.0.lerp(DISTANCES.1, self.closeness)
    }

    pub fn eye(self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.focus() + rotation * Vec3::Z * self.distance())
            .with_rotation(rotation)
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
        }
    }
}
