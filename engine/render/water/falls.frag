#version 450
#define RELAYED_ROWS 13
#include "light.glsl"
#include "water/wavelets.glsl"
#include "water/waves.glsl"

layout(binding = 1) uniform sampler2D strata;  // Alpha is the grain of the rock.

layout(location = 0) in vec3 place;
layout(location = 1) in vec2 drop_and_wet;
layout(location = 2) flat in vec3 outwards_and_part;

layout(location = 0) out vec4 colour;

// As rim_mesh.hpp and rim_mesh.cpp have them.
const int floor_part = 0, rock_part = 1, fall_part = 2, mist_part = 3;
const float floor_m = -700.0;
const float floor_reach_m = 200000.0;
const float mist_top_m = 90.0;

// Heaped cloud seen from above, in three tones.
vec3 cloud_at(vec2 world, float pixel_m) {
    const float heap_texel_m = 64.0;
    const float puff_texel_m = 16.0;
    const vec2 puffs_too_fine_m = vec2(120, 20);
    const vec2 heaps_too_fine_m = vec2(900, 100);
    const vec4 tone_edges = vec4(-0.2, -0.1, 0.08, 0.18);
    const vec2 puff_texels_per_s = vec2(0.25, 0);
    vec2 puff =
        smooth_wavelets_at(world / puff_texel_m - puff_texels_per_s * frame.seconds).xy - 0.5;
    vec2 at = world / heap_texel_m + 5.0 * puff * ramp(puffs_too_fine_m, pixel_m);
    vec4 here = smooth_wavelets_at(at);
    vec4 sunwards = smooth_wavelets_at(at + 2.0 * frame.to_light.xz);
    float tone = (here.w - 0.5) * 0.6 + 1.4 * (here.w - sunwards.w) + 0.7 * (here.x - sunwards.x);
    tone *= ramp(heaps_too_fine_m, pixel_m);
    vec2 steps = smoothstep(tone_edges.xz, tone_edges.yw, vec2(tone));
    return mix(frame.cloud_shade, frame.cloud_light,
               0.15 + 0.35 * (steps.x + steps.y) + 0.3 * tone);
}

// `face` is in metres along the side and above the sea. `folds` are two slow noises.
vec3 rock_at(vec2 face, float drop_m, vec2 folds, float pixel_m) {
    const float bed_texel_m = 2.0;
    const float grain_texel_m = 0.125;
    const float topsoil_m = 5.0;
    const float fold_m = 9.0;
    const vec2 grain_too_fine_m = vec2(0.6, 0.15);
    float side = float(textureSize(strata, 0).x);
    float bend_m = fold_m * folds.y + 40.0 * wave(face.x / 2048.0) + 9.0 * wave(face.x / 512.0);
    bool is_soil = drop_m < topsoil_m * (1.0 + 0.4 * folds.x);
    vec2 bed = vec2(face.x, is_soil ? drop_m + bed_texel_m : bend_m - face.y) / bed_texel_m;
    vec3 stone = textureLod(strata, fract(bed / side), log2(pixel_m / bed_texel_m)).rgb;
    float grain = textureLod(strata, fract(face / (grain_texel_m * side)), 0).a - 0.5;
    stone *= 1.0 + 0.5 * grain * ramp(grain_too_fine_m, pixel_m);
    // Buttresses and gullies run down the face.
    vec2 outwards = outwards_and_part.xy;
    vec2 facing = outwards + vec2(-outwards.y, outwards.x) *
                                 floor(folds.x * 2.5 + 6.0 * (stone.r - 0.5) + 0.5) * 0.2;
    vec3 normal = normalize(vec3(facing.x, 0.6, facing.y));
    return stone * (sky_on(normal) + sun_on(normal));
}

