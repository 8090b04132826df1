#version 450
#include "debug/debug_thing.glsl"
#include "things/place_card.glsl"

void main() {
    hand_on(place_card(vec3(1)));
}
