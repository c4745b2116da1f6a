// An unlit picture that lies on the board: a shadow, a mark, a letter or a figurine.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> tint: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(2) uv: vec2<f32>,
}

struct Varyings {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) opacity: f32,
}

@vertex
fn vertex(in: Vertex) -> Varyings {
    let world = mesh_functions::get_world_from_local(in.instance) * vec4(in.position, 1.0);
    // The mesh's tag is how far it has faded, in percent.
    let opacity = 1.0 - 0.01 * f32(mesh_functions::get_tag(in.instance));
    return Varyings(view.clip_from_world * world, in.uv, opacity);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let texel = textureSampleBias(picture, picture_sampler, in.uv, -0.5);
    return tint * vec4(texel.rgb * texel.rgb, texel.a * in.opacity);
}
