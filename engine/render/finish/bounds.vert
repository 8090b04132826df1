#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 given_sphere;

layout(location = 0) out vec2 point;
layout(location = 1) flat out vec4 sphere;

void main() {
    relay_frame();
    point = corner;
    sphere = given_sphere;
    gl_Position = vec4(corner, 0, 1);
}
