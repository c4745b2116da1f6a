//! What must hold for every piece.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use bevy::{
    math::{IVec2, Vec3},
    prelude::*,
};
use shakmaty::{Color, Role};

use crate::storage::PieceSet;

use super::{detail::Detail, figurine::figurine, shape, shape::Shape};

/// The roles from the tallest to the lowest.
const BY_HEIGHT: [Role; 6] = [
    Role::King,
    Role::Queen,
    Role::Bishop,
    Role::Knight,
    Role::Rook,
    Role::Pawn,
];

/// The spacing of the grid on which silhouettes are measured.
const CELL: f32 = 0.01;

/// Which shape it is.
#[derive(Clone, Copy, Debug)]
struct Name {
    set: PieceSet,
    role: Role,
    detail: Detail,
}

/// Every shape, made once for all the tests.
fn shapes() -> impl Iterator<Item = (Name, &'static Shape)> {
    static SHAPES: LazyLock<Vec<(Name, Shape)>> = LazyLock::new(|| {
        let mut shapes = Vec::new();
        for set in PieceSet::ALL {
            for role in Role::ALL {
                for detail in [Detail::Light, Detail::Full] {
                    shapes.push((Name { set, role, detail }, shape(set, role, detail)));
                }
            }
        }
        shapes
    });
    SHAPES.iter().map(|(name, shape)| (*name, shape))
}

fn light_shapes() -> impl Iterator<Item = (Name, &'static Shape)> {
    shapes().filter(|(name, _)| name.detail == Detail::Light)
}

fn figurines(size: u32) -> impl Iterator<Item = (Role, Color, Vec<u8>)> {
    let both = move |role| Color::ALL.map(|color| (role, color, figurine(role, color, size)));
    Role::ALL.into_iter().flat_map(both)
}

fn height_and_base(set: PieceSet, role: Role) -> (f32, f32) {
    let [staunton, club, modern] = match role {
        Role::King => [(1.67, 0.77), (1.35, 0.78), (1.55, 0.75)],
        Role::Queen => [(1.49, 0.72), (1.18, 0.74), (1.40, 0.70)],
        Role::Bishop => [(1.23, 0.60), (1.07, 0.65), (1.25, 0.60)],
        Role::Knight => [(1.05, 0.58), (0.99, 0.66), (1.18, 0.62)],
        Role::Rook => [(0.96, 0.56), (0.80, 0.64), (1.04, 0.60)],
        Role::Pawn => [(0.88, 0.48), (0.70, 0.54), (0.82, 0.51)],
    };
    match set {
        PieceSet::Staunton => staunton,
        PieceSet::Club => club,
        PieceSet::Modern => modern,
    }
}

/// The cells that a shape covers, seen from +Z and `degrees` above the board.
fn silhouette(shape: &Shape, degrees: f32) -> HashSet<IVec2> {
    let view = Quat::from_rotation_x(degrees.to_radians());
    let mut cells = HashSet::new();
    for corners in shape.triangles() {
        let [a, b, c] = corners.map(|index| (view * shape.positions[index]).xy() / CELL);
        let (low, high) = (a.min(b).min(c).as_ivec2(), a.max(b).max(c).as_ivec2());
        let bounds = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        cells.extend(bounds.filter(|cell| {
            let is_left =
                |(from, to): (Vec2, Vec2)| (to - from).perp_dot(cell.as_vec2() - from) >= 0.0;
            [(a, b), (b, c), (c, a)].into_iter().all(is_left)
        }));
    }
    cells
}

fn greatest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}

#[test]
fn every_edge_is_met_by_one_that_runs_back() {
    for (name, shape) in shapes() {
        // Adding zero makes the two zeros one.
        let welded = |index: usize| (shape.positions[index] + 0.0).to_array().map(f32::to_bits);
        let mut balance = HashMap::<_, i32>::new();
        for [a, b, c] in shape.triangles().map(|corners| corners.map(welded)) {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *balance.entry((from, to)).or_default() += 1;
                *balance.entry((to, from)).or_default() -= 1;
            }
        }
        let open = balance.values().filter(|&&count| count > 0).count();
        assert_eq!(open, 0, "{name:?}");
    }
}

#[test]
fn normals_are_unit_and_agree_with_the_winding() {
    for (name, shape) in shapes() {
        assert!(shape.normals.iter().all(|normal| normal.is_normalized()));
        for corners in shape.triangles() {
            let [a, b, c] = corners.map(|index| shape.positions[index]);
            let normal: Vec3 = corners.iter().map(|&index| shape.normals[index]).sum();
            let agreement = (b - a).cross(c - a).dot(normal);
            assert!(agreement > 0.0, "{name:?} at {a} {b} {c}");
        }
    }
}

#[test]
fn triangles_face_outward() {
    for (name, shape) in shapes() {
        let volume: f32 = (shape.triangles())
            .map(|corners| corners.map(|index| shape.positions[index]))
            .map(|[a, b, c]| a.dot(b.cross(c)) / 6.0)
            .sum();
        assert!(volume > 0.03, "{name:?}: {volume}");
    }
}

#[test]
fn pieces_have_their_stated_sizes() {
    for (name, shape) in shapes() {
        let (height, base) = height_and_base(name.set, name.role);
        let points = || shape.positions.iter();
        let top = greatest(points().map(|point| point.y));
        let low = points().filter(|point| point.y < 0.1);
        let width = 2.0 * greatest(low.map(|point| point.xz().length()));
        assert!((top - height).abs() < 0.01, "{name:?}: {top}");
        assert!((width - base).abs() < 0.015, "{name:?}: {width}");
    }
}

