// Every solid surface: pieces, board and table.
//
// PBR         Bevy's lighting. Without it, the three lamps of `Lighting` are worked out by hand.
// FLAT        A large flat surface, whose hand-written lighting is done per vertex.
// SOFT_SHADOW The key light's shadow spreads with the distance from what casts it.
// REFLECTION  A piece's mirror image, laid on the board.
//
// Variants are shader definitions and never an `if` on a uniform, which leaks memory in Mesa 22's
// software Vulkan.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}

#ifdef PBR
#import bevy_pbr::{mesh_bindings::mesh, pbr_functions, pbr_types}
#endif
#ifdef SOFT_SHADOW
#import arrocco::soft_shadow::key_shadow
#endif

struct Lamp {
    // In seat space: x to the player's right, y up, z toward the player.
    direction: vec3<f32>,
    color: vec3<f32>,
}

struct Lighting {
    key: Lamp,
    fill: Lamp,
    rim: Lamp,
    sky: vec3<f32>,
    ground: vec3<f32>,
}

struct Finish {
    // What the second vertex colour blends toward: the felt of a piece, or the table's backdrop.
    other: vec3<f32>,
    roughness: f32,
    // How strongly the board mirrors a piece, and how far the board reaches.
    mirror: f32,
    board_reach: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lighting: Lighting;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var grain_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    // Red is how open to the light the vertex is, and green how much of `finish.other` it shows.
    @location(5) shade: vec4<f32>,
}

struct Varyings {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
#ifdef PBR
    // At an outline, a pixel's centre lies outside its triangle, where these values run wild.
    @location(1) @interpolate(perspective, centroid) normal: vec3<f32>,
    @location(2) @interpolate(perspective, centroid) shade: vec3<f32>,
    @location(3) world: vec3<f32>,
    @location(4) @interpolate(flat) flags: u32,
#else ifdef FLAT
    @location(1) diffuse: vec3<f32>,
    @location(2) added: vec3<f32>,
#else
    @location(1) normal: vec3<f32>,
    // As the vertex's, with the glow of a hovered piece in blue.
    @location(2) shade: vec3<f32>,
    @location(3) to_eye: vec3<f32>,
#ifdef REFLECTION
    // Where on the board it falls, and how high the mirrored point is.
    @location(4) mirrored: vec3<f32>,
#endif
#endif
}

// The lamps turn with the camera, so that both players see the same light.
fn to_seat_space(direction: vec3<f32>) -> vec3<f32> {
    let right = view.world_from_view[0].xz;
    return vec3(dot(direction.xz, right), direction.y, dot(direction.xz, vec2(-right.y, right.x)));
}

fn diffuse_light(normal: vec3<f32>) -> vec3<f32> {
    return mix(lighting.ground, lighting.sky, 0.5 + 0.5 * normal.y)
        + lighting.key.color * saturate(dot(normal, lighting.key.direction))
        + lighting.fill.color * saturate(dot(normal, lighting.fill.direction))
        + lighting.rim.color * saturate(dot(normal, lighting.rim.direction));
}

// Schlick's stand-in for a power, which costs a software rasteriser far less.
fn lobe(cosine: f32, sharpness: f32) -> f32 {
    let near = saturate(cosine);
    let falloff = near / (sharpness - sharpness * near + near);
    return falloff * falloff;
}

fn satin_light(normal: vec3<f32>, to_eye: vec3<f32>) -> vec3<f32> {
    let facing = dot(normal, to_eye);
    let mirrored = 2.0 * facing * normal - to_eye;
    let gloss = 1.0 - finish.roughness;
    let sharpness = 1.15 / (finish.roughness * finish.roughness);
    let edge = 1.0 - saturate(facing);
    let grazing = edge * edge * edge;
    let highlights = lighting.key.color * lobe(dot(mirrored, lighting.key.direction), sharpness)
        + lighting.fill.color * lobe(dot(mirrored, lighting.fill.direction), sharpness)
        + lighting.rim.color * lobe(dot(mirrored, lighting.rim.direction), sharpness) * (0.5 + 4.0 * grazing);
    return gloss * gloss * (1.25 * highlights + lighting.sky * (0.07 + grazing));
}

// Rolls highlights off softly. All three qualities share it, in place of a tonemapping pass.
fn shoulder(color: vec3<f32>) -> vec3<f32> {
    let excess = max(color - 0.7, vec3(0.0));
    return color - excess * excess / (excess + 0.3);
}

// Darkens a piece toward its outline, which parts it from a piece or square of its own colour, and
// brightens it under the pointer.
fn piece_albedo(wood: vec3<f32>, shade: vec3<f32>, facing: f32) -> vec3<f32> {
    let outline = 0.55 + 0.45 * saturate(1.7 * facing);
    return mix(wood, finish.other, shade.g) * (outline + 0.3 * shade.b) + 0.025 * shade.b * sqrt(wood);
}

