#version 450
#define RELAYED_ROWS 3
#include "light.glsl"
#include "place_vertex.glsl"

layout(location = 6) out vec4 haze;

void main() {
    place_vertex();
    haze = haze_at(place);
}
