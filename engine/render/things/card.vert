#version 450
#include "place_card.glsl"

void main() {
    place_card(tint.rgb);
}
