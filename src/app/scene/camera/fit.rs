//! Fits the board into the space that the panels leave, by the lens alone: its focal length sets
//! the size, and a shift of the picture sets the place.

use bevy::{camera::SubCameraView, prelude::*};
use shakmaty::{Color as Side, Square};

use super::viewpoint::Viewpoint;
use crate::{
    app::{
        common::{BoardArea, Shot},
        pieces::geometry::{FRAME_REACH, LAST_TRAY_SLOT, TABLE_HEIGHT, centre_of, tray_position},
    },
    chess::TraySlot,
};

/// The share of the free space that the scene may fill.
const FILL: f32 = 0.975;
const KING_HEIGHT: f32 = 1.67;
/// Half the width and the height of what a captured piece needs.
const TRAY_ROOM: Vec2 = Vec2::new(0.27, 0.75);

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
    let tray_ends = Side::ALL
        .into_iter()
        .flat_map(|side| [TraySlot(0), LAST_TRAY_SLOT].map(|slot| tray_position(side, slot)));
    let trays = tray_ends.flat_map(|end| {
        let outer = end + Vec3::X * end.x.signum() * TRAY_ROOM.x;
        [outer, outer + Vec3::Y * TRAY_ROOM.y]
    });
    board_landmarks().chain(trays)
}

/// Where a point falls for a focal length of one, with Y down as on the screen.
fn project(shot: Shot, point: Vec3) -> Vec2 {
    let seen = shot
        .eye()
        .compute_affine()
        .inverse()
        .transform_point3(point);
    Vec2::new(seen.x, -seen.y) / -seen.z
}

impl Lens {
    pub fn fitted(shot: Shot, free: Rect) -> Self {
        Self::around(landmarks(), shot, free)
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
        let fitted = FILL * (free.size() / framed.size()).min_element();
        Self {
            focal_length: fitted * shot.zoom,
            axis: free.center() - framed.center() * fitted,
        }
    }

    #[cfg(test)]
    pub fn pixel_of(self, shot: Shot, point: Vec3) -> Vec2 {
        self.axis + self.focal_length * project(shot, point)
    }
}

fn outline(shot: Shot, points: impl Iterator<Item = Vec3>) -> Rect {
    points.fold(Rect::EMPTY, |outline, point| {
        outline.union_point(project(shot, point))
    })
}

/// With no window, the picture is exactly the free area.
pub fn fit_board(
    viewpoint: Res<Viewpoint>,
    area: Res<BoardArea>,
    window: Option<Single<&Window>>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform)>,
) {
    let (mut camera, mut projection, mut pose) = camera.into_inner();
    pose.set_if_neq(viewpoint.shot.eye());
    let (pixels, scale) = window.map_or((area.free.max.as_uvec2(), 1.0), |window| {
        (window.physical_size(), window.scale_factor())
    });
    if area.free.is_empty() || pixels.min_element() == 0 {
        return;
    }
    let lens = if area.is_tight {
        Lens::around(board_landmarks(), viewpoint.shot, area.free)
    } else {
        Lens::fitted(viewpoint.shot, area.free)
    };
    let size = pixels.as_vec2() / scale;
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (0.5 * size.y / lens.focal_length).atan(),
        near: 1.0,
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
