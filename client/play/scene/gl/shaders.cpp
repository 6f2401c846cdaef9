#include <scene/gl/shaders.hpp>

namespace td::scene {
namespace {

constexpr const char* lighting = R"(
uniform vec3 sun;
uniform vec4 eye;     // A point, or with w = 0 a direction.
uniform vec3 moon;    // From above and to the viewer's right.
uniform float reach;  // Of the pool of warm light over the island.
uniform float exposure;
uniform vec3 sun_tint, ambient_tint, haze_colour;

// Splits the light into what the sun gives, and all the rest.
void illuminate(vec3 at, vec3 n, vec3 albedo, vec3 emitted, vec3 surface,
                out vec3 direct, out vec3 ambient) {
    vec3 view = normalize(eye.xyz - at * eye.w);
    float open = surface.x;
    float gloss = surface.y;
    float pool = 1.0 - 0.6 * smoothstep(0.12, 0.85, length(at.xz) / reach);
    pool = mix(pool, 0.85 - 0.6 * smoothstep(1.2, 5.0, -at.y), smoothstep(0.25, 0.6, -at.y));
    vec3 warm = mix(vec3(0.76, 0.9, 1.04), vec3(1.17, 1.0, 0.66), pool) * pool * sun_tint;

    float glint = pow(max(dot(n, normalize(sun + view)), 0.0), 36.0) * gloss;
    float facing = max(dot(n, sun) * 0.92 + 0.08, 0.0);
    direct = warm * (albedo * facing * (0.5 + 0.5 * open) * (1.0 - 0.3 * gloss * gloss) +
                     glint * (0.6 + albedo));

    vec3 sky = mix(vec3(0.16, 0.13, 0.27), vec3(0.15, 0.21, 0.4), n.y * 0.5 + 0.5);
    vec3 fill = vec3(0.2, 0.28, 0.52) * max(dot(n, vec3(0.92, 0.1, -0.38)), 0.0);
    float edge = 1.0 - max(dot(n, view), 0.0);
    vec3 rim = vec3(0.3, 0.5, 0.9) * edge * edge * smoothstep(0.1, 0.9, dot(n, moon));
    // Polished things mirror a bright band of sky above a dark horizon.
    float rise = reflect(-view, n).y;
    float band = smoothstep(-0.05, 0.25, rise) * (1.0 - 0.65 * smoothstep(0.45, 0.85, rise));
    float mirrored = gloss * (0.2 + gloss * (0.75 * band - 0.2));
    ambient = albedo * ((sky + fill) * ambient_tint + mirrored) + rim * (albedo + 0.04 + 0.4 * gloss);
    ambient *= 0.25 + 0.75 * open;

    float haze = 0.8 * smoothstep(1.5, 8.0, -at.y);
    direct *= (1.0 - haze) * exposure;
    ambient = mix(ambient * exposure, haze_colour, haze) + emitted;
}

// Rolls bright light off towards white, and returns it as the screen shows it.
vec3 develop(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    light += 0.1 * max(peak - 0.9, 0.0);
    vec3 over = max(light - 0.65, 0.0);
    return sqrt(max(light - over + over / (1.0 + over * 2.4), 0.0));
}
)";

constexpr const char* mesh_varyings = R"(
varying vec3 in_shadow_map;
#ifdef DRAFT
varying vec3 lit;
varying vec3 shaded;
#else
varying vec3 v_at, v_normal, v_albedo, v_emitted;
varying vec4 v_surface, v_tint;
#endif
)";

constexpr const char* mesh_vertex = R"(
attribute vec3 position, normal, albedo, emitted, surface;
attribute vec4 place; // And heading.
attribute vec3 shape; // Stretch across and up, and opacity.
attribute vec4 tint;
uniform mat4 world_to_clip, world_to_shadow;
uniform float shadow_texel;

