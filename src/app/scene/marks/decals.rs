//! How marks look. They differ by shape as well as by colour.

use std::f32::consts::PI;

use bevy::{platform::collections::HashMap, prelude::*};

use crate::app::{
    common::{Mark, MarkKind},
    picking::Hand,
    pieces::{
        Body, Figure, Piece,
        geometry::{DOT_RADIUS, centre_of},
    },
    scene::{
        camera::Viewpoint,
        figures::visible_if,
        materials::{DECAL_LIFT, Decal, Filtering, Layer, UnitQuad, paint, smoothstep, texel},
        scenery::Scenery,
        sets::SceneSystems,
        theme::{Hex, MarkColors},
    },
};

const PICTURE_TEXELS: u32 = 128;
/// The width of a soft edge, where a shape runs from -1 to 1.
const EDGE: f32 = 0.02;
const DARK_RIM: Vec3 = Vec3::new(0.02, 0.015, 0.005);
/// A dot's halo reaches this many times as far as the dot.
const HALO: f32 = 1.6;
/// Where on its square a star is worn, as White sees it, and how large.
const BADGE: (Vec3, f32) = (Vec3::new(0.24, 0.0, 0.24), 0.7);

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
    /// For a mark that a piece hides.
    on_top: HashMap<MarkKind, Handle<Decal>>,
}

fn place_mark(
    added: On<Add, Mark>,
    mut commands: Commands,
    marks: Query<&Mark>,
    quad: Res<UnitQuad>,
) -> Result {
    let mark = marks.get(added.entity)?;
    let size = match mark.kind {
        MarkKind::Move => 2.0 * DOT_RADIUS * HALO,
        MarkKind::Check => 1.6,
        _ => 1.0,
    };
    let pose = Transform::from_translation(centre_of(mark.square) + DECAL_LIFT)
        .with_scale(Vec3::splat(size));
    commands
        .entity(added.entity)
        .insert((quad.with(&default()), pose, Visibility::default()));
    Ok(())
}

/// One between the two distances, and zero outside them.
fn band(distance: f32, inner: f32, outer: f32) -> f32 {
    smoothstep(inner - EDGE, inner, distance) * smoothstep(outer, outer - EDGE, distance)
}

/// Light that wells up at a square's edges.
fn from_the_edges(point: Vec2) -> f32 {
    smoothstep(0.45, 1.15, point.abs().powf(3.0).length().cbrt()).powi(2)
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
        (MarkKind::Zone, colors.selected, Layer::Paint, |p| {
            0.55 + 0.5 * from_the_edges(p)
        }),
        (MarkKind::Target, colors.target, Layer::Mark, |p| {
            smoothstep(EDGE, -EDGE, beyond_star(p))
        }),
        (MarkKind::LastMove, colors.last_move, Layer::Paint, |p| {
            0.45 + 1.5 * from_the_edges(p)
        }),
        (MarkKind::Selected, colors.selected, Layer::Paint, |p| {
            0.55 + from_the_edges(p)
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
            0.95 * smoothstep(1.0, 0.3, p.length())
        }),
        // Four corners, like a gunsight.
        (MarkKind::Threat, colors.danger, Layer::Mark, |p| {
            band(p.abs().max_element(), 0.82, 0.97) * band(p.abs().min_element(), 0.42, 1.1)
        }),
        (MarkKind::Hover, colors.hover, Layer::Mark, |p| {
            0.8 * smoothstep(0.84, 1.0, p.abs().max_element()).powi(2)
        }),
        (MarkKind::Cursor, colors.target, Layer::Mark, |p| {
            band(p.abs().max_element(), 0.76, 1.0)
        }),
        (MarkKind::Capture, colors.legal_move, Layer::Mark, |p| {
            (0.55 * smoothstep(0.55, 0.9, p.length()) + band(p.length(), 0.85, 0.97)).min(1.0)
                * smoothstep(1.0, 0.96, p.length())
        }),
        (MarkKind::Move, colors.legal_move, Layer::Mark, |p| {
            (0.5 * smoothstep(1.0, 0.5, p.length())).max(smoothstep(1.0, 0.86, p.length() * HALO))
        }),
    ]
}

