#version 450
#define RELAYED_ROWS 9
#include "light.glsl"
#include "terrain/place_vertex.glsl"
#include "water/swell.glsl"

layout(location = 12) out vec4 vertex_haze;
layout(location = 14) flat out vec4 weather;  // The wind, the sea's state, and the rain.

void main() {
    place_vertex();
    if (!sheltered) ride_swell();
    vertex_haze = sheltered ? haze_at(place) : vec4(0);
    weather = vec4(frame.wind, sea_state(), frame.rain);
}
