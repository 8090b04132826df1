#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(binding = 1) uniform sampler2D mask;

layout(location = 0) out vec4 colour;

const vec3 white = vec3(1.0, 0.99, 0.96);

vec2 mask_at(int right, int down) {
    ivec2 pixel = ivec2(gl_FragCoord.xy) + ivec2(right, down) * int(frame.dot_pixels);
    return texelFetch(mask, clamp(pixel, ivec2(0), ivec2(frame.scene_size) - 1), 0).xy;
}

void main() {
    float beside = mask_at(1, 0).x + mask_at(-1, 0).x + mask_at(0, 1).x + mask_at(0, -1).x;
    colour = vec4(white, min(beside, 1.0) * (1.0 - mask_at(0, 0).y));
}
