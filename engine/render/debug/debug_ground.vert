#version 450
#define RELAYED_ROWS 3

// What is hidden is drawn twice, and must land on the same depth.
invariant gl_Position;

#include "terrain/place_vertex.glsl"
#include "water/swell.glsl"

layout(location = 6) out vec3 in_mesh;  // Column, row, and how far down a skirt.

void main() {
    place_vertex();
    ride_swell();
    in_mesh = vec3(corner.xyz);
}