vec3 turned(vec3 v, vec2 by) { return vec3(v.x * by.x + v.z * by.y, v.y, v.z * by.x - v.x * by.y); }

void main() {
#ifdef DRAFT
    vec3 at = position;
    vec3 n = normal;
#else
    vec2 by = vec2(cos(place.w), sin(place.w));
    vec3 at = place.xyz + turned(position * shape.xyx, by);
    vec3 n = turned(normal, by);
#endif
    gl_Position = world_to_clip * vec4(at, 1.0);
    vec3 lifted = at + (n * 1.8 + sun * 1.2) * shadow_texel;
    in_shadow_map = (world_to_shadow * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
#ifdef DRAFT
    vec3 direct, ambient;
    illuminate(at, n, albedo, emitted, surface, direct, ambient);
    lit = develop(direct + ambient);
    shaded = develop(direct * 0.12 + ambient);
#else
    v_at = at;
    v_normal = n;
    v_albedo = albedo;
    v_emitted = emitted;
    v_surface = vec4(surface, shape.z);
    v_tint = tint;
#endif
}
)";

constexpr const char* mesh_fragment = R"(
uniform sampler2DShadow shadow_map;
uniform sampler2D grain;

float sunlight(vec2 offset) {
    return shadow2D(shadow_map, in_shadow_map + vec3(offset / 2048.0, 0.0)).r;
}

void main() {
#if defined(DEPTH)
    gl_FragColor = vec4(1.0);
#elif defined(DRAFT)
    gl_FragColor = vec4(mix(shaded, lit, sunlight(vec2(0.0))), 1.0);
#else
    float mottle = texture2D(grain, (v_at.xz + v_at.y * vec2(0.83, 1.31)) * 0.27).r - 0.5;
    vec3 albedo = v_albedo * (1.0 + v_surface.z * mottle * vec3(1.5, 1.25, 1.1));
    vec3 direct, ambient;
    illuminate(v_at, normalize(v_normal), albedo, v_emitted, v_surface.xyz, direct, ambient);
#ifdef SHADOWED
    direct *= 0.12 + 0.22 * (sunlight(vec2(1.4, 0.5)) + sunlight(vec2(-0.5, 1.4)) +
                             sunlight(vec2(-1.4, -0.5)) + sunlight(vec2(0.5, -1.4)));
#endif
    gl_FragColor = vec4(mix(develop(direct + ambient), v_tint.rgb, v_tint.a), 1.0) * v_surface.w;
#endif
}
)";

constexpr const char* canvas_vertex = R"(
attribute vec3 position, flash;
attribute vec2 texel;
attribute vec4 ink;
varying vec2 v_texel;
varying vec4 v_ink;
varying vec3 v_flash;
void main() {
    gl_Position = vec4(position, 1.0);
    v_texel = texel;
    v_ink = ink;
    v_flash = flash;
}
)";

constexpr const char* canvas_fragment = R"(
uniform sampler2D picture;
varying vec2 v_texel;
varying vec4 v_ink;
varying vec3 v_flash;
void main() {
    vec4 colour = texture2D(picture, v_texel);
    // A flash leaves a sprite's translucent shadow dark.
    gl_FragColor = colour * v_ink + vec4(v_flash * max(colour.a * 2.5 - 1.5, 0.0), 0.0);
}
)";

constexpr const char* viewport_vertex = R"(
attribute vec2 position;
varying vec2 uv;
void main() {
    uv = position;
    gl_Position = vec4(position * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr const char* sky_fragment = R"(
uniform vec2 size;
uniform vec3 zenith, horizon, cloud_top, cloud_body, orb;
uniform float night, aurora;
varying vec2 uv;

vec3 hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1173, 0.1097, 0.0931));
    q += dot(q, q.zxy + 29.71);
    return fract((q + q.yzx) * q.zxy);
}
float noise(vec2 p) {
    vec2 i = floor(p) + 100.0;
    vec2 f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(i).x, hash(i + vec2(1.0, 0.0)).x, f.x),
               mix(hash(i + vec2(0.0, 1.0)).x, hash(i + 1.0).x, f.x), f.y);
}
float billows(vec2 p) {
    return 0.53 * noise(p) + 0.27 * noise(p * 2.1 + 5.0) + 0.13 * noise(p * 4.3) +
           0.07 * noise(p * 8.9);
}
float glow(vec2 p, float radius) { return exp(-dot(p, p) / (radius * radius)); }

