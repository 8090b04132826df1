#version 450
#define RELAYED_ROWS 14
#include "finish/moonlight.glsl"

layout(binding = 1) uniform sampler2D day;  // Alpha is how far a pixel shines by itself.
layout(binding = 2) uniform sampler2D firelit;

layout(location = 0) out vec4 colour;

const float dark_steps = 13.0;

const vec3 embers = vec3(0.92, 0.6, 0.36);
const vec3 flames = vec3(1.5, 1.05, 0.6);
const vec3 fire_glow = vec3(0.07, 0.025, 0);
const float firelit_colour_share = 0.45;
const float fully_firelit = 0.74;
const float light_steps = 6.0;

// A 4 by 4 ordered dither, from 0 to 1.
float dither(ivec2 at) {
    int mixed = at.x ^ at.y;
    int rank = (mixed & 1) << 3 | (at.y & 1) << 2 | (mixed & 2) | (at.y & 2) >> 1;
    return (float(rank) + 0.5) / 16.0;
}

// Flat bands, dithered only where two meet.
float banded(float value, float steps, float threshold) {
    return floor(value * steps + 0.25 + 0.5 * threshold) / steps;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 seen = texelFetch(day, pixel, 0);
    float threshold = dither(ivec2(gl_FragCoord.xy / frame.dot_pixels));
    float fire = banded(sqrt(texelFetch(firelit, pixel, 0).x), light_steps, threshold);

    vec3 dark = moonlit(seen.rgb, banded(moonlit_brightness(seen.rgb), dark_steps, threshold));
    float grey = max(dot(seen.rgb, luminance), 0.05);
    vec3 hue = seen.rgb / grey;
    vec3 warm = grey * mix(vec3(1), hue, firelit_colour_share) * mix(embers, flames, fire) +
                fire_glow * fire;
    vec3 night = mix(dark, warm, min(fire / fully_firelit, 1.0));
    colour = vec4(mix(seen.rgb, night, night_share(seen.a)), 1);
}
