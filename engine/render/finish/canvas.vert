#version 450
#include "frame.glsl"

layout(location = 0) in vec4 pixel_and_texel;
layout(location = 1) in vec4 given_tint;
layout(location = 2) in vec2 given_ramp;

layout(location = 0) out vec2 texel;
layout(location = 1) flat out vec4 tint;
layout(location = 2) flat out vec2 ramp;

void main() {
    texel = pixel_and_texel.zw;
    tint = given_tint;
    ramp = given_ramp;
    gl_Position = vec4(pixel_and_texel.xy / frame.output_size * 2.0 - 1.0, 0, 1);
}
