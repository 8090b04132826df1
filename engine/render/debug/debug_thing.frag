#version 450
#include "debug/debug_view.glsl"
#include "shadow.glsl"
#include "things/atlas.glsl"

layout(constant_id = 18) const bool is_card = false;

layout(location = 1) in vec4 light;
layout(location = 2) in vec4 veil;
layout(location = 3) in vec3 sun;
layout(location = 4) in vec3 in_shadow_map;
layout(location = 5) in vec3 place;
layout(location = 6) in vec3 normal;

layout(location = 0) out vec4 colour;

// Edges grow faint as their thing grows small, or a far wood would be all ink.
float edge_opacity() {
    const vec2 pixels_per_m = vec2(0.3, 24);
    const vec2 opacity = vec2(0.06, 0.8);
    float seen = frame.pixels_at_one_m / mix(length(place), 1.0, frame.overhead);
    return mix(opacity.x, opacity.y, sqrt(smoothstep(pixels_per_m.x, pixels_per_m.y, seen)));
}

// A sprite's shape is all in its paint, so a little of that is kept.
float form_of(vec3 paint) {
    const vec2 tones = vec2(0.62, 1.05);
    float tone = smoothstep(0.0, 0.7, dot(paint, vec3(0.3, 0.55, 0.15)));
    return is_card ? mix(tones.x, tones.y, tone) : 1.0;
}

void main() {
    if (coat == edges) {
        colour = vec4(swatches[is_card ? 3 : 2].rgb, edge_opacity());
        return;
    }
    float form = form_of(cut_out());
    if (coat == hidden) {
        const float layer_opacity = 0.16;
        colour = vec4(swatches[1].rgb, layer_opacity);
        return;
    }
    const float darker_than_ground = 0.94;
    vec3 facing = normalize(normal);
    vec3 shown = parchment * relief(facing) * form * darker_than_ground;
    if (view == coverage) shown = swatches[1].rgb;
    if (view == depth)
        shown = depth_colour(place, false) * mix(vec3(1), relief(facing) * form, relief_in_depth);
    if (view == normals) shown = (facing * 0.5 + 0.5) * form;
    if (view == grid) shown = scene_colour();
    if (view == lighting) {
        // The veil has dimmed both, and may shine by itself.
        vec3 daylight = light.rgb + (rich ? sun * sunlit(in_shadow_map) : vec3(0)) + veil.a;
        shown = light_colour(daylight * form);
    }
    colour = vec4(shown, 1);
}
