#version 450

layout(binding = 1) uniform sampler2D atlas;

layout(location = 0) in vec2 texel;
layout(location = 1) flat in vec4 tint;
layout(location = 2) flat in vec2 ramp;  // From the texel's alpha to coverage: slope and start.

layout(location = 0) out vec4 colour;

void main() {
    vec4 found = textureLod(atlas, texel / vec2(textureSize(atlas, 0)), 0);
    colour = tint * vec4(found.rgb, clamp(found.a * ramp.x + ramp.y, 0.0, 1.0));
}
