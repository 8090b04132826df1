#version 450
#include "atlas.glsl"
#include "frame.glsl"

void main() {
    cut_out();
}
