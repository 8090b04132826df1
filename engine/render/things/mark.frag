#version 450

layout(location = 0) in vec2 from_middle;  // Of a blob, whose rim is at 1. Always 0 in an overlay.
layout(location = 1) in vec4 tint;

layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(tint.rgb, tint.a * (1.0 - smoothstep(0.6, 1.0, dot(from_middle, from_middle))));
}
