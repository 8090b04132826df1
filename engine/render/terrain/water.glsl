#include "frame.glsl"

// The sea is painted on the terrain's own triangles, so its shore is exact and cannot flicker.

layout(binding = 4) uniform sampler2D ripples;

const vec3 shallows = vec3(0x6c, 0xc5, 0xc0) / 255.0;
const vec3 open_water = vec3(0x2f, 0x86, 0xa6) / 255.0;
const vec3 deeps = vec3(0x1d, 0x4f, 0x7a) / 255.0;
const vec3 foam_colour = vec3(0xf4, 0xf8, 0xf0) / 255.0;

// From -1 to 1. Each octave is twice as broad as the last, and drifts the other way.
float ripple_octave(vec2 world, float octave) {
    vec2 drift = mod(octave, 2.0) < 1.0 ? vec2(2, 3) : vec2(-3, 1);
    const vec2 texels_per_m = vec2(8, 16);
    vec2 texel = world * texels_per_m * exp2(-octave) + drift * frame.seconds;
    int side = textureSize(ripples, 0).x;
    float height = rich ? textureLod(ripples, texel / float(side), 0).x
                        : texelFetch(ripples, ivec2(floor(texel)) & (side - 1), 0).x;
    return height * 2.0 - 1.0;
}

// Ripples keep about one size in the picture, so near and far water are both alive.
float ripple_at(vec2 world, float pixel_m) {
    const float texels_per_pixel = 2.2;
    float octave = max(log2(pixel_m * 16.0 / texels_per_pixel), 0.0);
    float finer = floor(octave);
    float share = 0.1 + 0.8 * (octave - finer);
    vec2 weights = sqrt(vec2(1.0 - share, share));
    return weights.x * ripple_octave(world, finer) + weights.y * ripple_octave(world, finer + 1.0);
}

// `depth` is 0 at the shore and 1 in the deeps.
vec3 with_sea(vec3 land, vec3 bed, vec3 place, float distance_m, float depth, float inland_m,
              float in_sun) {
    vec3 view = mix(place / distance_m, frame.forward, frame.overhead);
    float pixel_m = mix(distance_m, 1.0, frame.overhead) * frame.dot_pixels / frame.pixels_at_one_m;
    float steepness = max(-view.y, 0.004);
    vec2 world = place.xz + frame.camera.xz;
    float calm = 0.55 + 0.45 * smoothstep(0.0, 0.12, steepness);
    float ripple = calm * ripple_at(world, pixel_m * inversesqrt(max(steepness, 0.03)));

    float felt_depth = depth + 0.02 * ripple;
    vec3 water = mix(bed, shallows, clamp(0.4 + 4.0 * felt_depth, 0.0, 1.0));
    water = mix(water, open_water, smoothstep(0.1, 0.42, felt_depth));
    water = mix(water, deeps, 0.8 * smoothstep(0.4, 1.0, felt_depth));
    water += vec3(0.07, 0.09, 0.08) * smoothstep(0.42, 0.5, ripple) -
             vec3(0.03, 0.035, 0.02) * (1.0 - smoothstep(-0.4, -0.3, ripple));

    // Each wave runs in as a line, and then its foam draws back down the sand.
    float along_shore = sin(world.x * (full_turn / 64.0)) + sin(world.y * (full_turn / 32.0)) * 0.5;
    float swell = frame.seconds / 6.0 + 0.12 * along_shore;
    float offshore = -inland_m / max(1.0, 1.2 * pixel_m) + 0.2 * ripple;
    float reach = 0.35 * sin(swell * full_turn);
    float edge = 1.0 - smoothstep(0.45, 0.6, offshore + 1.5 * reach);
    float wave = fract(offshore / 3.0 + swell);
    float wave_width = 0.22 * (1.0 - offshore / 6.0) + 0.12 * ripple - 0.05;
    float foam = max(edge, 0.75 * step(wave, wave_width) * step(offshore, 6.0));
    water = mix(water, foam_colour, 0.85 * foam) * (frame.skylight + frame.sunlight * in_sun);

    float grazing = 1.0 - steepness;
    grazing *= grazing;
    grazing *= grazing;
    water = mix(water, frame.sky, 0.3 * grazing * grazing * (1.0 - frame.darkness));
    float to_disc = dot(vec3(view.x, -view.y, view.z), frame.to_disc);
    float glint_from = 0.97 - 0.55 * smoothstep(0.9, 1.0, to_disc);
    water = mix(water, frame.cloud_light, 0.7 * smoothstep(glint_from, glint_from + 0.08, ripple));

    float wet = 1.0 - smoothstep(0.5, 1.1, -offshore);
    return mix(land * (1.0 - vec3(0.16, 0.15, 0.12) * wet), water,
               smoothstep(-0.04, 0.04, offshore + reach));
}
