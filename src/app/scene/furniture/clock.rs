//! The clock of a timed game. It stands at the viewer's left, since the panel is on the right, and
//! its lever is down on the side of whoever moved last.

use std::{
    f32::consts::{FRAC_PI_2, PI},
    time::Duration,
};

use bevy::{ecs::relationship::RelatedSpawnerCommands, prelude::*};
use shakmaty::{Color as Side, Position};

use super::{
    digits::{self, CHARACTERS},
    joinery::{Cut, Sheets, cut},
};
use crate::app::{
    common::{Activity, Preferences},
    pieces::geometry::{CLOCK_PLACE, TABLE_HEIGHT},
    rules::Rules,
    scene::{
        assets::SceneAssets,
        camera::Viewpoint,
        figures::visible_if,
        materials::{Decal, Filtering, Layer, UnitQuad, paint, smoothstep, texel},
        picture::Crisp,
        sets::SceneSystems,
    },
};

/// The case is long in Z, and slopes on both sides.
const REACH: Vec2 = Vec2::new(0.74, 1.55);
/// Half its width at the top, and its height.
const RIDGE: Vec2 = Vec2::new(0.2, 0.72);
const PLINTH: f32 = 0.16;
const LEVER: [Cut; 3] = [
    cut(0.04, 0.07, 0.0, 1.0),
    cut(0.0, 0.03, 70.0, 1.0),
    cut(0.0, -0.1, 90.0, 0.5),
];
const LEVER_REACH: Vec2 = Vec2::new(0.13, 1.25);
/// In radians.
const LEVER_TILT: f32 = 0.065;
const ROCKING: Duration = Duration::from_millis(110);
const CHANGING_SIDES: Duration = Duration::from_millis(450);
const PANE: Vec2 = Vec2::new(1.26, 0.6);
/// As many as `10:00:00` needs.
const PLACES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DisplayPictures>()
        .add_systems(Startup, spawn_clock)
        .add_systems(
            Update,
            (place_clock, rock_lever, show_time)
                .chain()
                .in_set(SceneSystems::Clock),
        );
}

/// A value on its way between -1 and 1.
#[derive(Debug, Default)]
struct Swing {
    from: f32,
    to: f32,
    started: Duration,
}

impl Swing {
    fn toward(
        &mut self,
        goal: f32,
        length: Duration,
        now: Duration,
        preferences: &Preferences,
    ) -> f32 {
        let at = |swing: &Self| {
            let progress = preferences.speed().progress(now - swing.started);
            swing
                .from
                .lerp(swing.to, progress.div_duration_f32(length).min(1.0))
        };
        if goal != self.to {
            *self = Self {
                from: at(self),
                to: goal,
                started: now,
            };
        }
        if (at(self) - goal).abs() < 1e-4 {
            goal
        } else {
            at(self)
        }
    }
}

#[derive(Component, Default)]
#[require(Transform, Visibility::Hidden)]
struct TableClock(Swing);

#[derive(Component, Default)]
struct Lever(Swing);

/// One character of the display at the end toward -Z or +Z.
#[derive(Component)]
struct Place {
    end: f32,
    index: usize,
}

#[derive(Resource)]
struct DisplayPictures {
    pane: Handle<Decal>,
    shade: Handle<Decal>,
    /// In the order of [`CHARACTERS`].
    figures: Vec<Handle<Decal>>,
}

impl FromWorld for DisplayPictures {
    fn from_world(world: &mut World) -> Self {
        let mut decal = |picture, tint, layer| {
            let picture = world.add_asset(picture);
            world.add_asset(Decal {
                tint,
                picture,
                layer,
            })
        };
        let shade = paint(UVec2::splat(32), Filtering::Cheap, |uv| {
            texel(
                Vec3::ZERO,
                smoothstep(1.0, 0.62, (2.0 * uv - 1.0).abs().powf(3.0).length().cbrt()),
            )
        });
        let ink = LinearRgba::rgb(0.004, 0.006, 0.005);
        Self {
            pane: decal(
                digits::pane(),
                LinearRgba::rgb(0.36, 0.39, 0.3),
                Layer::Paint,
            ),
            shade: decal(shade, LinearRgba::WHITE.with_alpha(0.85), Layer::Shadow),
            figures: (CHARACTERS.chars())
                .map(|character| decal(digits::figure(character), ink, Layer::Mark))
                .collect(),
        }
    }
}

