#include "frame.glsl"

// The sea is painted on the terrain's own triangles, so its shore is exact and cannot flicker.

// As Terrain::Sea. Far water is calm, and much cheaper.
const int no_sea = 0;
const int lively_sea = 2;
layout(constant_id = 1) const int sea = no_sea;
layout(constant_id = 2) const int lively_sea_m = 1;
layout(constant_id = 3) const int ripples_side = 1;

layout(binding = 4) uniform sampler2D ripples;

const vec3 shallows = vec3(0x6c, 0xc5, 0xc0) / 255.0;
const vec3 open_water = vec3(0x2f, 0x86, 0xa6) / 255.0;
const vec3 deeps = vec3(0x1d, 0x4f, 0x7a) / 255.0;
const vec3 foam_colour = vec3(0xf4, 0xf8, 0xf0) / 255.0;

// A wave from -1 to 1 with a period of 1, for a fraction of what sin() costs a software device.
float wave(float turns) {
    float within = 2.0 * fract(turns) - 1.0;
    return 4.0 * within * (abs(within) - 1.0);
}

// From -1 to 1. Each octave is twice as broad as the last, and drifts the other way.
float ripple_octave(vec2 world, int octave) {
    vec2 drift = (octave & 1) == 0 ? vec2(2, 3) : vec2(-3, 1);
    const vec2 texels_per_m = vec2(8, 16);
    vec2 texel =
        world * texels_per_m * intBitsToFloat((127 - octave) << 23) + drift * frame.seconds;
    float height = rich ? textureLod(ripples, texel / float(ripples_side), 0).x
                        : texelFetch(ripples, ivec2(floor(texel)) & (ripples_side - 1), 0).x;
    return height * 2.0 - 1.0;
}

// Ripples keep about one size in the picture, so near and far water are both alive.
float ripple_at(vec2 world, float pixel_m) {
    const float texels_per_pixel = 2.2;
    // The float's exponent is the octave, and its mantissa the way to the next.
    int bits = floatBitsToInt(max(pixel_m * (16.0 / texels_per_pixel), 1.0));
    int octave = (bits >> 23) - 127;
    float share = float(bits & 0x7fffff) / float(1 << 23);
    // An even mixture is flatter than either octave.
    float contrast = 1.0 + 1.6 * share * (1.0 - share);
    return contrast * mix(ripple_octave(world, octave), ripple_octave(world, octave + 1), share);
}

// `depth` is 0 at the shore and 1 in the deeps.
vec3 water_over(vec3 bed, float depth) {
    vec3 water = mix(bed, shallows, clamp(0.4 + 4.0 * depth, 0.0, 1.0));
    water = mix(water, open_water, smoothstep(0.1, 0.42, depth));
    return mix(water, deeps, 0.8 * smoothstep(0.4, 1.0, depth));
}

// Each wave runs in as a line, and then its foam draws back down the sand. `offshore` is in widths
// of that foam, and is moved by how far the water has run up.
float foam_at(vec2 world, float ripple, inout float offshore) {
    float swell = frame.seconds / 6.0 + 0.12 * wave(world.x / 64.0) + 0.06 * wave(world.y / 32.0);
    float run_up = 0.35 * wave(swell);
    offshore += 0.2 * ripple + run_up;
    float edge = clamp(4.0 - 6.0 * (offshore + 0.5 * run_up), 0.0, 1.0);
    float line_width = 0.17 - 0.037 * offshore + 0.12 * ripple;
    bool on_line = fract(offshore / 3.0 + swell) < line_width && offshore < 6.0;
    return max(edge, on_line ? 0.75 : 0.0);
}

vec3 with_sea(vec3 land, vec3 bed, vec3 place, float distance_m, float depth, float inland_m,
              float in_sun) {
    vec3 view = mix(place / distance_m, frame.forward, frame.overhead);
    float seen_from_m = mix(distance_m, 1.0, frame.overhead);
    float pixel_m = seen_from_m * frame.dot_pixels / frame.pixels_at_one_m;
    float steepness = max(-view.y, 0.0);
    float offshore = -inland_m / max(1.0, 1.2 * pixel_m);

    vec3 water = water_over(bed, depth);
    float glint = 0.0;
    if (sea == lively_sea) {
        float life = clamp(3.0 - seen_from_m * (3.0 / float(lively_sea_m)), 0.0, 1.0);
        vec2 world = place.xz + frame.camera.xz;
        float ripple = life * min(0.55 + 4.0 * steepness, 1.0) *
                       ripple_at(world, pixel_m * inversesqrt(max(steepness, 0.03)));
        water += vec3(0.07, 0.09, 0.08) * clamp(12.0 * ripple - 5.0, 0.0, 1.0) -
                 vec3(0.03, 0.035, 0.02) * clamp(-10.0 * ripple - 3.0, 0.0, 1.0);
        water = mix(water, foam_colour, 0.85 * life * foam_at(world, ripple, offshore));
        float to_disc = dot(vec3(view.x, -view.y, view.z), frame.to_disc);
        float glint_from = 0.97 - 5.5 * max(to_disc - 0.9, 0.0);
        glint = clamp(9.0 * (ripple - glint_from), 0.0, 0.7);
    }
    water *= frame.skylight + frame.sunlight * in_sun;

    float grazing = 1.0 - steepness;
    grazing *= grazing;
    grazing *= grazing;
    water = mix(water, frame.sky, 0.3 * grazing * grazing * (1.0 - frame.darkness));
    water = mix(water, frame.cloud_light, glint);

    float wet = clamp(1.6 + 1.6 * offshore, 0.0, 1.0);
    return mix(land * (1.0 - vec3(0.16, 0.15, 0.12) * wet), water,
               clamp(0.5 + 12.0 * offshore, 0.0, 1.0));
}
