#version 450
#include "debug/debug_thing.glsl"
#include "figures/place_figure.glsl"

void main() {
    // White, but validation wants every attribute to be read.
    hand_on(place_figure(max(dyed_colour(), 1.0)));
}
