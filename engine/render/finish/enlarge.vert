#version 450

layout(location = 0) out vec4 in_scene;

void main() {
    in_scene = vec4(gl_VertexIndex & 1, gl_VertexIndex >> 1, 0, 1);
    gl_Position = vec4(in_scene.xy * 2.0 - 1.0, 0, 1);
}
