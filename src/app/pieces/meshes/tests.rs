//! What must hold for every piece.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use bevy::{math::Vec3, prelude::*};
use shakmaty::{Color, Role};

use crate::storage::PieceSet;

use super::{detail::Detail, figurine::figurine, shape, shape::Shape};

/// Every shape, made once for all the tests.
fn shapes() -> impl Iterator<Item = (Role, Detail, &'static Shape)> {
    static SHAPES: LazyLock<Vec<(Role, Detail, Shape)>> = LazyLock::new(|| {
        let both = |role| {
            [Detail::Light, Detail::Full].map(|d| (role, d, shape(PieceSet::Staunton, role, d)))
        };
        Role::ALL.into_iter().flat_map(both).collect()
    });
    SHAPES
        .iter()
        .map(|(role, detail, shape)| (*role, *detail, shape))
}

fn figurines(size: u32) -> impl Iterator<Item = (Role, Color, Vec<u8>)> {
    let both = move |role| Color::ALL.map(|color| (role, color, figurine(role, color, size)));
    Role::ALL.into_iter().flat_map(both)
}

fn height_and_base(role: Role) -> (f32, f32) {
    match role {
        Role::King => (1.67, 0.77),
        Role::Queen => (1.49, 0.72),
        Role::Bishop => (1.23, 0.60),
        Role::Knight => (1.05, 0.58),
        Role::Rook => (0.96, 0.56),
        Role::Pawn => (0.88, 0.48),
    }
}

fn greatest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}

#[test]
fn every_edge_is_met_by_one_that_runs_back() {
    for (role, detail, shape) in shapes() {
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
        assert_eq!(open, 0, "{role:?} {detail:?}");
    }
}

#[test]
fn normals_are_unit_and_agree_with_the_winding() {
    for (role, detail, shape) in shapes() {
        assert!(shape.normals.iter().all(|normal| normal.is_normalized()));
        for corners in shape.triangles() {
            let [a, b, c] = corners.map(|index| shape.positions[index]);
            let normal: Vec3 = corners.iter().map(|&index| shape.normals[index]).sum();
            let agreement = (b - a).cross(c - a).dot(normal);
            assert!(agreement > 0.0, "{role:?} {detail:?} at {a} {b} {c}");
        }
    }
}

#[test]
fn triangles_face_outward() {
    for (role, detail, shape) in shapes() {
        let volume: f32 = (shape.triangles())
            .map(|corners| corners.map(|index| shape.positions[index]))
            .map(|[a, b, c]| a.dot(b.cross(c)) / 6.0)
            .sum();
        assert!(volume > 0.03, "{role:?} {detail:?}: {volume}");
    }
}

#[test]
fn pieces_have_their_stated_sizes() {
    for (role, detail, shape) in shapes() {
        let (height, base) = height_and_base(role);
        let points = || shape.positions.iter();
        let top = greatest(points().map(|point| point.y));
        let low = points().filter(|point| point.y < 0.1);
        let width = 2.0 * greatest(low.map(|point| point.xz().length()));
        assert!((top - height).abs() < 0.01, "{role:?} {detail:?}: {top}");
        assert!((width - base).abs() < 0.015, "{role:?} {detail:?}: {width}");
    }
}

#[test]
fn pieces_keep_within_their_square() {
    for (role, detail, shape) in shapes() {
        let reach = greatest(shape.positions.iter().map(|point| point.xz().length()));
        assert!(reach <= 0.42, "{role:?} {detail:?}: {reach}");
    }
}

#[test]
fn pieces_stand_on_a_thin_pad_of_felt() {
    for (role, detail, shape) in shapes() {
        assert_eq!(shape.felt.len(), shape.positions.len());
        assert!(shape.positions.iter().any(|point| point.y == 0.0));
        for (point, &felt) in shape.positions.iter().zip(&shape.felt) {
            let heights = if felt == 1.0 { 0.0..0.02 } else { 0.01..2.0 };
            assert!(heights.contains(&point.y), "{role:?} {detail:?} at {point}");
        }
    }
}

#[test]
fn occlusion_leaves_some_wood_open_and_darkens_some() {
    for (role, detail, shape) in shapes() {
        let values = || shape.occlusion.iter();
        assert_eq!(shape.occlusion.len(), shape.positions.len());
        assert!(values().all(|value| (0.0..=1.0).contains(value)));
        assert!(values().any(|&value| value > 0.95), "{role:?} {detail:?}");
        assert!(values().any(|&value| value < 0.6), "{role:?} {detail:?}");
    }
}

#[test]
fn triangle_budgets_hold() {
    for (role, detail, shape) in shapes() {
        let budget = match role {
            Role::Pawn => detail.choose(550, 12_000),
            Role::Knight => detail.choose(1_600, 20_000),
            _ => detail.choose(1_100, 12_000),
        };
        let triangles = shape.triangles().count();
        assert!(triangles <= budget, "{role:?} {detail:?}: {triangles}");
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
