//! The key light, as Bevy knows it. It is there only for its shadow map.

use bevy::{
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, cluster::GlobalClusterSettings},
    prelude::*,
};

use crate::{
    app::scene::{camera::Viewpoint, scenery::Scenery, sets::SceneSystems},
    storage::Quality,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GlobalAmbientLight::NONE)
        .add_systems(Startup, skip_gpu_clustering)
        .add_systems(
            Update,
            (
                hang_lamp.run_if(resource_exists_and_changed::<Scenery>),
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

#[derive(Component)]
pub struct Lamp;

fn hang_lamp(mut commands: Commands, scenery: Res<Scenery>, old: Query<Entity, With<Lamp>>) {
    old.iter().for_each(|lamp| commands.entity(lamp).despawn());
    if scenery.quality > Quality::Low {
        commands.spawn((
            Name::new("Lamp"),
            Lamp,
            DirectionalLight {
                shadow_maps_enabled: true,
                ..default()
            },
            Transform::default().looking_to(-scenery.theme.light.to_key(), Vec3::Y),
        ));
    }
}

/// One cascade, around the board. A close shot can be at one end of it and see the other.
fn aim_shadows(viewpoint: Res<Viewpoint>, lamp: Single<(Ref<Lamp>, &mut CascadeShadowConfig)>) {
    let (lamp, mut cascades) = lamp.into_inner();
    if lamp.is_added() || viewpoint.is_changed() {
        let to_middle = viewpoint.depth_of(Vec3::ZERO);
        *cascades = CascadeShadowConfigBuilder {
            num_cascades: 1,
            minimum_distance: (to_middle - 8.0).max(0.1),
            maximum_distance: to_middle.max(0.0) + 9.0,
            ..default()
        }
        .build();
    }
}
