#ifndef THING_GLSL
#define THING_GLSL
#include "exposure.glsl"
#include "frame.glsl"

// What the vertex shaders of props and cards hand to the fragment shaders that they share.

layout(constant_id = 1) const bool seen_from_sun = false;

layout(location = 0) out vec2 texel;
layout(location = 1) out vec4 light;  // Multiplies the texel; alpha is opacity.
layout(location = 2) out vec4 veil;   // Added to it; alpha is how far it escapes the night.
layout(location = 3) out vec3 sun;    // More light, where no shadow falls.
layout(location = 4) out vec3 in_shadow_map;
layout(location = 10) out float snow_depth;

// Translucent props are drawn twice, and must land on the same depth.
invariant gl_Position;

// Where a vertex was put, and the normal that it was lit by.
struct Placed {
    vec3 place;
    vec3 normal;
};

// From 0 to 1: how much snow there is to lie on a thing that stands here.
float snow_on(vec3 foot) {
    return clamp(snow_at(foot) * 1.6 + 0.3, 0.0, 1.0);
}

// Lays a colour over the thing by its alpha.
void cover(vec4 colour, float glow) {
    light.rgb *= 1.0 - colour.a;
    sun *= 1.0 - colour.a;
    veil = mix(veil, vec4(colour.rgb, glow), colour.a);
}

vec4 project_thing(vec3 place) {
    return seen_from_sun ? shadow_from_place * vec4(place, 1) : project(place);
}

#endif
