#version 450
#include "place_prop.glsl"

void main() {
    place_prop(colour.rgb * mix(vec3(1), tint_and_opacity.rgb, traits.z));
}