vec3 stars(vec2 p, float cells, float odds, float radius) {
    vec3 luck = hash(floor(p * cells) + 300.0);
    vec2 off = (fract(p * cells) - 0.25 - 0.5 * luck.xy) / cells;
    radius = max(radius, 0.62 / size.y);
    float rays = glow(off * vec2(0.16, 1.6), radius) + glow(off * vec2(1.6, 0.16), radius);
    float flare = step(cells, 10.0) * (0.4 * rays + 0.12 * glow(off, radius * 6.0));
    vec3 colour = mix(vec3(0.65, 0.78, 1.0), vec3(1.0, 0.9, 0.8), luck.x);
    return step(luck.z, odds) * (glow(off, radius) + flare) * (0.35 + 0.65 * luck.y) * colour;
}

vec3 with_moon(vec3 colour, vec2 p) {
    colour += mix(orb * 0.2, vec3(0.1, 0.14, 0.24), night) * (glow(p, 0.24) * 0.6 + glow(p, 0.085) * 1.5);
    float seas = smoothstep(0.42, 0.7, billows(p * 42.0 + 3.0));
    vec3 face = mix(vec3(0.95, 0.96, 1.0), vec3(0.72, 0.78, 0.93), seas * night) * orb;
    face *= 1.0 - 0.35 * night * smoothstep(0.03, 0.085, length(p - vec2(0.018, 0.014)));
    return mix(colour, face, smoothstep(0.0, 1.5 / size.y, 0.05 - length(p)));
}

// A curtain of light that rises from a wavy hem near `level`.
vec3 curtain(vec2 p, float level) {
    float above = p.y - level - 0.07 * sin(p.x * 4.0 + level * 30.0) - 0.16 * noise(vec2(p.x * 2.3, level * 9.0));
    float rays = 0.45 + 0.55 * billows(vec2(p.x * 26.0 + p.y * 5.0, level * 20.0));
    vec3 colour = mix(vec3(0.08, 0.62, 0.42), vec3(0.3, 0.16, 0.6), smoothstep(0.0, 0.2, above));
    return colour * rays * smoothstep(-0.025, 0.015, above) * exp(-max(above, 0.0) * 9.0);
}

// A bank of cloud whose moonlit top lies near `level`.
vec3 with_clouds(vec3 colour, vec2 p, float level, float scale, vec3 top, vec3 body) {
    float heap = billows(p * vec2(scale, scale * 1.9) + level * 40.0) - 0.5;
    float depth = level + 0.2 * p.x * p.x - p.y + 0.3 * heap;
    vec3 cloud = mix(top, body, smoothstep(0.0, 0.17, depth));
    return mix(colour, cloud, 0.8 * smoothstep(0.0, 0.045, depth));
}

