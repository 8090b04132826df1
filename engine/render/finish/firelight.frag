#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(binding = 1) uniform sampler2D depths;

layout(location = 0) in vec2 point;
layout(location = 1) flat in vec4 sphere;

layout(location = 0) out vec4 brightness;

void main() {
    float depth = max(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x, 1e-9);
    vec3 ray = ray_through(point);
    vec3 place = mix(ray * (frame.near_m / depth), vec3(ray.x, sphere.y, ray.z), frame.overhead);
    float share = max(1.0 - distance(place, sphere.xyz) / sphere.w, 0.0);
    brightness = vec4(share * share * 1.5);
}
