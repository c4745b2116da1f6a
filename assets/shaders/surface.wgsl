// Every solid surface, lit by the place's key light and by its room.
//
// FLAT        The board, the table and what is made of their wood. Anything else is a piece.
// SHADOWS     The key light has a shadow map.
// PER_VERTEX  A flat surface with none, which can be lit at its vertices.
// REFLECTION  A piece's mirror image, laid on the board.
//
// Variants are shader definitions and never an `if` on a uniform, which leaks memory in Mesa 22's
// software Vulkan.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}
#ifdef SHADOWS
#import arrocco::shadow::key_light
#endif

struct Lighting {
    to_key: vec3<f32>,
    key: vec3<f32>,
    // What the room and the table shed on a surface that faces +X, +Y, +Z, -X, -Y and -Z.
    ambient: array<vec4<f32>, 6>,
    // From the camera, so that no view is of the dark side.
    fill: vec3<f32>,
    rim: vec3<f32>,
    // The radii between which the light falls off, and the share that is left.
    pool: vec3<f32>,
}

struct Finish {
    felt: vec3<f32>,
    roughness: f32,
    // How much of the room the varnish shows.
    varnish: f32,
    // How strongly the board mirrors a piece, and how far the board reaches.
    mirror: f32,
    board_reach: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lighting: Lighting;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var grain_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var room: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var room_sampler: sampler;

// As in `room/reflection.rs`.
const ROOM_RANGE = 48.0;
const ROOM_LEVELS = 5.0;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    // Red is how open to the light the vertex is, and green how much felt it shows.
    @location(5) shade: vec4<f32>,
}

struct Varyings {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
#ifdef PER_VERTEX
    @location(1) diffuse: vec3<f32>,
    @location(2) added: vec3<f32>,
#else
    @location(1) normal: vec3<f32>,
    // As the vertex's, then the glow of a hovered piece, and the share of the light.
    @location(2) shade: vec4<f32>,
    @location(3) ambient: vec3<f32>,
    @location(4) to_eye: vec3<f32>,
#ifdef SHADOWS
    @location(5) world: vec3<f32>,
#endif
#ifdef REFLECTION
    // Where on the board it falls, and how high the mirrored point is.
    @location(5) mirrored: vec3<f32>,
#endif
#endif
}

fn ambient_light(normal: vec3<f32>) -> vec3<f32> {
    let toward = max(normal, vec3(0.0)) * normal;
    let away = min(normal, vec3(0.0)) * normal;
    return toward.x * lighting.ambient[0].rgb + toward.y * lighting.ambient[1].rgb
        + toward.z * lighting.ambient[2].rgb + away.x * lighting.ambient[3].rgb
        + away.y * lighting.ambient[4].rgb + away.z * lighting.ambient[5].rgb;
}

fn pool_of_light(world: vec3<f32>) -> f32 {
    let left = 1.0 - smoothstep(lighting.pool.x, lighting.pool.y, length(world.xz));
    return mix(lighting.pool.z, 1.0, left * left);
}

// What a varnish shows of the room, which is more at a grazing angle.
fn mirrored_room(normal: vec3<f32>, to_eye: vec3<f32>, roughness: f32) -> vec3<f32> {
    let facing = dot(normal, to_eye);
    let mirrored = 2.0 * facing * normal - to_eye;
    let on_map = 0.5 + mirrored.xz * inverseSqrt(8.0 * max(1.0 + mirrored.y, 0.001));
    let roots = textureSampleLevel(room, room_sampler, on_map, roughness * ROOM_LEVELS).rgb;
    let squares = roots * roots;
    let edge = 1.0 - saturate(facing);
    let grazing = edge * edge * edge * edge * (1.0 - roughness);
    return squares * squares * ROOM_RANGE * finish.varnish * (0.04 + 0.3 * grazing);
}

