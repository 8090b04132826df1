#version 450
#define RELAYED_ROWS 9
#include "terrain/place_vertex.glsl"
#include "water/swell.glsl"

layout(location = 14) flat out vec4 weather;  // The wind, the sea's state, and the rain.

void main() {
    place_vertex();
    ride_swell();
    weather = vec4(frame.wind, sea_state(), frame.rain);
}
