//! Fits the board into the space that the panels leave, by the lens alone: its focal length sets
//! the size, and a shift of the picture sets the place.

use bevy::{camera::SubCameraView, prelude::*};
use shakmaty::{Color as Side, Square};

use super::{Orbit, Viewpoint};
use crate::{
    app::{
        contracts::BoardArea,
        geometry::{FRAME_REACH, LAST_TRAY_SLOT, TABLE_HEIGHT, centre_of, tray_position},
    },
    chess::TraySlot,
};

/// The share of the free space that the scene may fill.
const FILL: f32 = 0.975;
const KING_HEIGHT: f32 = 1.67;
/// Half the width and the height of what a captured piece needs.
const TRAY_ROOM: Vec2 = Vec2::new(0.2, 0.6);

#[derive(Debug, Clone, Copy, PartialEq)]
struct Lens {
    /// In logical pixels.
    focal_length: f32,
    /// The pixel that the camera's axis passes through.
    axis: Vec2,
}

/// Points whose outline holds the board, a king in any corner, and both trays.
fn landmarks() -> impl Iterator<Item = Vec3> {
    let corners = [Square::A1, Square::A8, Square::H1, Square::H8].map(centre_of);
    let board = corners.into_iter().flat_map(|corner| {
        let rim = corner.signum().with_y(0.0) * FRAME_REACH;
        [rim, rim.with_y(TABLE_HEIGHT), corner.with_y(KING_HEIGHT)]
    });
    let tray_ends = Side::ALL
        .into_iter()
        .flat_map(|side| [TraySlot(0), LAST_TRAY_SLOT].map(|slot| tray_position(side, slot)));
    let trays = tray_ends.flat_map(|end| {
        let outer = end + Vec3::X * end.x.signum() * TRAY_ROOM.x;
        [outer, outer + Vec3::Y * TRAY_ROOM.y]
    });
    board.chain(trays)
}

/// Where a point falls for a focal length of one, with Y down as on the screen.
fn project(orbit: Orbit, point: Vec3) -> Vec2 {
    let seen = orbit
        .eye()
        .compute_affine()
        .inverse()
        .transform_point3(point);
    Vec2::new(seen.x, -seen.y) / -seen.z
}

fn lens_for(orbit: Orbit, free: Rect) -> Lens {
    let outline = landmarks().fold(Rect::EMPTY, |outline, point| {
        outline.union_point(project(orbit, point))
    });
    let fitted = FILL * (free.size() / outline.size()).min_element();
    Lens {
        focal_length: fitted * orbit.zoom,
        axis: free.center() - outline.center() * fitted,
    }
}

pub fn fit_board(
    viewpoint: Res<Viewpoint>,
    area: Res<BoardArea>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform)>,
) {
    let (mut camera, mut projection, mut pose) = camera.into_inner();
    pose.set_if_neq(viewpoint.orbit.eye());
    if area.free.is_empty() || window.physical_size().min_element() == 0 {
        return;
    }
    let lens = lens_for(viewpoint.orbit, area.free);
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (0.5 * window.height() / lens.focal_length).atan(),
        near: 1.0,
        ..default()
    });
    camera.sub_camera_view = Some(SubCameraView {
        full_size: window.physical_size(),
        offset: (0.5 * window.size() - lens.axis) * window.scale_factor(),
        size: window.physical_size(),
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::contracts::Angle;

    #[test]
    fn the_scene_fills_the_free_space_and_stays_inside_it() {
        let spaces = [
            Rect::new(0.0, 0.0, 960.0, 720.0),
            Rect::new(0.0, 0.0, 600.0, 900.0),
            Rect::new(200.0, 50.0, 3000.0, 600.0),
        ];
        for free in spaces {
            for angle in [Angle::Front, Angle::Side, Angle::Top] {
                let orbit = Orbit::named(Side::Black, angle);
                let lens = lens_for(orbit, free);
                let pixels =
                    landmarks().map(|point| lens.axis + lens.focal_length * project(orbit, point));
                let drawn = pixels.fold(Rect::EMPTY, |drawn, pixel| drawn.union_point(pixel));
                assert_eq!(free.union(drawn), free);
                assert!((drawn.size() / free.size()).max_element() > 0.95);
            }
        }
    }
}
