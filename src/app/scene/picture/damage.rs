//! Finds the part of the picture that this frame's changes touch.

use bevy::{
    camera::primitives::Aabb,
    ecs::{entity::EntityHashMap, system::SystemParam},
    mesh::MeshTag,
    prelude::*,
};

use crate::{
    app::{
        platform::Blur,
        scene::{materials::Decal, scenery::Scenery},
    },
    storage::Quality,
};

/// In pixels: room for a sample's jitter.
const MARGIN: f32 = 2.0;

/// On a decal that changes by itself and is smooth at once, so it is not worth more samples.
#[derive(Component)]
pub struct Crisp;

/// In physical pixels.
#[derive(Debug, Default, Clone, Copy)]
pub struct Damage {
    pub area: Option<URect>,
    /// The part of it that more samples would improve.
    pub rough: Option<URect>,
}

pub fn union(a: Option<URect>, b: Option<URect>) -> Option<URect> {
    a.into_iter().chain(b).reduce(|a, b| a.union(b))
}

type Altered = Or<(
    Changed<GlobalTransform>,
    Changed<InheritedVisibility>,
    Changed<Mesh3d>,
    Changed<MeshTag>,
    Changed<MeshMaterial3d<Decal>>,
)>;

type Parts = (
    Entity,
    &'static GlobalTransform,
    &'static InheritedVisibility,
    &'static Aabb,
    Has<MeshMaterial3d<Decal>>,
    Has<Crisp>,
);

#[derive(SystemParam)]
pub struct Changes<'w, 's> {
    altered: Query<'w, 's, Parts, (With<Mesh3d>, Altered)>,
    removed: RemovedComponents<'w, 's, Mesh3d>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform, Has<Blur>)>,
    scenery: Option<Res<'w, Scenery>>,
    /// Where each visible mesh was when it last changed.
    boxes: Local<'s, EntityHashMap<[Vec3; 8]>>,
    last_view: Local<'s, (Mat4, UVec2)>,
}

impl Changes<'_, '_> {
    pub fn whole(&self) -> URect {
        URect::from_corners(
            UVec2::ZERO,
            self.camera.0.physical_target_size().unwrap_or_default(),
        )
    }

    pub fn damage(&mut self) -> Damage {
        let ((camera, eye, has_blur), whole) = (*self.camera, self.whole());
        let view = (
            camera.clip_from_view() * Mat4::from(eye.affine().inverse()),
            whole.max,
        );
        let mut reaches_all = std::mem::replace(&mut *self.last_view, view) != view;
        let has_shadow_map = self
            .scenery
            .as_ref()
            .is_some_and(|it| it.quality > Quality::Low);

        let mut damage = Damage::default();
        let mut add = |corners: [Vec3; 8], is_crisp: bool| {
            let area = pixels_around(corners, view.0, whole);
            damage.area = union(damage.area, area);
            damage.rough = union(damage.rough, area.filter(|_| !is_crisp));
        };
        for entity in self.removed.read() {
            self.boxes.remove(&entity).inspect(|&old| add(old, false));
        }
        for (entity, pose, visibility, bounds, is_decal, is_crisp) in &self.altered {
            let old = self.boxes.remove(&entity);
            let new = visibility.get().then(|| corners_of(bounds, pose));
            self.boxes.extend(new.map(|new| (entity, new)));
            // Its shadow and its reflection lie outside its box.
            reaches_all |= has_shadow_map && !is_decal && old != new;
            old.into_iter()
                .chain(new)
                .for_each(|corners| add(corners, is_crisp));
        }
        // A blur needs the depth of the whole picture.
        if reaches_all || has_blur && damage.area.is_some() {
            (damage.area, damage.rough) = (Some(whole), Some(whole));
        }
        damage
    }
}

fn corners_of(bounds: &Aabb, pose: &GlobalTransform) -> [Vec3; 8] {
    std::array::from_fn(|bits| {
        let is_far = BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0);
        pose.transform_point(Vec3::select(
            is_far,
            bounds.max().into(),
            bounds.min().into(),
        ))
    })
}

fn pixels_around(corners: [Vec3; 8], clip_from_world: Mat4, whole: URect) -> Option<URect> {
    let mut around = Rect::EMPTY;
    for clip in corners.map(|corner| clip_from_world * corner.extend(1.0)) {
        if clip.w <= 0.0 {
            return Some(whole);
        }
        let share = 0.5 + Vec2::new(0.5, -0.5) * clip.xy() / clip.w;
        around = around.union_point(share * whole.size().as_vec2());
    }
    let pixels = around.inflate(MARGIN).intersect(whole.as_rect()).as_urect();
    (!pixels.is_empty()).then_some(pixels)
}
