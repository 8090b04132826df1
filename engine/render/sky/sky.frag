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

void main() {
    vec3 ray = normalize(ray_through(point));
    float height = max(ray.y, 0.0);
    vec3 air = mix(frame.horizon, frame.sky, 1.0 - exp2(-height * 17.0));
    air = mix(air, frame.zenith, smoothstep(0.05, 0.55, height));

    vec2 angles = vec2(atan(ray.x, -ray.z), height);
    air += star_at(angles) * frame.darkness * frame.darkness * smoothstep(0.02, 0.15, height);

    float from_disc = distance(ray, frame.to_disc);
    const float disc_radius = 0.028;
    float halo = exp2(-from_disc * 7.0) * mix(0.55, 0.14, frame.darkness);
    float disc = 1.0 - smoothstep(disc_radius, disc_radius + 0.002, from_disc);
    vec3 disc_colour = mix(vec3(1, 0.98, 0.9), vec3(0.9, 0.93, 0.96), frame.darkness);
    air = mix(air, mix(frame.cloud_light, disc_colour, 0.7), max(halo, disc) * step(0.0, ray.y));

    vec2 size = vec2(textureSize(clouds, 0));
    vec2 at = vec2(angles.x / panorama_radians + frame.seconds * drift_per_s,
                   1.0 - height / panorama_radians * size.x / size.y);
    vec4 cloud = textureLod(clouds, vec2(at.x, clamp(at.y, 0.002, 0.998)), 0);
    float tone = 0.5 * (smoothstep(0.3, 0.36, cloud.r) + smoothstep(0.56, 0.62, cloud.r));
    vec3 cloud_colour = mix(frame.cloud_shade, frame.cloud_light, mix(tone, cloud.r, 0.3));
    float cover = smoothstep(0.42, 0.58, cloud.a) * mix(0.25, 0.97, smoothstep(0.0, 0.09, height));
    colour = vec4(mix(air, cloud_colour, cover), 1);
}
