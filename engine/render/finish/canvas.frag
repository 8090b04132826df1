#version 450

layout(binding = 1) uniform sampler2D atlas;  // Premultiplied.

// Where in the atlas, and the slope and start of the ramp from its alpha to coverage.
layout(location = 0) in vec4 place_and_ramp;
layout(location = 1) in vec4 tint;

layout(location = 0) out vec4 colour;

void main() {
    vec4 found = texture(atlas, place_and_ramp.xy);
    float coverage = clamp(found.a * place_and_ramp.z + place_and_ramp.w, 0.0, 1.0);
    colour = tint * vec4(found.rgb / max(found.a, 1e-3), coverage);
}