// Glassy at the brink, and ever more broken below. `streaks` and `curtains` are from -1 to 1.
vec4 fall_at(float drop_m, vec2 streaks, float curtains) {
    const vec3 deep = vec3(0x27, 0x70, 0xa0) / 255.0;
    const vec3 glassy = vec3(0x74, 0xc2, 0xdc) / 255.0;
    const vec2 lip_ends_m = vec2(26, 0);
    const vec2 breaks_up_m = vec2(10, 520);
    float on_lip = min(drop_m, 0.0);
    float white = 0.85 * ramp(lip_ends_m, drop_m) + 1.0 * on_lip +
                  0.55 * sqrt(ramp(breaks_up_m, drop_m)) + 0.5 * streaks.x + 0.3 * curtains;
    vec3 water =
        mix(deep, glassy, 0.5 * (ramp(vec2(-0.1, 0), white) + ramp(vec2(0.2, 0.3), white)));
    water = mix(water, foam_colour, ramp(vec2(0.48, 0.58), white));
    float bank = ramp(vec2(0.4, 0.5), drop_and_wet.y + 0.2 * streaks.y);
    float begins = max(ramp(vec2(-1, -0.1), on_lip + 0.3 * streaks.y * on_lip) * (1.0 + on_lip),
                       ramp(vec2(0.48, 0.58), white));
    return vec4(water * (frame.skylight + frame.sunlight), bank * begins);
}

// It blends over the sky, which the night spares, so it brings its own dark.
vec3 by_night(vec3 day) {
    float grey = dot(day, vec3(0.3, 0.55, 0.15));
    return mix(day, 0.55 * frame.cloud_shade + grey * grey * frame.cloud_light, frame.darkness);
}

void main() {
    const float streak_texels_per_m = 8.0;
    const float texels_per_pixel = 1.5;
    const float falling_texels_per_s = 8.0;
    const vec2 sinks_in_cloud_m = vec2(floor_m + 330.0, floor_m + 20.0);
    const vec2 floor_ends_m = vec2(floor_reach_m, 0.15 * floor_reach_m);
    const float thickest_mist = 0.7;

    int part = int(outwards_and_part.z);
    vec3 world = place + frame.camera;
    float along_m = abs(outwards_and_part.x) > 0.5 ? world.z : world.x;
    float drop_m = drop_and_wet.x;
    float distance_m = length(place);
    float pixel_m = mix(distance_m, 1.0, frame.overhead) / frame.pixels_at_one_m;

    // Falling water gathers speed, and so its streaks grow longer.
    float fallen = drop_m < 0.0 ? 14.0 * drop_m : 3.2 * sqrt(drop_m);
    Octave octave = octave_of(max(fwidth(along_m) * streak_texels_per_m / texels_per_pixel, 1.0));
    vec2 streaks = noises_of(wavelets_at(vec2(along_m * streak_texels_per_m * octave.scale,
                                              fallen - falling_texels_per_s * frame.seconds)),
                             octave);
    // Slow noise: the curtains of a fall, the folds of rock, or billows of mist.
    vec2 slow = vec2(along_m / 8.0, part == rock_part   ? world.y / 40.0
                                    : part == fall_part ? 0.5 * fallen - 3.0 * frame.seconds
                                                        : world.y / 8.0 - frame.seconds);
    vec4 broad = (smooth_wavelets_at(slow) * 2.0 - 1.0) * ramp(vec2(90, 20), fwidth(along_m));

    vec4 shown = part == rock_part
                     ? vec4(rock_at(vec2(along_m, world.y), drop_m, broad.xw, pixel_m), 1)
                     : fall_at(drop_m, streaks, 0.6 * (broad.x + broad.w));
    vec3 cloud = cloud_at(world.xz, length(fwidth(world.xz)));
    float sunk = ramp(sinks_in_cloud_m, world.y + 0.2 * (world.y - floor_m) * broad.w);
    shown.rgb = mix(by_night(shown.rgb), frame.cloud_light, sunk * sunk * (3.0 - 2.0 * sunk));
    shown.rgb = mix(shown.rgb, cloud, ramp(vec2(0.6, 1), sunk));
    if (part == floor_part) shown = vec4(cloud, ramp(floor_ends_m, distance_m));
    if (part == mist_part) {
        float height = (world.y - floor_m) / (mist_top_m - floor_m);
        // Seen along its length, it would show that it is a sheet.
        float face_on =
            ramp(vec2(0.12, 0.5), abs(dot(place.xz, outwards_and_part.xy)) / distance_m);
        float billow = ramp(vec2(-0.1, 0.9), 0.7 * broad.z + 0.35 * broad.y + 0.85 - 0.75 * height);
        shown =
            vec4(frame.cloud_light, thickest_mist * billow * face_on * ramp(vec2(1, 0.85), height) *
                                        ramp(vec2(0, 0.1), height));
    }
    vec4 haze = haze_at(place);
    colour = vec4(mix(shown.rgb, haze.rgb, haze.a), shown.a);
}