#[test]
fn height_tells_rank() {
    for set in PieceSet::ALL {
        let heights = BY_HEIGHT.map(|role| height_and_base(set, role).0);
        assert!(heights.is_sorted_by(|a, b| a > b), "{set:?}");
    }
}

#[test]
fn side_outlines_all_differ() {
    let outlines: Vec<_> = light_shapes()
        .map(|(name, shape)| (name, silhouette(shape, 0.0)))
        .collect();
    for (index, (name, outline)) in outlines.iter().enumerate() {
        for (other_name, other) in &outlines[..index] {
            let shared =
                outline.intersection(other).count() as f32 / outline.union(other).count() as f32;
            assert!(shared < 0.85, "{name:?} and {other_name:?}: {shared}");
        }
    }
}

#[test]
fn the_club_set_hides_least_of_the_squares_behind() {
    const PLAY_ANGLE: f32 = 55.0;
    let far_edge = 0.5 * PLAY_ANGLE.to_radians().sin() / CELL;
    let hidden = |set, role| {
        let (_, shape) = light_shapes()
            .find(|(name, _)| (name.set, name.role) == (set, role))
            .unwrap();
        let cells = silhouette(shape, PLAY_ANGLE);
        cells.iter().filter(|cell| cell.y as f32 > far_edge).count()
    };
    for role in Role::ALL {
        let areas = PieceSet::ALL.map(|set| hidden(set, role));
        assert_eq!(
            areas.into_iter().min(),
            Some(hidden(PieceSet::Club, role)),
            "{role:?}: {areas:?}"
        );
    }
}

#[test]
fn a_pawns_head_is_solid() {
    for (name, shape) in shapes().filter(|(name, _)| name.role == Role::Pawn) {
        let head = 0.85 * height_and_base(name.set, name.role).0;
        // A pawn is one turned shell, which meets its axis only at the felt and at the top.
        let mut on_axis = shape
            .positions
            .iter()
            .filter(|point| point.xz() == Vec2::ZERO);
        assert!(
            on_axis.all(|point| point.y == 0.0 || point.y > head),
            "{name:?}"
        );
    }
}

#[test]
fn pieces_keep_within_their_square() {
    for (name, shape) in shapes() {
        let reach = greatest(shape.positions.iter().map(|point| point.xz().length()));
        assert!(reach <= 0.42, "{name:?}: {reach}");
    }
}

#[test]
fn pieces_stand_on_a_thin_pad_of_felt() {
    for (name, shape) in shapes() {
        assert_eq!(shape.felt.len(), shape.positions.len());
        assert!(shape.positions.iter().any(|point| point.y == 0.0));
        for (point, &felt) in shape.positions.iter().zip(&shape.felt) {
            let heights = if felt == 1.0 { 0.0..0.02 } else { 0.01..2.0 };
            assert!(heights.contains(&point.y), "{name:?} at {point}");
        }
    }
}

#[test]
fn occlusion_leaves_some_wood_open_and_darkens_some() {
    for (name, shape) in shapes() {
        let values = || shape.occlusion.iter();
        assert_eq!(shape.occlusion.len(), shape.positions.len());
        assert!(values().all(|value| (0.0..=1.0).contains(value)));
        assert!(values().any(|&value| value > 0.95), "{name:?}");
        assert!(values().any(|&value| value < 0.6), "{name:?}");
    }
}

#[test]
fn triangle_budgets_hold() {
    for (name, shape) in shapes() {
        let budget = match name.role {
            Role::Pawn => name.detail.choose(550, 12_000),
            Role::Knight => name.detail.choose(1_600, 20_000),
            _ => name.detail.choose(1_100, 12_000),
        };
        let triangles = shape.triangles().count();
        assert!(triangles <= budget, "{name:?}: {triangles}");
    }
}

#[test]
fn figurines_differ_even_when_small() {
    let images: HashSet<_> = figurines(18).map(|(_, _, image)| image).collect();
    assert_eq!(images.len(), 12);
}

#[test]
fn figurines_stay_within_their_image() {
    const SIZE: usize = 64;
    for (role, color, image) in figurines(SIZE as u32) {
        let (texels, _) = image.as_chunks::<4>();
        let alpha = |x: usize, y: usize| texels[y * SIZE + x][3];
        let last = SIZE - 1;
        let border = (0..SIZE).flat_map(|i| [(i, 0), (i, last), (0, i), (last, i)]);
        assert_eq!(image.len(), 4 * SIZE * SIZE);
        assert_eq!(alpha(SIZE / 2, SIZE / 2), 255, "{color:?} {role:?}");
        assert_eq!(
            border.map(|(x, y)| alpha(x, y)).max(),
            Some(0),
            "{color:?} {role:?}"
        );
    }
}

#[test]
fn clear_texels_have_the_colour_of_the_edge() {
    for (role, color, image) in figurines(64) {
        let (texels, _) = image.as_chunks::<4>();
        let outer = texels.iter().filter(|texel| texel[3] < 64);
        let colours: HashSet<_> = outer.map(|texel| &texel[..3]).collect();
        assert_eq!(colours.len(), 1, "{color:?} {role:?}");
    }
}
