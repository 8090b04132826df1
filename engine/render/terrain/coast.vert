#version 450
#define RELAYED_ROWS 9
#include "place_vertex.glsl"

void main() {
    place_vertex();
}
