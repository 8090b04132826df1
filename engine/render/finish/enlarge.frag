#version 450

// Mesa's software driver copies in bytes, several times faster, if a shader does nothing but look
// up two components of a wider input, on an upright quad.

layout(binding = 1) uniform sampler2D scene;

layout(location = 0) in vec4 in_scene;
layout(location = 0) out vec4 colour;

void main() {
    colour = texture(scene, in_scene.xy);
}