// The broad sheen of the wood beneath the varnish. It is Schlick's stand-in for a power, which
// costs a software rasteriser far less.
fn satin(normal: vec3<f32>, to_eye: vec3<f32>) -> f32 {
    let near = saturate(dot(reflect(-to_eye, normal), lighting.to_key));
    let falloff = near / (4.5 - 3.5 * near);
    return 0.075 * falloff * falloff;
}

// Rolls highlights off softly, in place of a tonemapping pass.
fn shoulder(color: vec3<f32>) -> vec3<f32> {
    let excess = max(color - 0.62, vec3(0.0));
    return color - excess * excess / (excess + 0.38);
}

// From above, the lamp's glare would hide the squares.
fn flat_sheen(normal: vec3<f32>, to_eye: vec3<f32>, roughness: f32) -> vec3<f32> {
    let edge = 1.0 - saturate(dot(normal, to_eye));
    let mirrored = mirrored_room(normal, to_eye, roughness);
    return mirrored / (1.0 + mirrored.g / (0.008 + 0.3 * edge * edge * edge));
}

fn flat_diffuse(normal: vec3<f32>, ambient: vec3<f32>, key: f32) -> vec3<f32> {
    return ambient + lighting.key * key * saturate(dot(normal, lighting.to_key));
}

@vertex
fn vertex(in: Vertex) -> Varyings {
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    var world = (world_from_local * vec4(in.position, 1.0)).xyz;
    // Nothing is scaled unevenly, so normals need no matrix of their own.
    let normal = normalize((world_from_local * vec4(in.normal, 0.0)).xyz);
    let pool = pool_of_light(world);
    var to_eye = view.world_position - world;

    var out: Varyings;
#ifdef REFLECTION
    // The piece as an eye beneath the board would see it, drawn where that sight crosses the board.
    // It strays with each sample's place in the pixel, which adds up to a blur.
    let plain = view.unjittered_clip_from_world * vec4(world, 1.0);
    let stray = (view.clip_from_world * vec4(world, 1.0) - plain).xy / plain.w * view.viewport.zw;
    let height = max(world.y, 0.0);
    let eye = view.world_position * vec3(1.0, -1.0, 1.0);
    to_eye = eye - world;
    world = mix(world, eye, height / (height - eye.y)) + 0.07 * height * stray.xxy;
    // Lower parts lie a hair higher, so that they hide what is behind them.
    world.y = 0.003 - 0.001 * height;
    out.mirrored = vec3(world.xz, height);
#endif
    out.clip = view.clip_from_world * vec4(world, 1.0);

#ifdef PER_VERTEX
    let diffuse = flat_diffuse(normal, ambient_light(normal), 1.0) * pool * in.shade.r;
    let mirrored = flat_sheen(normal, normalize(to_eye), 0.8) * pool * in.shade.r;
    out.uv = in.uv;
    out.diffuse = diffuse * (1.0 - in.shade.g);
    out.added = mix(mirrored, diffuse * finish.felt, in.shade.g);
#else
    // The tag's lowest bit is the hover. The rest says where in the log a piece was cut.
    let tag = mesh_functions::get_tag(in.instance);
    out.uv = in.uv + 0.3 * fract(f32(tag >> 1u) * vec2(0.755, 0.57));
    out.normal = normal;
#ifdef FLAT
    let light = pool;
#else
    // A base has less light than a head, so a head stands out from the base behind it. From a low
    // camera no head is seen against a base.
    let underfoot = (1.0 - smoothstep(0.1, 0.75, in.position.y)) * abs(normalize(to_eye).y);
    let light = mix(pool, 1.0, 0.65) * (1.0 - 0.3 * underfoot);
#endif
    out.shade = vec4(in.shade.rg, f32(tag & 1u), light);
    out.ambient = ambient_light(normal);
    out.to_eye = normalize(to_eye);
#ifdef SHADOWS
    out.world = world;
#endif
#endif
    return out;
}

