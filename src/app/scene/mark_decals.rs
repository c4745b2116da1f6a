//! How marks look. They differ by shape as well as by colour.

use std::f32::consts::PI;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    camera::Viewpoint,
    decal::{DECAL_LIFT, Decal, Layer, UnitQuad},
    scenery::Scenery,
    sets::SceneSystems,
    texture::{Filtering, paint, smoothstep, texel},
    theme::{Hex, MarkColors},
};
use crate::app::{
    common::{Mark, MarkKind},
    picking::Hand,
    pieces::{
        Body, Figure, Piece,
        geometry::{DOT_RADIUS, centre_of},
    },
};

const PICTURE_TEXELS: u32 = 128;
/// The width of a soft edge, where a shape runs from -1 to 1.
const EDGE: f32 = 0.02;
const DARK_RIM: Vec3 = Vec3::new(0.09, 0.04, 0.0);
const PALE_RIM: Vec3 = Vec3::new(0.8, 0.8, 0.72);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(place_mark).add_systems(
        Update,
        (
            paint_marks.run_if(resource_exists_and_changed::<Scenery>),
            dress_marks,
        )
            .chain()
            .in_set(SceneSystems::MarkDecals),
    );
}

#[derive(Resource)]
struct MarkPictures {
    by_kind: HashMap<MarkKind, Handle<Decal>>,
    dot_on_top: Handle<Decal>,
}

fn place_mark(
    added: On<Add, Mark>,
    mut commands: Commands,
    marks: Query<&Mark>,
    quad: Res<UnitQuad>,
) -> Result {
    let mark = marks.get(added.entity)?;
    let size = match mark.kind {
        MarkKind::Move => 2.0 * DOT_RADIUS,
        MarkKind::Check => 1.6,
        _ => 1.0,
    };
    let pose = Transform::from_translation(centre_of(mark.square) + DECAL_LIFT)
        .with_scale(Vec3::splat(size));
    commands
        .entity(added.entity)
        .insert((quad.with(&default()), pose));
    Ok(())
}

/// One between the two distances, and zero outside them.
fn band(distance: f32, inner: f32, outer: f32) -> f32 {
    smoothstep(inner - EDGE, inner, distance) * smoothstep(outer, outer - EDGE, distance)
}

/// How far a point lies outside a star of five points.
fn beyond_star(point: Vec2) -> f32 {
    let (tip, notch) = (Vec2::X * 0.8, Vec2::from_angle(PI / 5.0) * 0.38);
    let from_tip = (point.to_angle() + PI / 2.0 + PI / 5.0).rem_euclid(2.0 * PI / 5.0) - PI / 5.0;
    let folded = Vec2::from_angle(from_tip.abs()) * point.length();
    (folded - tip).perp_dot((notch - tip).normalize())
}

type Shape = fn(Vec2) -> f32;

fn styles(colors: &MarkColors) -> [(MarkKind, Hex, Layer, Shape); 12] {
    [
        (MarkKind::Zone, colors.selected, Layer::Paint, |_| 0.8),
        (MarkKind::Target, colors.target, Layer::Mark, |p| {
            smoothstep(EDGE, -EDGE, beyond_star(p))
        }),
        (MarkKind::LastMove, colors.last_move, Layer::Paint, |_| 1.0),
        (MarkKind::Selected, colors.selected, Layer::Paint, |p| {
            0.75 + 0.6 * smoothstep(0.86, 0.9, p.abs().max_element())
        }),
        // Stripes, like something pencilled in.
        (MarkKind::Premove, colors.selected, Layer::Paint, |p| {
            0.55 + 0.6 * smoothstep(0.2, 0.3, ((2.0 * (p.x + p.y)).rem_euclid(1.0) - 0.5).abs())
        }),
        // A wedge in each corner.
        (MarkKind::Claim, colors.legal_move, Layer::Mark, |p| {
            smoothstep(1.3, 1.3 + EDGE, p.abs().element_sum())
        }),
        (MarkKind::Check, colors.danger, Layer::Mark, |p| {
            smoothstep(0.95, 0.25, p.length())
        }),
        // Four corners, like a gunsight.
        (MarkKind::Threat, colors.danger, Layer::Mark, |p| {
            band(p.abs().max_element(), 0.82, 0.97) * band(p.abs().min_element(), 0.42, 1.1)
        }),
        (MarkKind::Hover, colors.hover, Layer::Mark, |p| {
            band(p.abs().max_element(), 0.93, 1.0)
        }),
        (MarkKind::Cursor, colors.target, Layer::Mark, |p| {
            band(p.abs().max_element(), 0.76, 1.0)
        }),
        (MarkKind::Capture, colors.legal_move, Layer::Mark, |p| {
            band(p.length(), 0.8, 0.98)
        }),
        (MarkKind::Move, colors.legal_move, Layer::Mark, |p| {
            smoothstep(1.0, 0.92, p.length())
        }),
    ]
}