/// Dots, stars and the cursor have a dark rim, so that they read on dark squares as well as light.
fn picture(kind: MarkKind, color: LinearRgba, shape: Shape) -> Image {
    paint(UVec2::splat(PICTURE_TEXELS), Filtering::Cheap, |uv| {
        let point = 2.0 * uv - 1.0;
        let rim = match kind {
            MarkKind::Target => smoothstep(-0.075, -0.05, beyond_star(point)),
            MarkKind::Cursor => 1.0 - band(point.abs().max_element(), 0.81, 0.96),
            MarkKind::Move => smoothstep(0.8, 1.0, point.length() * HALO),
            _ => 0.0,
        };
        texel(
            color.to_vec3().lerp(DARK_RIM, rim),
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
    let mut on_top = HashMap::new();
    for (kind, color, layer, shape) in styles(&scenery.theme.marks) {
        let decal = Decal {
            tint: LinearRgba::WHITE,
            picture: images.add(picture(kind, color.linear(), shape)),
            layer,
        };
        if matches!(kind, MarkKind::Move | MarkKind::Target) {
            let (layer, tint) = (Layer::OnTop, decal.tint.with_alpha(0.8));
            on_top.insert(
                kind,
                decals.add(Decal {
                    layer,
                    tint,
                    ..decal.clone()
                }),
            );
        }
        by_kind.insert(kind, decals.add(decal));
    }
    commands.insert_resource(MarkPictures { by_kind, on_top });
}

/// A dot or a star that a piece on another square hides is drawn over it. A piece that is to be
/// captured wears its star as a badge.
fn dress_marks(
    pictures: If<Res<MarkPictures>>,
    hand: Res<Hand>,
    viewpoint: Res<Viewpoint>,
    eye: Single<&Transform, (With<Camera3d>, Without<Mark>)>,
    pieces: Query<(&Piece, &Figure, &Transform), Without<Mark>>,
    mut marks: Query<(
        &Mark,
        &mut Transform,
        &mut MeshMaterial3d<Decal>,
        &mut Visibility,
    )>,
) {
    let is_carried = |square| matches!(*hand, Hand::Dragging { from, .. } if from == square);
    for (mark, mut pose, mut material, mut visibility) in &mut marks {
        visibility.set_if_neq(visible_if(!viewpoint.is_close()));
        let near_edge = centre_of(mark.square) + viewpoint.heading() * Vec3::Z * DOT_RADIUS;
        let hides_it = |(piece, &figure, &pose): (&Piece, &Figure, &Transform)| {
            let stands_elsewhere = |square| square != mark.square && !is_carried(square);
            let hides = |point| Body::new(figure, pose).hides(point, eye.translation);
            piece.place.square().is_some_and(stands_elsewhere)
                && (hides(centre_of(mark.square)) || hides(near_edge))
        };
        let is_badge = mark.kind == MarkKind::Target
            && (pieces.iter()).any(|(piece, ..)| piece.place.square() == Some(mark.square));
        if mark.kind == MarkKind::Target {
            let (corner, scale) = if is_badge { BADGE } else { (Vec3::ZERO, 1.0) };
            let place = centre_of(mark.square) + viewpoint.square_heading() * corner + DECAL_LIFT;
            pose.set_if_neq(Transform::from_translation(place).with_scale(Vec3::splat(scale)));
        }
        let on_top = (pictures.on_top.get(&mark.kind))
            .filter(|_| is_badge || !viewpoint.shows_figurines() && pieces.iter().any(hides_it));
        let decal = on_top.unwrap_or(&pictures.by_kind[&mark.kind]);
        material.set_if_neq(MeshMaterial3d(decal.clone()));
    }
}
