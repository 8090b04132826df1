#version 450
#define RELAYED_ROWS 9
#include "terrain/place_vertex.glsl"

void main() {
    place_vertex();
}
