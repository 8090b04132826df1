#version 450
#define RELAYED_ROWS 13
#include "finish/moonlight.glsl"
#include "light.glsl"
#include "water/mirror.glsl"
#include "water/wavelets.glsl"
#include "water/waves.glsl"

layout(binding = 1) uniform sampler2D strata;  // Alpha is the grain of the rock.

layout(location = 0) in vec3 place;
layout(location = 1) in vec2 drop_and_wet;
layout(location = 2) flat in vec3 outwards_and_part;
layout(location = 2, component = 3) flat in float remoteness;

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

// Falling water gathers speed, and so its streaks grow longer.
float texels_fallen(float drop_m) {
    const float across_lip = 14.0;
    const float per_root_m = 3.2;
    return across_lip * min(drop_m, 0.0) + per_root_m * sqrt(max(drop_m, 0.0));
}

// White at the brink, glassy beneath, and ever more broken below. `curtains` is a slow noise.
vec4 fall_at(float along_m, float drop_m, float curtains) {
    const float texels_per_m = 8.0;
    const float texels_per_pixel = 1.5;
    const float texels_per_s = 8.0;
    const vec3 deep = vec3(0x27, 0x70, 0xa0) / 255.0;
    const vec3 glassy = vec3(0x74, 0xc2, 0xdc) / 255.0;
    const vec2 lip_ends_m = vec2(26, 0);
    const vec2 breaks_up_m = vec2(10, 520);
    const vec4 whitening = vec4(0.85, 0.55, 0.5, 0.18);  // By lip, breaking up, streak and curtain.
    const vec4 tone_edges = vec4(-0.1, 0, 0.2, 0.3);
    const vec2 foams = vec2(0.48, 0.58);
    const vec2 banks = vec2(0.4, 0.5);
    const float raggedness = 0.2;

    Octave octave = octave_of(max(fwidth(along_m) * texels_per_m / texels_per_pixel, 1.0));
    vec2 texel = vec2(along_m * texels_per_m * octave.scale,
                      texels_fallen(drop_m) - texels_per_s * frame.seconds);
    vec2 streaks = noises_of(wavelets_at(texel), octave);
    float before_brink = -min(drop_m, 0.0);
    float white = dot(whitening, vec4(ramp(lip_ends_m, drop_m), sqrt(ramp(breaks_up_m, drop_m)),
                                      streaks.x, curtains)) -
                  before_brink;
    float foam = ramp(foams, white);
    vec3 water = mix(deep, glassy, 0.5 * (ramp(tone_edges.xy, white) + ramp(tone_edges.zw, white)));
    float cover = max((1.0 - before_brink) * (1.0 - before_brink), foam) *
                  ramp(banks, drop_and_wet.y + raggedness * streaks.y);
    return vec4(mix(water, foam_colour, foam) * (frame.skylight + frame.sunlight), cover);
}

// How thick it is. `facing` is 0 where it is seen along its length, and would show as a sheet.
float mist_at(float height_m, vec2 billows, float facing) {
    const float thickest = 0.7;
    const vec2 billowing = vec2(0.7, 0.35);
    const float thinning = 0.75;
    const vec2 face_on = vec2(0.12, 0.5);
    const vec2 foot = vec2(0, 0.1);
    const vec2 top = vec2(1, 0.85);
    float up = (height_m - floor_m) / (mist_top_m - floor_m);
    float thickness = clamp(1.0 + dot(billowing, billows) - thinning * up, 0.0, 1.0);
    return thickest * thickness * ramp(face_on, facing) * ramp(foot, up) * ramp(top, up);
}

// It blends over the sky, which the night spares, so it brings its own dark.
vec3 by_night(vec3 day) {
    float grey = dot(day, luminance);
    return mix(day, 0.55 * frame.cloud_shade + grey * grey * frame.cloud_light, frame.darkness);
}

