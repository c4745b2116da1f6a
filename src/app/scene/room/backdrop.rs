//! The room as the camera sees it: a band around the horizon, far away and out of focus. Below the
//! band is the clear colour, which costs a software rasteriser nothing.

use bevy::{
    asset::RenderAssetUsages,
    light::NotShadowCaster,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::panorama::Panorama;
use crate::app::scene::{
    camera::Viewpoint,
    materials::{Decal, Filtering, Layer, scatter, smoothstep, texel, with_mipmaps},
    scenery::Scenery,
    sets::SceneSystems,
    theme::{Theme, direction_of},
};

/// In degrees, above the horizon and below it.
const REACH: f32 = 33.75;
const BLUR: f32 = 0.72;
/// In texels.
const WIDTH: u32 = 2048;
/// In squares.
const DISTANCE: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backdrop)
        .add_systems(Update, paint_backdrop.in_set(SceneSystems::Room));
}

/// With what it was painted for.
#[derive(Component)]
struct Backdrop(Option<&'static Theme>);

fn spawn_backdrop(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    const GRID: UVec2 = UVec2::new(48, 8);
    let corner = |index: u32| UVec2::new(index % (GRID.x + 1), index / (GRID.x + 1));
    let uvs: Vec<_> = (0..(GRID + 1).element_product())
        .map(|index| corner(index).as_vec2() / GRID.as_vec2())
        .collect();
    let place = |uv: &Vec2| DISTANCE * direction_of((*uv - 0.5) * Vec2::new(360.0, -2.0 * REACH));
    let quads = (0..uvs.len() as u32).filter(|&index| corner(index).cmplt(GRID).all());
    let indices = quads.flat_map(|above| {
        let below = above + GRID.x + 1;
        [above, below, above + 1, above + 1, below, below + 1]
    });
    let mesh = Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(
        Mesh::ATTRIBUTE_POSITION,
        uvs.iter().map(place).collect::<Vec<_>>(),
    )
    .with_inserted_indices(Indices::U32(indices.collect()))
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs);
    commands.spawn((
        Name::new("Room"),
        Backdrop(None),
        Mesh3d(meshes.add(mesh)),
        MeshMaterial3d::<Decal>::default(),
        NotShadowCaster,
    ));
}

/// The play camera looks down at the table, so the start does not wait for this.
fn paint_backdrop(
    scenery: If<Res<Scenery>>,
    viewpoint: Res<Viewpoint>,
    backdrop: Single<(&mut Backdrop, &mut MeshMaterial3d<Decal>)>,
    mut images: ResMut<Assets<Image>>,
    mut decals: ResMut<Assets<Decal>>,
) {
    let (mut painted, mut material) = backdrop.into_inner();
    let wanted = Some(scenery.theme);
    if painted.0 != wanted && viewpoint.is_bound_for_the_room() {
        painted.0 = wanted;
        material.0 = decals.add(Decal {
            tint: LinearRgba::WHITE,
            picture: images.add(picture(scenery.theme)),
            layer: Layer::Room,
        });
    } else if painted.0.take_if(|old| Some(*old) != wanted).is_some() {
        material.0 = default();
    }
}

fn picture(theme: &Theme) -> Image {
    let room = Panorama::of(theme, WIDTH, REACH).out_of_focus(BLUR);
    let texels = (0..).zip(&room.texels).map(|(index, &light)| {
        let cell = UVec2::new(index % WIDTH, index / WIDTH).as_ivec2();
        let opacity = smoothstep(REACH, REACH - 10.0, room.angles_of(cell).y.abs());
        // It is seen much enlarged, where a dark wall would show bands.
        let dither = (scatter(cell) - 0.5) / 255.0;
        let shown =
            (light / (1.0 + light * light).map(f32::sqrt)).map(|it| (it.sqrt() + dither).powi(2));
        texel(shown, opacity)
    });
    with_mipmaps(room.size, Filtering::Cheap, texels.collect())
}
