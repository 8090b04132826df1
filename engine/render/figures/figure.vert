#version 450
#include "place_figure.glsl"

void main() {
    place_figure(dyed_colour());
}