@vertex
fn vertex(in: Vertex) -> Varyings {
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    var world = (world_from_local * vec4(in.position, 1.0)).xyz;
    // Nothing is scaled unevenly, so normals need no matrix of their own.
    let normal = normalize((world_from_local * vec4(in.normal, 0.0)).xyz);
    var eye = view.world_position;

    var out: Varyings;
    out.uv = in.uv;
#ifdef REFLECTION
    // The piece as an eye beneath the board would see it, drawn where that sight crosses the board.
    let height = max(world.y, 0.0);
    eye.y = -eye.y;
    world = mix(world, eye, height / (height - eye.y));
    // Lower parts lie a hair higher, so that they hide what is behind them.
    world.y = 0.003 - 0.001 * height;
    out.mirrored = vec3(world.xz, height);
#endif
    out.clip = view.clip_from_world * vec4(world, 1.0);

#ifdef PBR
    out.normal = normal;
    out.shade = vec3(in.shade.rg, f32(mesh_functions::get_tag(in.instance)));
    out.world = world;
    out.flags = mesh[in.instance].flags;
#else ifdef FLAT
    let seat_normal = to_seat_space(normal);
    let lit = in.shade.r * (1.0 - in.shade.g);
    let sheen = satin_light(seat_normal, to_seat_space(normalize(eye - world)));
    out.diffuse = diffuse_light(seat_normal) * lit;
    out.added = 0.22 * sheen * lit + finish.other * in.shade.g;
#else
    out.normal = to_seat_space(normal);
    out.shade = vec3(in.shade.rg, f32(mesh_functions::get_tag(in.instance)));
    out.to_eye = to_seat_space(normalize(eye - world));
#endif
    return out;
}

#ifdef PBR
fn lamp_light(lamp: Lamp, albedo: vec3<f32>, normal: vec3<f32>, mirrored: vec3<f32>) -> vec3<f32> {
    let gloss = 1.0 - finish.roughness;
    let highlight = lobe(dot(mirrored, lamp.direction), 1.15 / (finish.roughness * finish.roughness));
    return lamp.color * (albedo + gloss * gloss * highlight) * saturate(dot(normal, lamp.direction));
}

fn physical_light(in: Varyings, albedo: vec3<f32>) -> vec3<f32> {
    var pbr = pbr_types::pbr_input_new();
    pbr.material.base_color = vec4(albedo, 1.0);
    pbr.material.perceptual_roughness = finish.roughness;
    pbr.flags = in.flags;
    pbr.frag_coord = in.clip;
    pbr.world_position = vec4(in.world, 1.0);
    pbr.world_normal = normalize(in.normal);
    pbr.N = pbr.world_normal;
    pbr.V = normalize(view.world_position - in.world);
#ifdef FLAT
    // A board that glares hides its squares.
    pbr.material.reflectance = vec3(0.3);
#endif
#ifdef STANDARD_MATERIAL_CLEARCOAT
    pbr.material.clearcoat = 0.7 - finish.roughness;
    pbr.material.clearcoat_perceptual_roughness = 0.7 * finish.roughness;
    pbr.clearcoat_N = pbr.N;
#endif
    let openness = in.shade.r;
    pbr.diffuse_occlusion = vec3(openness);
    pbr.specular_occlusion = openness * openness;
    // The fill and the rim cast no shadows, so occlusion has to dim them too.
    var unshaded = vec3(mix(openness, 1.0, 0.4));
#ifdef SOFT_SHADOW
    // Bevy lights it as if in the open, and the key's share of that light is then taken away.
    pbr.flags = 0u;
    let normal = to_seat_space(pbr.N);
    let key_share = lighting.key.color * saturate(dot(normal, lighting.key.direction)) / diffuse_light(normal);
    unshaded *= 1.0 - key_share * key_shadow(in.world, pbr.N, in.clip.xy);
#endif
    var lit = pbr_functions::apply_pbr_lighting(pbr).rgb;
#ifdef WEBGL2
    // WebGL2 has room only for the key.
    let facing = to_seat_space(pbr.N);
    let mirrored = to_seat_space(reflect(-pbr.V, pbr.N));
    lit += lamp_light(lighting.fill, albedo, facing, mirrored) + lamp_light(lighting.rim, albedo, facing, mirrored);
#endif
    return lit * unshaded;
}
#endif

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    // Textures hold square roots, which decode faster than sRGB.
    let texel = textureSampleBias(grain, grain_sampler, in.uv, -0.7).rgb;
    let wood = texel * texel;

#ifdef PBR
#ifdef FLAT
    return vec4(mix(shoulder(physical_light(in, wood)), finish.other, in.shade.g), 1.0);
#else
    let facing = dot(normalize(in.normal), normalize(view.world_position - in.world));
    return vec4(shoulder(physical_light(in, piece_albedo(wood, in.shade, facing))), 1.0);
#endif
#else ifdef FLAT
    return vec4(wood * in.diffuse + in.added, 1.0);
#else
    let normal = normalize(in.normal);
    let albedo = piece_albedo(wood, in.shade, dot(normal, in.to_eye));
    let lit = albedo * diffuse_light(normal) + satin_light(normal, in.to_eye) * in.shade.r;
    let color = shoulder(lit * saturate(in.shade.r));
#ifdef REFLECTION
    let on_board = step(max(abs(in.mirrored.x), abs(in.mirrored.y)), finish.board_reach);
    let fade = exp(-1.4 * in.mirrored.z);
    return vec4(color, finish.mirror * on_board * fade);
#else
    return vec4(color, 1.0);
#endif
#endif
}
