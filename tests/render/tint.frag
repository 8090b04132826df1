#version 450
#include "shader_pass.glsl"

// Tints whatever is above a height, and swaps red and blue elsewhere.
VALUES {
    vec4 tint;
    float above_m;
};

void main() {
    bool high = scene_place().y + frame.camera.y > above_m;
    colour = high ? tint : vec4(scene_colour().bgr, 0);
}