/// Dots, rings, stars and the cursor have a rim, so that they read on dark squares as well as light.
fn picture(kind: MarkKind, color: LinearRgba, shape: Shape) -> Image {
    paint(UVec2::splat(PICTURE_TEXELS), Filtering::Cheap, |uv| {
        let point = 2.0 * uv - 1.0;
        let rim_color = if matches!(kind, MarkKind::Target | MarkKind::Cursor) {
            DARK_RIM
        } else {
            PALE_RIM
        };
        let rim = match kind {
            MarkKind::Target => smoothstep(-0.075, -0.05, beyond_star(point)),
            MarkKind::Cursor => 1.0 - band(point.abs().max_element(), 0.81, 0.96),
            MarkKind::Move => smoothstep(0.72, 0.8, point.length()),
            MarkKind::Capture => smoothstep(0.915, 0.935, point.length()),
            _ => 0.0,
        };
        texel(
            color.to_vec3().lerp(rim_color, rim),
            color.alpha * shape(point),
        )
    })
}

fn paint_marks(
    mut commands: Commands,
    scenery: Res<Scenery>,
    mut images: ResMut<Assets<Image>>,
    mut decals: ResMut<Assets<Decal>>,
) {
    let mut by_kind = HashMap::new();
    let mut dot_on_top = default();
    for (kind, color, layer, shape) in styles(&scenery.theme.marks) {
        let decal = Decal {
            tint: LinearRgba::WHITE,
            picture: images.add(picture(kind, color.linear(), shape)),
            layer,
        };
        if kind == MarkKind::Move {
            let layer = Layer::OnTop;
            dot_on_top = decals.add(Decal {
                layer,
                ..decal.clone()
            });
        }
        by_kind.insert(kind, decals.add(decal));
    }
    commands.insert_resource(MarkPictures {
        by_kind,
        dot_on_top,
    });
}

/// A dot that the selected piece hides is drawn over it.
fn dress_marks(
    pictures: If<Res<MarkPictures>>,
    hand: Res<Hand>,
    viewpoint: Res<Viewpoint>,
    eye: Single<&Transform, With<Camera3d>>,
    pieces: Query<(&Piece, &Figure, &Transform)>,
    mut marks: Query<(&Mark, &mut MeshMaterial3d<Decal>)>,
) {
    let selected = pieces
        .iter()
        .find(|(piece, ..)| {
            piece
                .place
                .square()
                .is_some_and(|square| Some(square) == hand.selected())
        })
        .filter(|_| !viewpoint.shows_figurines() && !matches!(*hand, Hand::Dragging { .. }))
        .map(|(_, figure, pose)| Body::new(*figure, *pose));
    for (mark, mut material) in &mut marks {
        let near_edge = centre_of(mark.square) + viewpoint.heading() * Vec3::Z * DOT_RADIUS;
        let is_hidden = |body: Body| {
            [centre_of(mark.square), near_edge]
                .iter()
                .any(|&point| body.hides(point, eye.translation))
        };
        let decal = match mark.kind {
            MarkKind::Move if selected.is_some_and(is_hidden) => &pictures.dot_on_top,
            kind => &pictures.by_kind[&kind],
        };
        material.set_if_neq(MeshMaterial3d(decal.clone()));
    }
}