void main() {
    vec2 half_size = 0.5 * size / size.y;
    vec2 p = (uv * 2.0 - 1.0) * half_size;
    vec3 colour = mix(horizon, zenith, uv.y);

    float veil = billows(p * 3.2 + 1.3 * billows(p * 2.4 + 9.0));
    float galaxy = glow(vec2(dot(p, vec2(0.42, 0.9)) - 0.02, 0.0), 0.3);
    colour += vec3(0.17, 0.07, 0.3) * veil * veil * 1.7 * glow(p - vec2(-0.62, 0.24), 0.5);
    colour += vec3(0.03, 0.15, 0.28) * veil * veil * 1.7 * glow(p - vec2(0.66, -0.02), 0.5);
    colour += vec3(0.05, 0.09, 0.2) * glow(p - vec2(0.0, -0.02), 0.55);
    colour += aurora * (curtain(p, 0.14) + 0.5 * curtain(p, -0.06));
    colour += night * 0.6 * stars(p, 95.0, 0.05 + 0.2 * galaxy * veil, 0.0007);
    colour += night * (stars(p, 34.0, 0.16, 0.0011) + stars(p, 7.0, 0.4, 0.0017));

    colour = with_moon(colour, (p - vec2(half_size.x * 0.7, 0.325)) * max(1.0, 0.8 * size.y / size.x));
    colour = with_clouds(colour, p, -0.3, 4.6, cloud_top * 0.8, cloud_body * 1.08);
    colour = with_clouds(colour, p, -0.41, 3.4, cloud_top, cloud_body);
    colour = with_clouds(colour, p, -0.53, 2.6, cloud_top * 1.07, cloud_body * 0.89);
    gl_FragColor = vec4(colour + (hash(gl_FragCoord.xy).x - 0.5) / 255.0, 1.0);
}
)";

constexpr const char* shrink_fragment = R"(
uniform sampler2D picture;
uniform vec2 spread;
varying vec2 uv;
void main() {
    vec2 other = vec2(spread.x, -spread.y);
    gl_FragColor = 0.25 * (texture2D(picture, uv + spread) + texture2D(picture, uv - spread) +
                           texture2D(picture, uv + other) + texture2D(picture, uv - other));
}
)";

constexpr const char* sprite_fragment = R"(
uniform sampler2D picture;
uniform vec2 used;    // The share of the picture that holds the model.
uniform vec2 outline; // Its width, as a share of the picture.
uniform vec4 ground;  // Where the sprite's corners lie on the ground.
uniform vec3 shadow;  // Where the shadow ends on the ground, and its radius.
varying vec2 uv;

float cover(vec2 offset) { return texture2D(picture, uv * used + offset * outline).a; }

void main() {
    vec4 model = texture2D(picture, uv * used);
    float edge = max(max(cover(vec2(1.0, 0.4)), cover(vec2(-1.0, -0.4))),
                     max(cover(vec2(-0.4, 1.0)), cover(vec2(0.4, -1.0))));
    vec2 at = mix(ground.xy, ground.zw, uv);
    float along = clamp(dot(at, shadow.xy) / (dot(shadow.xy, shadow.xy) + 1e-6), 0.0, 1.0);
    float radius = shadow.z + 1e-6;
    float aside = length(at - shadow.xy * along) / (radius * (1.0 - 0.25 * along));
    float thrown = 1.0 - smoothstep(0.55, 1.0, aside);
    float contact = 1.0 - smoothstep(0.7, 1.25, length(at) / radius);
    float dark = max(max(thrown * (0.52 - 0.12 * along), contact * 0.5), edge * 0.6);
    gl_FragColor = model + (1.0 - model.a) * vec4(0.02, 0.03, 0.1, 1.0) * dark;
}
)";

} // namespace

Program mesh_program(Shading shading) {
    constexpr std::array defines{"#define SHADOWED\n", "", "#define DRAFT\n", "#define DEPTH\n"};
    const std::string common = std::string(defines[index(shading)]) + mesh_varyings + lighting;
    return {common + mesh_vertex,
            common + mesh_fragment,
            {"position", "normal", "albedo", "emitted", "surface", "place", "shape", "tint"}};
}

Program canvas_program() {
    return {canvas_vertex, canvas_fragment, {"position", "texel", "ink", "flash"}};
}

Program sky_program() { return {viewport_vertex, sky_fragment, {"position"}}; }

Program shrink_program() { return {viewport_vertex, shrink_fragment, {"position"}}; }

Program sprite_program() { return {viewport_vertex, sprite_fragment, {"position"}}; }

} // namespace td::scene