/// In degrees, of the normal from upright.
fn face_slope() -> f32 {
    (RIDGE.y - PLINTH).atan2(REACH.x - RIDGE.x).to_degrees()
}

/// It is made of the pieces' materials, with the grain along it.
fn in_the_log(point: Vec3) -> Vec2 {
    0.5 + 0.3 * Vec2::new(point.x + 0.3 * point.y, point.z)
}

fn case() -> Mesh {
    let ridge = Vec2::new(RIDGE.x, REACH.y - 0.1);
    let rings = [
        (ridge - 0.03, cut(0.0, RIDGE.y + 0.012, 0.0, 1.0)),
        (ridge, cut(0.0, RIDGE.y, face_slope(), 1.0)),
        (
            REACH - Vec2::new(0.0, 0.02),
            cut(0.0, PLINTH, face_slope(), 1.0),
        ),
        (
            REACH + Vec2::new(0.015, 0.0),
            cut(0.0, PLINTH - 0.04, 90.0, 1.0),
        ),
        (REACH, cut(0.0, 0.0, 90.0, 0.4)),
    ];
    let sheets = Sheets::new(1, in_the_log).top(rings[0].0, rings[0].1.height);
    sheets.rings(&rings).into_mesh()
}

fn spawn_clock(
    mut commands: Commands,
    (scene_assets, pictures, quad): (Res<SceneAssets>, Res<DisplayPictures>, Res<UnitQuad>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let lever = Sheets::new(1, in_the_log)
        .top(LEVER_REACH - LEVER[0].inset, LEVER[0].height)
        .moulding(LEVER_REACH, &LEVER);
    let shade =
        Transform::from_xyz(0.0, 0.004, 0.0).with_scale((2.0 * REACH + 0.7).extend(1.0).xzy());
    let mut clock = commands.spawn((
        Name::new("Clock"),
        TableClock::default(),
        children![
            (
                Mesh3d(meshes.add(case())),
                MeshMaterial3d(scene_assets.pieces.black.clone())
            ),
            (quad.with(&pictures.shade), shade),
            (
                Lever::default(),
                Mesh3d(meshes.add(lever.into_mesh())),
                MeshMaterial3d(scene_assets.pieces.white.clone()),
                Transform::from_xyz(0.0, RIDGE.y + 0.04, 0.0),
            ),
        ],
    ));
    clock.with_children(|clock| {
        for end in [-1.0, 1.0] {
            spawn_display(clock, end, &pictures, &quad);
        }
    });
}

/// On the face toward +X, upright for someone at the board.
fn spawn_display(
    clock: &mut RelatedSpawnerCommands<ChildOf>,
    end: f32,
    pictures: &DisplayPictures,
    quad: &UnitQuad,
) {
    let rotation =
        Quat::from_rotation_y(FRAC_PI_2) * Quat::from_rotation_x(face_slope().to_radians());
    let middle = RIDGE
        .midpoint(Vec2::new(REACH.x, PLINTH))
        .extend(end * 0.69);
    let pose =
        Transform::from_translation(middle + rotation * Vec3::Y * 0.006).with_rotation(rotation);
    clock
        .spawn((pose, Visibility::default()))
        .with_children(|display| {
            display.spawn((
                quad.with(&pictures.pane),
                Transform::from_scale(PANE.extend(1.0).xzy()),
            ));
            for index in 0..PLACES {
                display.spawn((
                    Place { end, index },
                    Crisp,
                    quad.with(&default()),
                    Visibility::Hidden,
                ));
            }
        });
}

/// It shrinks away on one side and grows on the other, while the camera goes round.
fn place_clock(
    (time, preferences): (Res<Time<Real>>, Res<Preferences>),
    viewpoint: Res<Viewpoint>,
    clock: Single<(&mut TableClock, &mut Transform, &mut Visibility)>,
    mut activity: ResMut<Activity>,
) {
    let (mut clock, mut pose, mut visibility) = clock.into_inner();
    let goal = viewpoint
        .clock_side()
        .map_or(0.0, |seat| seat.fold_wb(1.0, -1.0));
    // Only a change of sides is worth seeing.
    if goal * clock.0.to == 0.0 {
        clock.0 = Swing {
            from: goal,
            to: goal,
            ..default()
        };
    }
    let side = clock
        .0
        .toward(goal, CHANGING_SIDES, time.elapsed(), &preferences);
    activity.animating |= side != goal;
    visibility.set_if_neq(visible_if(side != 0.0));
    let turn = Quat::from_rotation_y(if side < 0.0 { PI } else { 0.0 });
    pose.set_if_neq(Transform {
        translation: turn * Vec3::new(CLOCK_PLACE.x, TABLE_HEIGHT, CLOCK_PLACE.y),
        rotation: turn * Quat::from_rotation_y(-0.16),
        scale: Vec3::splat(smoothstep(0.0, 1.0, side.abs()).max(0.01)),
    });
}

/// The player at the clock's +Z end.
fn near_player(clock: &Transform) -> Side {
    Side::from_white(clock.translation.x < 0.0)
}

fn rock_lever(
    (time, preferences, rules): (Res<Time<Real>>, Res<Preferences>, Res<Rules>),
    clock: Single<(&TableClock, &Transform), Without<Lever>>,
    lever: Single<(&mut Lever, &mut Transform)>,
    mut activity: ResMut<Activity>,
) {
    let ((clock, place), (mut lever, mut pose)) = (*clock, lever.into_inner());
    if clock.0.to == 0.0 {
        return;
    }
    let goal = rules.live_position().turn().fold_wb(-1.0, 1.0);
    let tilt = lever.0.toward(goal, ROCKING, time.elapsed(), &preferences);
    activity.animating |= tilt != goal;
    let rotation = Quat::from_rotation_x(LEVER_TILT * tilt * near_player(place).fold_wb(1.0, -1.0));
    let rocked = pose.with_rotation(rotation);
    pose.set_if_neq(rocked);
}

type PlaceParts = (
    &'static Place,
    &'static mut Transform,
    &'static mut Visibility,
    &'static mut MeshMaterial3d<Decal>,
);

fn show_time(
    (rules, pictures): (Res<Rules>, Res<DisplayPictures>),
    table_clock: Single<&Transform, With<TableClock>>,
    mut places: Query<PlaceParts, Without<TableClock>>,
) {
    let Some(clock) = rules.clock() else {
        return;
    };
    let width_of = |character: char| if character.is_ascii_digit() { 1.0 } else { 0.4 };
    for (place, mut pose, mut visibility, mut material) in &mut places {
        let face = clock.face(near_player(&table_clock) ^ (place.end < 0.0));
        let character = face.chars().nth(place.index);
        let figure = character.and_then(|it| pictures.figures.get(CHARACTERS.find(it)?));
        visibility.set_if_neq(visible_if(figure.is_some()));
        let Some((character, figure)) = character.zip(figure) else {
            continue;
        };
        let widths = |count: usize| face.chars().take(count).map(width_of).sum::<f32>();
        let unit = 0.86 * PANE.x / widths(PLACES).max(3.8);
        let along = widths(place.index) + (width_of(character) - widths(PLACES)) / 2.0;
        pose.set_if_neq(
            Transform::from_xyz(along * unit, 0.003, 0.0).with_scale(Vec3::new(
                unit,
                1.0,
                0.72 * PANE.y,
            )),
        );
        material.set_if_neq(MeshMaterial3d(figure.clone()));
    }
}
