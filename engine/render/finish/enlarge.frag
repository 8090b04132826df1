#version 450
#include "frame.glsl"

layout(binding = 1) uniform sampler2D scene;

layout(location = 0) out vec4 colour;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy * (frame.scene_size / frame.output_size));
    colour = vec4(texelFetch(scene, pixel, 0).rgb, 1);
}
