#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(location = 0) out vec2 point;

void main() {
    relay_frame();
    point = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(point, 0, 1);
}