// The open sea that this pixel would show if the world went on, hazed and darkened as that is.
vec4 mirage(vec3 view, vec4 haze) {
    const vec3 open_sea = vec3(0x22, 0x62, 0x94) / 255.0;  // As tints.cpp has it.
    const vec2 ends_beyond_m = vec2(0.9, 0.2) * floor_reach_m;
    vec3 sea = with_sky(open_sea * (frame.skylight + frame.sunlight), -view.y, usual_slick);
    float shine = sheen_of(path_at(vec3(view.x, -view.y, view.z)));
    sea = mix(with_shine(sea, shine), haze.rgb, haze.a);
    sea = mix(sea, moonlit(sea, moonlit_brightness(sea)), night_share(max(shine, haze.a)));
    float beyond_m = distance(place.xz, clamp(place.xz, frame.rim.xy, frame.rim.zw));
    return vec4(sea, ramp(ends_beyond_m, beyond_m));
}

// Four noises from -1 to 1: the folds of rock, the curtains of a fall, or billows of mist.
vec4 slow_noises_at(int part, vec2 face, float drop_m) {
    const float texel_m = 8.0;
    const float fold_texel_m = 40.0;
    const float curtain_texels_per_s = 3.0;
    const vec2 too_fine_m = vec2(90, 20);
    float row = face.y / texel_m - frame.seconds;
    if (part == rock_part) row = face.y / fold_texel_m;
    if (part == fall_part) row = 0.5 * texels_fallen(drop_m) - curtain_texels_per_s * frame.seconds;
    return (smooth_wavelets_at(vec2(face.x / texel_m, row)) * 2.0 - 1.0) *
           ramp(too_fine_m, fwidth(face.x));
}

void main() {
    const vec2 sinks_in_cloud_m = vec2(floor_m + 330.0, floor_m + 20.0);
    const float cloud_raggedness = 0.2;
    const vec2 joins_floor = vec2(0.6, 1);
    const vec2 floor_ends_m = vec2(floor_reach_m, 0.15 * floor_reach_m);

    int part = int(outwards_and_part.z);
    vec2 outwards = outwards_and_part.xy;
    vec3 world = place + frame.camera;
    vec2 face = vec2(abs(outwards.x) > 0.5 ? world.z : world.x, world.y);
    float drop_m = drop_and_wet.x;
    float distance_m = length(place);
    float pixel_m = mix(distance_m, 1.0, frame.overhead) / frame.pixels_at_one_m;

    vec4 slow = slow_noises_at(part, face, drop_m);
    vec4 shown = fall_at(face.x, drop_m, slow.x + slow.w);
    if (part == rock_part) shown = vec4(rock_at(face, drop_m, slow.xw, pixel_m), 1);
    vec3 cloud = cloud_at(world.xz, length(fwidth(world.xz)));
    float sunk = ramp(sinks_in_cloud_m, world.y + cloud_raggedness * (world.y - floor_m) * slow.w);
    shown.rgb = mix(by_night(shown.rgb), frame.cloud_light, smoothstep(0.0, 1.0, sunk));
    shown.rgb = mix(shown.rgb, cloud, ramp(joins_floor, sunk));
    if (part == floor_part) shown = vec4(cloud, ramp(floor_ends_m, distance_m));
    if (part == mist_part)
        shown = vec4(frame.cloud_light,
                     mist_at(world.y, slow.zy, abs(dot(place.xz, outwards)) / distance_m));
    // As the floor turns into sea, it takes the haze of the sea's level.
    float raised = part == floor_part ? remoteness * floor_m / min(place.y, floor_m) : 0.0;
    vec4 haze = haze_at(place * (1.0 - raised));
    colour = vec4(mix(shown.rgb, haze.rgb, haze.a), shown.a);
    colour =
        mix(colour, part == floor_part ? mirage(place / distance_m, haze) : vec4(colour.rgb, 0),
            remoteness);
}
