#version 450
#define RELAYED_ROWS 9
#include "terrain/ground.glsl"
#include "water/water.glsl"

layout(location = 12) in vec4 vertex_haze;

void main() {
    float distance_m = length(place);
    vec4 lit = with_water(ground_here(), distance_m);
    // The open sea's triangles are too large to carry the haze.
    vec4 haze = sheltered ? vertex_haze : haze_at(place);
    colour = vec4(mix(lit.rgb, haze.rgb, haze.a), max(lit.a, haze.a));
}
