#version 450
#define RELAYED_ROWS 9
#include "terrain/ground.glsl"
#include "water.glsl"

void main() {
    Ground ground = ground_here();
    float distance_m = length(place);
    float inland_m = (ground.depth_and_shore.y * 2.0 - 1.0) * page_and_shore_range.y;
    vec3 lit = with_sea(ground.lit, ground.unlit, place, distance_m, ground.depth_and_shore.x,
                        inland_m, ground.in_sun);
    // The open sea's triangles are too large to carry the haze.
    vec4 haze = haze_at(distance_m);
    colour = vec4(mix(lit, haze.rgb, haze.a), haze.a);
}
