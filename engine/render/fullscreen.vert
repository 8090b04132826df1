#version 450

layout(location = 0) out vec2 point;

void main() {
    point = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(point, 0, 1);
}
