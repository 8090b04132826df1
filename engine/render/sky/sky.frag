#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(binding = 1) uniform sampler2D clouds;  // Red is how lit, and alpha how far inside.

layout(location = 0) in vec2 point;
layout(location = 0) out vec4 colour;

// The panorama goes round twice, in square texels.
const float panorama_radians = full_turn / 2.0;
const float drift_per_s = 1.0 / 2048.0;

float star_at(vec2 angles) {
    const float cells_per_radian = 300.0 / full_turn;
    vec2 at = angles * cells_per_radian;
    uvec2 cell = uvec2(ivec2(floor(at)) + 1000);
    uint bits = (cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca77u) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    vec3 chance = vec3(uvec3(bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
    vec2 pixels = abs(fract(at) - 0.2 - 0.6 * chance.xy) * frame.pixels_at_one_m / cells_per_radian;
    float twinkle = 0.8 + 0.2 * sin(frame.seconds * 2.0 + chance.x * 50.0);
    return step(max(pixels.x, pixels.y), 0.3 + 0.2 * frame.dot_pixels) *
           max(chance.z * 4.0 - 3.0, 0.0) * twinkle;
}

// `height` is the sine of the elevation.
vec3 air_at(float height) {
    const float horizon_falloff = 17.0;
    const vec2 zenith_begins = vec2(0.05, 0.55);
    vec3 low = mix(frame.horizon, frame.sky, 1.0 - exp2(-height * horizon_falloff));
    return mix(low, frame.zenith, smoothstep(zenith_begins.x, zenith_begins.y, height));
}

// The sun or the moon and its halo, with how much they cover.
vec4 disc_at(vec3 ray) {
    const float radius = 0.028;
    const float rim = 0.002;
    const float halo_falloff = 7.0;
    const vec4 sun = vec4(1, 0.98, 0.9, 0.55);  // Alpha is the strength of the halo.
    const vec4 moon = vec4(0.9, 0.93, 0.96, 0.14);
    const float own_colour_share = 0.7;
    vec4 body = mix(sun, moon, frame.darkness);
    float away = distance(ray, frame.to_disc);
    float cover =
        max(exp2(-away * halo_falloff) * body.a, 1.0 - smoothstep(radius, radius + rim, away));
    return vec4(mix(frame.cloud_light, body.rgb, own_colour_share), cover * step(0.0, ray.y));
}

// Painted in three tones, and paling towards the horizon.
vec4 cloud_at(vec2 angles) {
    const vec4 tone_edges = vec4(0.3, 0.36, 0.56, 0.62);
    const float smooth_share = 0.3;
    const vec2 outline = vec2(0.42, 0.58);
    const vec2 opacity = vec2(0.25, 0.97);
    const float clear_of_haze = 0.09;
    vec2 size = vec2(textureSize(clouds, 0));
    vec2 at = vec2(angles.x / panorama_radians + frame.seconds * drift_per_s,
                   clamp(1.0 - angles.y / panorama_radians * size.x / size.y, 0.002, 0.998));
    vec4 cloud = textureLod(clouds, at, 0);
    vec2 steps = smoothstep(tone_edges.xz, tone_edges.yw, cloud.rr);
    float tone = mix((steps.x + steps.y) / 2.0, cloud.r, smooth_share);
    return vec4(mix(frame.cloud_shade, frame.cloud_light, tone),
                smoothstep(outline.x, outline.y, cloud.a) *
                    mix(opacity.x, opacity.y, smoothstep(0.0, clear_of_haze, angles.y)));
}

void main() {
    const vec2 stars_begin = vec2(0.02, 0.15);
    vec3 ray = normalize(ray_through(point));
    vec2 angles = vec2(atan(ray.x, -ray.z), max(ray.y, 0.0));
    vec3 air = air_at(angles.y) + star_at(angles) * frame.darkness * frame.darkness *
                                      smoothstep(stars_begin.x, stars_begin.y, angles.y);
    vec4 disc = disc_at(ray);
    vec4 cloud = cloud_at(angles);
    colour = vec4(mix(mix(air, disc.rgb, disc.a), cloud.rgb, cloud.a), 1);
}
