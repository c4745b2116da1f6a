//! Fits the board into the space that the panels leave, by the lens alone: its focal length sets
//! the size, and a shift of the picture sets the place.

use bevy::{camera::SubCameraView, prelude::*};
use shakmaty::Square;

use super::viewpoint::Viewpoint;
use crate::app::{
    common::{BoardArea, Shot},
    pieces::geometry::{
        CLOCK_PLACE, FRAME_REACH, KING_HEIGHT, TABLE_HEIGHT, TRAY_DISTANCE, TRAY_REACH, centre_of,
    },
    scene::sample::Sample,
};

/// The share of the free space that the scene may fill.
const FILL: f32 = 0.975;
/// From the middle of the clock to its far side.
const CLOCK_ROOM: f32 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lens {
    /// In logical pixels.
    focal_length: f32,
    /// The pixel that the camera's axis passes through.
    axis: Vec2,
}

/// Points whose outline holds the board and a king in any corner.
fn board_landmarks() -> impl Iterator<Item = Vec3> {
    let corners = [Square::A1, Square::A8, Square::H1, Square::H8].map(centre_of);
    corners.into_iter().flat_map(|corner| {
        let rim = corner.signum().with_y(0.0) * FRAME_REACH;
        [rim, rim.with_y(TABLE_HEIGHT), corner.with_y(KING_HEIGHT)]
    })
}

/// The same, and both trays.
fn landmarks() -> impl Iterator<Item = Vec3> {
    let corner = Vec3::new(TRAY_DISTANCE + TRAY_REACH.x, TABLE_HEIGHT, TRAY_REACH.y);
    let trays = [corner, corner.with_x(-corner.x)].into_iter();
    board_landmarks().chain(trays.flat_map(|near| [near, near.with_z(-near.z)]))
}

/// The clock changes sides with the seat. These keep to the camera's left and its far side, where the
/// clock is in the named views, so that the picture does not jump as it does.
fn clock_landmarks(shot: Shot) -> [Vec3; 2] {
    let (from_the_side, from_an_end) = shot.yaw.sin_cos();
    let reach = CLOCK_ROOM - CLOCK_PLACE.x;
    let left = Vec3::new(
        -reach * from_an_end.abs(),
        TABLE_HEIGHT,
        CLOCK_PLACE.y + 1.2,
    );
    [left, Vec3::NEG_Z * reach * from_the_side.abs()].map(|it| Quat::from_rotation_y(shot.yaw) * it)
}

/// Gives where a point falls for a focal length of one, with Y down as on the screen.
fn projector(shot: Shot) -> impl Fn(Vec3) -> Vec2 {
    let to_view = shot.eye().compute_affine().inverse();
    move |point| {
        let seen = to_view.transform_point3(point);
        // A close shot may have a corner of the board behind it.
        Vec2::new(seen.x, -seen.y) / (-seen.z).max(0.5)
    }
}

impl Lens {
    pub fn fitted(shot: Shot, free: Rect) -> Self {
        Self::around(landmarks(), shot, free)
    }

    /// In logical pixels, of something one square tall at `point`.
    pub fn scale_at(self, shot: Shot, point: Vec3) -> f32 {
        self.focal_length / shot.depth_of(point)
    }

    /// A blend of two outlines holds whatever both of them hold.
    fn around(landmarks: impl Iterator<Item = Vec3>, shot: Shot, free: Rect) -> Self {
        let [board, subject] = [
            outline(shot, landmarks),
            outline(shot, shot.subject.corners()),
        ];
        let framed = Rect::from_corners(
            board.min.lerp(subject.min, shot.closeness),
            board.max.lerp(subject.max, shot.closeness),
        );
        let free = Rect {
            min: free.min + Vec2::Y * shot.headroom * free.height(),
            ..free
        };
        let fitted = FILL * (free.size() / framed.size()).min_element();
        Self {
            focal_length: fitted * shot.zoom,
            axis: free.center() - framed.center() * fitted,
        }
    }

    pub fn pixel_of(self, shot: Shot, point: Vec3) -> Vec2 {
        self.axis + self.focal_length * projector(shot)(point)
    }
}

fn outline(shot: Shot, points: impl Iterator<Item = Vec3>) -> Rect {
    points
        .map(projector(shot))
        .fold(Rect::EMPTY, |outline, point| outline.union_point(point))
}

pub fn fit_board(
    viewpoint: Res<Viewpoint>,
    (area, sample): (Res<BoardArea>, Res<Sample>),
    window: Option<Single<&Window>>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform)>,
) {
    let (mut camera, mut projection, mut pose) = camera.into_inner();
    let (shot, eye) = (viewpoint.shot, viewpoint.shot.eye());
    let aside = sample.on_lens() * shot.aperture();
    pose.set_if_neq(eye.with_translation(eye.transform_point(aside.extend(0.0))));
    let (pixels, scale) = window.map_or((area.whole, 1.0), |window| {
        (window.physical_size(), window.scale_factor())
    });
    if area.free.is_empty() || pixels.min_element() == 0 {
        return;
    }
    let mut lens = if area.is_tight {
        Lens::around(board_landmarks(), shot, area.free)
    } else {
        let clock = clock_landmarks(shot)
            .into_iter()
            .filter(|_| viewpoint.has_clock);
        Lens::around(landmarks().chain(clock), shot, area.free)
    };
    // Whatever part of the lens it is seen through, what is in focus stays in its place.
    lens.axis +=
        lens.focal_length * aside * Vec2::new(1.0, -1.0) / shot.depth_of(shot.sharpest).max(1.0);
    let size = pixels.as_vec2() / scale;
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (0.5 * size.y / lens.focal_length).atan(),
        near: 0.5,
        ..default()
    });
    camera.sub_camera_view = Some(SubCameraView {
        full_size: pixels,
        offset: (0.5 * size - lens.axis) * scale,
        size: pixels,
    });
}

#[cfg(test)]
mod tests {
    use shakmaty::Color as Side;

    use super::*;
    use crate::app::{common::Angle, scene::camera::viewpoint::named_shot};

    #[test]
    fn the_scene_fills_the_free_space_and_stays_inside_it() {
        let spaces = [
            Rect::new(0.0, 0.0, 960.0, 720.0),
            Rect::new(0.0, 0.0, 600.0, 900.0),
            Rect::new(200.0, 50.0, 3000.0, 600.0),
        ];
        for free in spaces {
            for angle in [Angle::Front, Angle::Side, Angle::Top] {
                let shot = named_shot(Side::Black, angle);
                let lens = Lens::fitted(shot, free);
                let pixels = landmarks().map(|point| lens.pixel_of(shot, point));
                let drawn = pixels.fold(Rect::EMPTY, |drawn, pixel| drawn.union_point(pixel));
                assert_eq!(free.union(drawn), free);
                assert!((drawn.size() / free.size()).max_element() > 0.95);
            }
        }
    }
}
