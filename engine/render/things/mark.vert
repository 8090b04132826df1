#version 450
#include "frame.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec4 paint;

layout(location = 0) out vec2 from_middle;
layout(location = 1) out vec4 tint;

// The ground is drawn to within a pixel or two, so a mark must be let through by as much.
const float pull_share = 0.05;
const float least_pull_m = 0.3;

void main() {
    from_middle = corner;
    tint = paint;
    gl_Position = project(pulled(place, least_pull_m + pull_share * length(place)));
    const float above_all_land = 0.1;
    gl_Position.z = mix(gl_Position.z, above_all_land, frame.overhead);
}
