#version 450
#include "debug/debug_view.glsl"

layout(location = 0) out vec4 colour;

const vec3 nothing = vec3(0x14, 0x1a, 0x33) / 255.0;

void main() {
    colour = vec4(view == coverage ? swatches[1].rgb : view == grid ? scene_colour() : nothing, 1);
}
