#version 450
#include "frame.glsl"

layout(location = 0) in vec2 pixel;
layout(location = 1) in vec4 given_place_and_ramp;
layout(location = 2) in vec4 given_tint;

layout(location = 0) out vec4 place_and_ramp;
layout(location = 1) out vec4 tint;

void main() {
    place_and_ramp = given_place_and_ramp;
    tint = given_tint;
    gl_Position = vec4(pixel / frame.output_size * 2.0 - 1.0, 0, 1);
}
