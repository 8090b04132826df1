#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(binding = 1) uniform sampler2D day;  // Alpha is how far a pixel shines by itself.
layout(binding = 2) uniform sampler2D firelit;

layout(location = 0) out vec4 colour;

const vec3 night_ink = vec3(0x14, 0x1a, 0x33) / 255.0;
const vec3 moonlight = vec3(0.26, 0.39, 0.62);
const vec3 embers = vec3(0.98, 0.5, 0.38);
const vec3 flames = vec3(1.55, 1.02, 0.62);
const float light_steps = 6.0;
const float dark_steps = 11.0;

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

    // The eye loses colour in the dark, and keeps only steps of brightness.
    float grey = dot(seen.rgb, vec3(0.3, 0.55, 0.15));
    float moonlit = banded(grey * grey * 1.5, dark_steps, threshold);
    vec3 dark =
        night_ink * 0.8 + moonlit * mix(vec3(1), seen.rgb / max(grey, 0.05), 0.28) * moonlight;
    vec3 warm =
        mix(seen.rgb, vec3(grey), 0.5) * mix(embers, flames, fire) + vec3(0.07, 0.02, 0) * fire;
    vec3 night = mix(dark, warm, min(fire * 1.35, 1.0));
    // Haze is part of a pixel's shine, and the land beneath it must not keep its daylight green.
    colour = vec4(mix(seen.rgb, night, frame.darkness * (1.0 - seen.a * seen.a)), 1);
}
