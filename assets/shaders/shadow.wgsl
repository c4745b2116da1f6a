// The key light's shadow. The lamp strays from sample to sample, so at rest its shadows add up to
// soft ones.
//
// SOFT_SHADOWS They are soft in a single frame too: sharp where a piece meets the board, and softer
//              the higher the part that casts them. Bevy's own search too widely for a scene of this
//              size, and are noisy without temporal anti-aliasing.

#define_import_path arrocco::shadow

#import bevy_pbr::mesh_view_bindings::{
    directional_shadow_textures, directional_shadow_textures_comparison_sampler, lights
}

// The blur's radius, in squares, for each square between the caster and its shadow.
const SPREAD = 0.06;
const SHARPEST = 0.016;
const SOFTEST = 0.15;
const SEARCH_TAPS = 12;
#ifdef SOFT_SHADOWS
const FILTER_TAPS = 24;
#else
const FILTER_TAPS = 3;
#endif
// In squares, along the light: a king's head.
const FARTHEST_CASTER = 2.2;
const GOLDEN_ANGLE = 2.39996;

fn to_shadow_map(point: vec4<f32>) -> vec3<f32> {
    let clip = lights.directional_lights[0].cascades[0].clip_from_world * point;
    return clip.xyz * vec3(0.5, -0.5, 1.0) + vec3(0.5, 0.5, 0.0) * point.w;
}

// Points that fill the unit disc evenly.
fn spiral(index: i32, count: i32, turn: f32) -> vec2<f32> {
    let angle = f32(index) * GOLDEN_ANGLE + turn;
    return sqrt((f32(index) + 0.5) / f32(count)) * vec2(cos(angle), sin(angle));
}

fn is_lit(tap: vec3<f32>) -> f32 {
    return textureSampleCompareLevel(
        directional_shadow_textures,
        directional_shadow_textures_comparison_sampler,
        tap.xy,
#ifndef NO_ARRAY_TEXTURES_SUPPORT
        0,
#endif
        tap.z
    );
}

// From zero in full shadow to one in the light.
fn key_light(world: vec3<f32>, normal: vec3<f32>, pixel: vec2<f32>) -> f32 {
    // The taps lie in the surface's own plane, so that it does not shade itself.
    let centre = to_shadow_map(vec4(world + 0.022 * normal, 1.0));
    let tangent = normalize(cross(normal, vec3(0.6, 0.3, 0.74)));
    let plane = mat2x3(to_shadow_map(vec4(tangent, 0.0)), to_shadow_map(vec4(cross(normal, tangent), 0.0)));
    // A different turn for neighbouring pixels trades banding for fine grain.
    let to_lamp = lights.directional_lights[0].direction_to_light;
    let turn = 6.28318 * fract(dot(pixel, vec2(0.7548777, 0.5698403)) + 997.0 * to_lamp.x);

#ifdef SOFT_SHADOWS
    let depth_per_square = to_shadow_map(vec4(to_lamp, 0.0)).z;
    let texels = vec2<f32>(textureDimensions(directional_shadow_textures));
    var casters = 0.0;
    var distances = 0.0;
    for (var index = 0; index < SEARCH_TAPS; index++) {
        let tap = centre + plane * spiral(index, SEARCH_TAPS, turn) * SOFTEST;
#ifdef NO_ARRAY_TEXTURES_SUPPORT
        // WebGL2 can only compare depths. Each tap asks about another distance, and the share of
        // those that the caster exceeds stands for its own.
        let asked = FARTHEST_CASTER * fract(f32(index) * 0.618034 + turn);
        casters += 1.0 - is_lit(tap);
        distances += FARTHEST_CASTER * (1.0 - is_lit(tap + vec3(0.0, 0.0, asked * depth_per_square)));
#else
        let texel = vec2<i32>(clamp(tap.xy * texels, vec2(0.0), texels - 1.0));
        let gap = (textureLoad(directional_shadow_textures, texel, 0, 0) - tap.z) / depth_per_square;
        casters += step(0.0, gap);
        distances += max(gap, 0.0);
#endif
    }
    let radius = min(SHARPEST + SPREAD * distances / max(casters, 1.0), SOFTEST);
#else
    let radius = SHARPEST;
#endif

    var lit = 0.0;
    for (var index = 0; index < FILTER_TAPS; index++) {
        lit += is_lit(centre + plane * spiral(index, FILTER_TAPS, turn) * radius);
    }
    return lit / f32(FILTER_TAPS);
}
