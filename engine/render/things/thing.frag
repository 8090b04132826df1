#version 450
#include "atlas.glsl"
#include "shadow.glsl"
#include "snow.glsl"

layout(constant_id = 2) const bool translucent = false;

layout(location = 1) in vec4 light;
layout(location = 2) in vec4 veil;
layout(location = 3) in vec3 sun;
layout(location = 4) in vec3 in_shadow_map;
layout(location = 10) in float snow_depth;

layout(location = 0) out vec4 colour;

void main() {
    vec3 paint = snowed_on(cut_out(), snow_depth);
    vec3 lit = light.rgb;
    if (rich) lit += sun * sunlit(in_shadow_map);
    colour = vec4(paint * lit + veil.rgb, translucent ? light.a : veil.a);
}
