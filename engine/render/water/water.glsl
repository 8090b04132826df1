#include "frame.glsl"

// The sea is painted on the terrain's own triangles, so its shore is exact and cannot flicker.

// Far water is calm, and much cheaper. The range grows with the camera's height above the sea.
layout(constant_id = 2) const bool lively = false;
layout(constant_id = 3) const int lively_sea_m = 1;
layout(constant_id = 4) const int lively_per_height = 1;
layout(constant_id = 5) const int ripples_side = 1;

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

// 0 up to `span.x`, and 1 from `span.y`.
float ramp(vec2 span, float value) {
    float slope = 1.0 / (span.y - span.x);
    return clamp(value * slope - span.x * slope, 0.0, 1.0);
}

// `depth` is 0 at the shore and 1 in the deeps.
vec3 water_over(vec3 bed, float depth) {
    const vec2 bed_fades = vec2(-0.1, 0.15);
    const vec2 shallows_end = vec2(0.1, 0.42);
    const vec2 deeps_begin = vec2(0.42, 1.15);
    vec3 water = mix(bed, shallows, ramp(bed_fades, depth));
    water = mix(water, open_water, smoothstep(shallows_end.x, shallows_end.y, depth));
    return mix(water, deeps, ramp(deeps_begin, depth));
}

// Each wave runs in as a line, and then its foam draws back down the sand. `offshore` is in widths
// of that foam, and is moved by how far the water has run up.
float foam_at(vec2 world, float ripple, inout float offshore) {
    const float period_s = 6.0;
    const float wavelength = 3.0;
    const float farthest_line = 4.6;
    const float widest_line = 0.17;
    const float line_opacity = 0.75;
    const float highest_run_up = 0.35;
    const float raggedness = 0.2;
    const vec2 edge_ends = vec2(0.5, 0.67);

    // Waves reach different parts of the shore at different times.
    float swell =
        frame.seconds / period_s + 0.12 * wave(world.x / 64.0) + 0.06 * wave(world.y / 32.0);
    float run_up = highest_run_up * wave(swell);
    offshore += raggedness * ripple + run_up;
    float line_width = widest_line * (1.0 + 0.7 * ripple - offshore / farthest_line);
    bool on_line = fract(offshore / wavelength + swell) < line_width;
    return max(1.0 - ramp(edge_ends, offshore + 0.5 * run_up), on_line ? line_opacity : 0.0);
}

// Ripples are fainter at a grazing angle, and from so far that each would be a field's width.
float ripple_strength(float steepness, float pixel_m) {
    const float faintest = 0.5;
    const vec2 steep_enough = vec2(0, 0.12);
    const vec2 too_coarse_m = vec2(0.3, 2);
    return mix(faintest, 1.0, ramp(steep_enough, steepness) * (1.0 - ramp(too_coarse_m, pixel_m)));
}

// The highest ripples catch the light, and ever lower ones along the sun's path.
float glint_at(vec3 view, float ripple) {
    const vec2 suns_path = vec2(0.9, 1);
    const vec2 least_ripple = vec2(0.97, 0.42);
    const float brightest = 0.7;
    float in_path = ramp(suns_path, dot(vec3(view.x, -view.y, view.z), frame.to_disc));
    return brightest * ramp(vec2(0, 0.08), ripple - mix(least_ripple.x, least_ripple.y, in_path));
}

vec3 with_sea(vec3 land, vec3 bed, vec3 place, float distance_m, float depth, float inland_m,
              float in_sun) {
    const vec3 crest_light = vec3(0.07, 0.09, 0.08);
    const vec2 crests = vec2(0.42, 0.5);
    const vec3 trough_shade = vec3(0.03, 0.035, 0.02);
    const vec2 troughs = vec2(-0.3, -0.4);
    const float foam_opacity = 0.85;
    const float flattest = 0.03;
    const float sky_reflection = 0.3;
    const vec3 wet_sand = vec3(0.84, 0.85, 0.88);
    const vec2 wet_band = vec2(-1, -0.4);
    const vec2 waterline = vec2(-0.04, 0.04);

    vec3 view = mix(place / distance_m, frame.forward, frame.overhead);
    float seen_from_m = mix(distance_m, 1.0, frame.overhead);
    float pixel_m = seen_from_m * frame.dot_pixels / frame.pixels_at_one_m;
    float steepness = max(-view.y, 0.0);
    float offshore = -inland_m / max(1.0, pixel_m);

    vec3 water = water_over(bed, depth);
    float glint = 0.0;
    if (lively) {
        float life = ramp(vec2(1, 0.67), seen_from_m / (float(lively_sea_m) +
                                                        float(lively_per_height) * frame.camera.y));
        vec2 world = place.xz + frame.camera.xz;
        float ripple = life * ripple_strength(steepness, pixel_m) *
                       ripple_at(world, pixel_m * inversesqrt(max(steepness, flattest)));
        water += crest_light * ramp(crests, ripple) - trough_shade * ramp(troughs, ripple);
        water = mix(water, foam_colour, foam_opacity * life * foam_at(world, ripple, offshore));
        glint = glint_at(view, ripple);
    }
    water *= frame.skylight + frame.sunlight * in_sun;

    float grazing = 1.0 - steepness;
    grazing *= grazing;
    grazing *= grazing;
    water = mix(water, frame.sky, sky_reflection * grazing * grazing * (1.0 - frame.darkness));
    water = mix(water, frame.cloud_light, glint);
    return mix(land * mix(vec3(1), wet_sand, ramp(wet_band, offshore)), water,
               ramp(waterline, offshore));
}
