#version 450
#define RELAYED_ROWS 14
#include "frame.glsl"

layout(binding = 1) uniform sampler2D depths;

layout(location = 0) in vec2 point;
layout(location = 1) flat in vec4 sphere;

layout(location = 0) out vec4 brightness;

const float strength = 1.5;
// What is turned from the light keeps this much of it, so that people before a fire still read.
const float turned_away_share = 0.025;
// Cosines between which a face comes into the light. Level ground is always past the second.
const vec2 terminator = vec2(-0.2, 0.02);

void main() {
    float depth = max(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x, 1e-9);
    vec3 ray = ray_through(point);
    vec3 place = mix(ray * (frame.near_m / depth), vec3(ray.x, sphere.y, ray.z), frame.overhead);
    vec3 to_light = sphere.xyz - place;
    float share = max(1.0 - length(to_light) / sphere.w, 0.0);

    vec3 normal = cross(dFdy(place), dFdx(place));
    float facing =
        dot(normal, to_light) * inversesqrt(dot(normal, normal) * dot(to_light, to_light) + 1e-20);
    float lit = max(smoothstep(terminator.x, terminator.y, facing), frame.overhead);
    brightness = vec4(share * share * strength * mix(turned_away_share, 1.0, lit));
}
