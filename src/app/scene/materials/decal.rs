//! The material of flat, unlit pictures on the board. Its shader is `decal.wgsl`.

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use super::embed::embed;

const SHADER: &str = "embedded://arrocco/shaders/decal.wgsl";
/// Just clear of the surface beneath, and too little to be seen.
pub const DECAL_LIFT: Vec3 = Vec3::new(0.0, 0.004, 0.0);
/// More than the depth of the whole scene, so that layers sort before distances do.
const LAYER_SPACING: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    embed(
        app,
        SHADER,
        include_bytes!("../../../../assets/shaders/decal.wgsl"),
    );
    app.add_plugins(MaterialPlugin::<Decal>::default())
        .init_resource::<UnitQuad>();
}

/// From the bottom up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Room,
    /// Tints of whole squares, and the coordinates.
    Paint,
    Shadow,
    /// Rings, which must not hide a dot or a star.
    Drawing,
    Mark,
    Figurine,
    /// This and the next show through whatever stands in front of them.
    Arrow,
    OnTop,
}

#[derive(Asset, TypePath, AsBindGroup, Debug, Clone)]
#[bind_group_data(IgnoresDepth)]
pub struct Decal {
    #[uniform(0)]
    pub tint: LinearRgba,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Handle<Image>,
    pub layer: Layer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct IgnoresDepth(bool);

impl From<&Decal> for IgnoresDepth {
    fn from(decal: &Decal) -> Self {
        Self(matches!(decal.layer, Layer::Arrow | Layer::OnTop))
    }
}

impl Material for Decal {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn depth_bias(&self) -> f32 {
        f32::from(self.layer as u8) * LAYER_SPACING
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data.0
            && let Some(depth) = &mut descriptor.depth_stencil
        {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }
}

/// One square, lying flat, whose picture is upright for White.
#[derive(Resource)]
pub struct UnitQuad(Handle<Mesh>);

impl UnitQuad {
    pub fn with(&self, decal: &Handle<Decal>) -> impl Bundle {
        (Mesh3d(self.0.clone()), MeshMaterial3d(decal.clone()))
    }
}

impl FromWorld for UnitQuad {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Plane3d::new(Vec3::Y, Vec2::splat(0.5))))
    }
}
