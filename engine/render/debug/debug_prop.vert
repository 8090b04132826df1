#version 450
#include "debug/debug_thing.glsl"
#include "things/place_prop.glsl"

void main() {
    // White, but validation wants every attribute to be read.
    hand_on(place_prop(max(colour.rgb, 1.0)));
}
