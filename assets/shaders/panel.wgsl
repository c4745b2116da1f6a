// Draws egui's triangles, with the bindings and entry points of bevy_egui's own shader. That one
// leaves linear light and returns to it in every pixel. Here a colour is decoded once, at its vertex.

struct Placement {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

struct Varyings {
    @builtin(position) clip: vec4<f32>,
    // Square roots of linear light, which blend across a soft edge much as sRGB does.
    @location(0) roots: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Varyings {
    let curved = pow((srgb.rgb + 0.055) / 1.055, vec3(2.4));
    let light = select(curved, srgb.rgb / 12.92, srgb.rgb < vec3(0.04045));
    return Varyings(vec4(point * placement.scale + placement.offset, 0.0, 1.0), vec4(sqrt(light), srgb.a), uv);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4<f32> {
    return textureSampleLevel(atlas, atlas_sampler, in.uv, 0.0) * in.roots * vec4(in.roots.rgb, 1.0);
}
