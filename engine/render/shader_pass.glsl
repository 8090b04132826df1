#ifndef SHADER_PASS_GLSL
#define SHADER_PASS_GLSL

// For the fragment shader of a ShaderPass, which writes `colour`. It declares its values with
//     VALUES { vec4 tint; };

#define RELAYED_ROWS 14
#include "frame.glsl"

#define VALUES layout(std140, binding = 7) uniform Values

layout(binding = 1) uniform sampler2D scene_colours;
layout(binding = 2) uniform sampler2D scene_depths;

layout(location = 0) in vec2 point;  // From -1 at the top left to 1 at the bottom right.
layout(location = 0) out vec4 colour;

vec3 scene_colour() {
    return texelFetch(scene_colours, ivec2(gl_FragCoord.xy), 0).rgb;
}

// Nearer is greater, and the sky is 0.
float scene_depth() {
    return texelFetch(scene_depths, ivec2(gl_FragCoord.xy), 0).x;
}

// What this pixel shows, in metres from the camera; add `frame.camera` for the world's. The sky is
// very far off. From overhead, only the ground and meshes have a true height.
vec3 scene_place() {
    return place_at(point, scene_depth());
}

#endif
