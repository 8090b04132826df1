#version 450
#define RELAYED_ROWS 3
#include "ground.glsl"

layout(location = 6) in vec4 haze;

void main() {
    colour = vec4(mix(ground_here().lit, haze.rgb, haze.a), haze.a);
}