#ifndef FLAT
fn piece_color(in: Varyings, wood: vec4<f32>, normal: vec3<f32>, key: f32) -> vec3<f32> {
    let open = saturate(in.shade.r);
    let facing = saturate(dot(normal, in.to_eye));
    let edge = 1.0 - facing;
    let albedo = mix(wood.rgb, finish.felt, in.shade.g);

    // Light sinks a little into the material, so it wraps round and deepens its colour in the shade.
    let toward = saturate(0.85 * dot(normal, lighting.to_key) + 0.15);
    let lit = toward * (0.8 + 0.25 * toward);
    // A camera that is low, or that faces the lamp, sees more of the dark side.
    let fill = lighting.fill * (1.75 - 0.55 * abs(in.to_eye.y) + 1.4 * saturate(-dot(in.to_eye.xz, lighting.to_key.xz)));
    let diffuse = lighting.key * lit * key * mix(open, 1.0, 0.45)
        + (in.ambient + fill * facing) * open * open * mix(albedo, vec3(1.0), 0.6);
    // A pale piece darkens toward its outline and a dark one shines there. Either parts it from
    // a piece of its own colour behind it.
    let outline = 1.0 - 0.7 * edge * edge;
    let rim = lighting.rim * edge * edge * edge * saturate(0.35 + normal.y);
    // On a tight curve the lamp would shrink to a glint of one pixel, so there it is blurred.
    let curve = length(fwidth(normal));
    let roughness = clamp(min(4.0 * curve, 0.55 + 0.7 * curve), finish.roughness, 1.0);
    let sheen = 1.5 * mirrored_room(normal, in.to_eye, roughness) * mix(key, 1.0, 0.4)
        + lighting.key * key * satin(normal, in.to_eye);
    let shine = (sheen * wood.a + rim) * open * open * in.shade.a * in.shade.a * (1.0 - in.shade.g);
    let glow = in.shade.b * (0.22 * albedo + 0.05 * sqrt(albedo));
    return shoulder((albedo * diffuse * outline + shine) * in.shade.a + glow);
}
#endif

@fragment
fn fragment(varyings: Varyings) -> @location(0) vec4<f32> {
    var in = varyings;
    // Textures hold square roots, which decode faster than sRGB. Their alpha is the gloss.
    let texel = textureSampleBias(grain, grain_sampler, in.uv, view.mip_bias);
    let wood = vec4(texel.rgb * texel.rgb, texel.a);
#ifdef PER_VERTEX
    return vec4(wood.rgb * in.diffuse + in.added, 1.0);
#else
    let normal = normalize(in.normal);
#ifdef SHADOWS
    // Under multisampling a pixel's centre may lie outside its triangle, where these run wild.
    in.shade = saturate(in.shade);
    in.ambient = clamp(in.ambient, vec3(0.0), vec3(0.5));
    let key = key_light(in.world, normal, in.clip.xy);
#else
    let key = 1.0;
#endif

#ifdef FLAT
    let albedo = mix(wood.rgb, finish.felt, in.shade.g);
    let to_eye = normalize(view.world_position - in.world);
    let roughness = mix(0.95, finish.roughness, wood.a);
    let shine = flat_sheen(normal, to_eye, roughness) * wood.a * mix(key, 1.0, 0.5);
    let color = albedo * flat_diffuse(normal, in.ambient, key) + shine * (1.0 - in.shade.g);
    return vec4(shoulder(color * in.shade.r * in.shade.a), 1.0);
#else ifdef REFLECTION
    let on_board = step(max(abs(in.mirrored.x), abs(in.mirrored.y)), finish.board_reach);
    let grazing = 1.0 + normalize(in.to_eye).y;
    let strength = finish.mirror * (0.35 + grazing * grazing) * exp(-1.1 * in.mirrored.z);
    return vec4(piece_color(in, wood, normal, key), on_board * strength);
#else
    return vec4(piece_color(in, wood, normal, key), 1.0);
#endif
#endif
}
