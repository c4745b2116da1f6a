//! The one material of pieces, board and table, at every quality. Its shader is `surface.wgsl`.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, Face, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use super::embed::embed;

const SHADER: &str = "embedded://arrocco/shaders/surface.wgsl";

pub(super) fn plugin(app: &mut App) {
    embed(
        app,
        SHADER,
        include_bytes!("../../../../assets/shaders/surface.wgsl"),
    );
    let library = "embedded://arrocco/shaders/shadow.wgsl";
    embed(
        app,
        library,
        include_bytes!("../../../../assets/shaders/shadow.wgsl"),
    );
    let library = app.world().load_asset(library);
    app.insert_resource(ShaderLibrary { _loaded: library })
        .add_plugins(MaterialPlugin::<Surface>::default());
}

/// Keeps what the shader imports loaded.
#[derive(Resource)]
struct ShaderLibrary {
    _loaded: Handle<Shader>,
}

#[derive(Asset, TypePath, AsBindGroup, Debug, Clone)]
#[bind_group_data(Variant)]
pub struct Surface {
    #[uniform(0)]
    pub lighting: Lighting,
    #[uniform(1)]
    pub finish: FinishUniform,
    #[texture(2)]
    #[sampler(3)]
    pub grain: Handle<Image>,
    #[texture(4)]
    #[sampler(5)]
    pub room: Handle<Image>,
    pub variant: Variant,
}

/// The fields are explained in the shader.
#[derive(ShaderType, Debug, Clone, Copy)]
pub struct Lighting {
    pub to_key: Vec3,
    pub key: Vec3,
    pub ambient: [Vec4; 6],
    pub fill: Vec3,
    pub rim: Vec3,
    pub pool: Vec3,
}

/// The fields are explained in the shader.
#[derive(ShaderType, Debug, Clone)]
pub struct FinishUniform {
    pub felt: Vec3,
    pub roughness: f32,
    pub varnish: f32,
    pub mirror: f32,
    pub board_reach: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    Piece(Shadows),
    Flat(Shadows),
    Reflection,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shadows {
    /// Decals stand in for them.
    Painted,
    /// From a shadow map. They soften as samples add up.
    Mapped,
    /// Soft even in a single sample.
    Soft,
}

impl From<&Surface> for Variant {
    fn from(surface: &Surface) -> Self {
        surface.variant
    }
}

impl Variant {
    fn shader_definitions(self) -> Vec<&'static str> {
        let (kind, shadows): (&[_], _) = match self {
            Self::Piece(shadows) => (&[], shadows),
            Self::Flat(Shadows::Painted) => (&["FLAT", "PER_VERTEX"], Shadows::Painted),
            Self::Flat(shadows) => (&["FLAT"], shadows),
            Self::Reflection => (&["REFLECTION"], Shadows::Painted),
        };
        let shadows: &[_] = match shadows {
            Shadows::Painted => &[],
            Shadows::Mapped => &["SHADOWS"],
            Shadows::Soft => &["SHADOWS", "SOFT_SHADOWS"],
        };
        [kind, shadows].concat()
    }
}

impl Material for Surface {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.variant {
            Variant::Reflection => AlphaMode::Blend,
            Variant::Piece(_) | Variant::Flat(_) => AlphaMode::Opaque,
        }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let variant = key.bind_group_data;
        for definition in variant.shader_definitions() {
            descriptor.vertex.shader_defs.push(definition.into());
            if let Some(fragment) = &mut descriptor.fragment {
                fragment.shader_defs.push(definition.into());
            }
        }
        if variant == Variant::Reflection {
            // A mirror turns the triangles over.
            descriptor.primitive.cull_mode = Some(Face::Front);
            // Although it is translucent, its near parts must hide its far ones.
            if let Some(depth) = &mut descriptor.depth_stencil {
                depth.depth_write_enabled = Some(true);
            }
        }
        Ok(())
    }
}

/// A vertex as the shader wants it.
#[derive(Debug, Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// One in the open, and less where little light reaches.
    pub openness: f32,
    /// One on felt.
    pub felt: f32,
}

pub fn mesh(vertices: &[Vertex], indices: Vec<u32>) -> Mesh {
    fn column<T>(vertices: &[Vertex], field: impl Fn(&Vertex) -> T) -> Vec<T> {
        vertices.iter().map(field).collect()
    }
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, column(vertices, |v| v.position))
    .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, column(vertices, |v| v.normal))
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, column(vertices, |v| v.uv))
    .with_inserted_attribute(
        Mesh::ATTRIBUTE_COLOR,
        column(vertices, |v| [v.openness, v.felt, 0.0, 1.0]),
    )
    .with_inserted_indices(Indices::U32(indices))
}
