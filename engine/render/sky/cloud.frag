#version 450

layout(binding = 1) uniform sampler2D sheet;  // As cloud_sheet.hpp has it.

layout(location = 0) in vec2 in_sheet;
layout(location = 1) in vec3 looks;
layout(location = 2) flat in vec3 lit;
layout(location = 3) flat in vec3 shaded;

layout(location = 0) out vec4 colour;

// Painted in three tones.
void main() {
    const vec2 tone_edges = vec2(0.3, 0.56);
    const float tone_crispness = 16.0;
    const float smooth_share = 0.3;
    const float outline_crispness = 12.0;
    vec4 views = textureLod(sheet, in_sheet, 0);
    vec2 cloud = mix(views.xy, views.zw, looks.x);
    float light = clamp(cloud.x + looks.y, 0.0, 1.0);
    vec2 steps = clamp((light - tone_edges) * tone_crispness, 0.0, 1.0);
    float tone = mix((steps.x + steps.y) / 2.0, light, smooth_share);
    colour = vec4(mix(shaded, lit, tone),
                  looks.z * clamp((cloud.y - 0.5) * outline_crispness, 0.0, 1.0));
}
