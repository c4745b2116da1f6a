//! Finds, for each square, a pixel at which a click picks it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use shakmaty::Square;

use crate::app::{
    common::{Activity, BoardArea},
    picking::{Choices, Hand, Sight},
    pieces::{Piece, geometry::centre_of},
};

/// In pixels. A little more than the promised three, for a reader that rounds.
const CLEARANCE: f32 = 3.8;
/// Distances from the centre that are tried, in squares.
const RINGS: [f32; 4] = [0.13, 0.25, 0.34, 0.42];

/// In logical pixels.
#[derive(Resource, Default, Deref)]
pub struct SquarePixels {
    #[deref]
    pixels: Vec<(Square, Vec2)>,
    /// What the pixels were found for. Casting hundreds of rays is too slow for every frame.
    found_for: Option<Scene>,
}

#[derive(PartialEq)]
struct Scene {
    eye: GlobalTransform,
    free: Rect,
    projection: Mat4,
    selected: Option<Square>,
    held: Option<Square>,
    poses: Vec<Transform>,
}

pub fn locate_squares(
    (activity, hand, area): (Res<Activity>, Res<Hand>, Res<BoardArea>),
    camera: Single<(&Camera, &GlobalTransform)>,
    pieces: Query<(&Piece, &Transform)>,
    choices: Choices,
    mut sight: Sight,
    mut found: ResMut<SquarePixels>,
) {
    let standing = pieces
        .iter()
        .filter(|(piece, _)| piece.place.square() != hand.held());
    let scene = Some(Scene {
        eye: *camera.1,
        free: area.free,
        projection: camera.0.clip_from_view(),
        selected: hand.selected(),
        held: hand.held(),
        poses: standing.map(|(_, pose)| *pose).collect(),
    });
    if activity.is_settled() && found.found_for != scene {
        let located =
            Square::ALL.map(|square| Some((square, locate(square, *hand, &choices, &mut sight)?)));
        *found = SquarePixels {
            pixels: located.into_iter().flatten().collect(),
            found_for: scene,
        };
    }
}

/// The clear pixel nearest the square's centre. From a low camera there may be none, and then it
/// is the centre itself.
fn locate(square: Square, hand: Hand, choices: &Choices, sight: &mut Sight) -> Option<Vec2> {
    let around =
        |count: u32| (0..count).map(move |step| Vec2::from_angle(TAU * step as f32 / count as f32));
    let offsets = RINGS
        .into_iter()
        .flat_map(|radius| around(12).map(move |direction| direction * radius));
    let candidates: Vec<_> = std::iter::once(Vec2::ZERO)
        .chain(offsets)
        .filter_map(|offset| sight.pixel_of(centre_of(square) + Vec3::new(offset.x, 0.0, offset.y)))
        .collect();

    // It must do for a click and for a drop alike, so no other piece may be in front of it.
    let mut picks = |pixel: Vec2| {
        sight.aim(pixel).is_some_and(|aim| {
            let in_front = aim.pieces.iter().find(|&&other| Some(other) != hand.held());
            in_front.is_none_or(|&other| other == square)
                && choices.target(hand, &aim) == Some(square)
        })
    };
    let clear = candidates.iter().copied().find(|&pixel| {
        picks(pixel) && around(6).all(|direction| picks(pixel + direction * CLEARANCE))
    });
    clear.or(candidates.first().copied())
}
