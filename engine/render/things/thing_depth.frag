#version 450
#include "atlas.glsl"

void main() {
    cut_out();
}
