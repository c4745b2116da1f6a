//! A warm key, a cool fill and a rim, which turn with the camera so that both players see the
//! same light. The cheap shader and Bevy's lights are both set from [`LIGHTING`].

use std::f32::consts::PI;

use bevy::{
    asset::RenderAssetUsages,
    camera::Exposure,
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, cluster::GlobalClusterSettings},
    pbr::MAX_DIRECTIONAL_LIGHTS,
    prelude::*,
    render::render_resource::{
        Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
    },
};

use super::{
    camera::Viewpoint,
    lighting::{LIGHTING, Lamp},
    scenery::Scenery,
    sets::SceneSystems,
};
use crate::storage::Quality;

/// The brightest that the environment map's eight bits must hold.
const ENVIRONMENT_RANGE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GlobalAmbientLight::NONE)
        .add_systems(Startup, skip_gpu_clustering)
        .add_systems(
            Update,
            (
                rig_lamps.run_if(resource_exists_and_changed::<Scenery>),
                turn_lamps,
                aim_shadows,
            )
                .chain()
                .in_set(SceneSystems::Light),
        );
}

/// There are no point lights to sort into clusters, and Bevy's compute pass fails on none.
fn skip_gpu_clustering(mut clusters: ResMut<GlobalClusterSettings>) {
    clusters.gpu_clustering = None;
}

/// The parent of the lamps.
#[derive(Component)]
#[require(Transform, Visibility)]
struct LampRig;

fn rig_lamps(
    mut commands: Commands,
    scenery: Res<Scenery>,
    old_rigs: Query<Entity, With<LampRig>>,
    camera: Single<Entity, With<Camera3d>>,
    mut images: ResMut<Assets<Image>>,
) {
    old_rigs
        .iter()
        .for_each(|rig| commands.entity(rig).despawn());
    if scenery.quality == Quality::Low {
        commands.entity(*camera).remove::<EnvironmentMapLight>();
        return;
    }
    let per_unit = Exposure::default().exposure().recip();
    let lamp = |lamp: Lamp| {
        let light = DirectionalLight {
            color: LinearRgba::from_vec3(lamp.color).into(),
            illuminance: PI * per_unit,
            ..default()
        };
        (
            light,
            Transform::default().looking_to(-lamp.direction, Vec3::Y),
        )
    };
    let (mut key, key_pose) = lamp(LIGHTING.key);
    key.shadow_maps_enabled = true;
    let mut rig = commands.spawn((Name::new("Lamps"), LampRig, children![(key, key_pose)]));
    // WebGL2 has room for only one, and there the shader adds the others.
    if MAX_DIRECTIONAL_LIGHTS > 1 {
        rig.with_child(lamp(LIGHTING.fill))
            .with_child(lamp(LIGHTING.rim));
    }
    commands.entity(*camera).insert(EnvironmentMapLight {
        diffuse_map: images.add(cubemap(8, 1, |direction, _| room(direction))),
        specular_map: images.add(cubemap(64, 7, room_with_window)),
        intensity: ENVIRONMENT_RANGE * per_unit,
        ..default()
    });
}

fn turn_lamps(
    viewpoint: Res<Viewpoint>,
    rig: Single<&mut Transform, With<LampRig>>,
    mut environment: Single<&mut EnvironmentMapLight>,
) {
    let heading = viewpoint.heading();
    rig.into_inner()
        .set_if_neq(Transform::from_rotation(heading));
    environment.rotation = heading;
}

/// One cascade, around the board. A close shot can be at one end of it and see the other.
fn aim_shadows(
    viewpoint: Res<Viewpoint>,
    mut lamps: Query<(Ref<DirectionalLight>, &mut CascadeShadowConfig)>,
) {
    let distance = viewpoint.distance();
    for (_, mut cascades) in lamps
        .iter_mut()
        .filter(|(lamp, _)| lamp.is_added() || viewpoint.is_changed())
    {
        *cascades = CascadeShadowConfigBuilder {
            num_cascades: 1,
            minimum_distance: distance - 8.0,
            maximum_distance: (distance + 8.0).max(25.0),
            ..default()
        }
        .build();
    }
}

fn room(direction: Vec3) -> Vec3 {
    LIGHTING.ground.lerp(LIGHTING.sky, 0.5 + 0.5 * direction.y)
}

/// The key as a broad window, for varnish to mirror. It spreads and dims as `blur` goes to one.
fn room_with_window(direction: Vec3, blur: f32) -> Vec3 {
    let spread = 0.05 + blur * blur;
    let off_axis = (1.0 - direction.dot(LIGHTING.key.direction)) / spread;
    room(direction) + LIGHTING.key.color * (0.2 / spread) * (-off_axis * off_axis).exp()
}

fn cubemap(side: u32, levels: u32, radiance: impl Fn(Vec3, f32) -> Vec3) -> Image {
    // Each face's direction, right and down. Cubemaps are left-handed, so Z is turned round.
    const FACES: [[Vec3; 3]; 6] = [
        [Vec3::X, Vec3::Z, Vec3::NEG_Y],
        [Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y],
        [Vec3::Y, Vec3::X, Vec3::NEG_Z],
        [Vec3::NEG_Y, Vec3::X, Vec3::Z],
        [Vec3::NEG_Z, Vec3::X, Vec3::NEG_Y],
        [Vec3::Z, Vec3::NEG_X, Vec3::NEG_Y],
    ];
    let mut bytes = Vec::new();
    for [forward, right, down] in FACES {
        for level in 0..levels {
            let side = side >> level;
            let offset = |index: u32| (2.0 * index as f32 + 1.0) / side as f32 - 1.0;
            for index in 0..side * side {
                let direction =
                    forward + right * offset(index % side) + down * offset(index / side);
                let color = radiance(direction.normalize(), level as f32 / levels as f32);
                bytes.extend(
                    Srgba::from(LinearRgba::from_vec3(color / ENVIRONMENT_RANGE)).to_u8_array(),
                );
            }
        }
    }
    let extent = Extent3d {
        width: side,
        height: side,
        depth_or_array_layers: 6,
    };
    let mut image = Image::new_uninit(
        extent,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.data = Some(bytes);
    image.texture_descriptor.mip_level_count = levels;
    image.texture_view_descriptor = Some(TextureViewDescriptor {
        dimension: Some(TextureViewDimension::Cube),
        ..default()
    });
    image
}
