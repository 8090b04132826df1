#version 450
#define RELAYED_ROWS 14
#include "light.glsl"

layout(location = 0) in vec2 point;
layout(location = 0) out vec4 colour;

void main() {
    vec3 ray = normalize(ray_through(point));
    float height = max(ray.y, 0.0);
    float glow = glow_towards(ray);

    // The horizon's colour climbs higher under the sun.
    const vec2 horizon_falloff = vec2(15, 6);
    const vec2 zenith_begins = vec2(0.05, 0.55);
    float low = exp2(-height * mix(horizon_falloff.x, horizon_falloff.y, glow));
    vec3 air = mix(frame.sky, frame.zenith, smoothstep(zenith_begins.x, zenith_begins.y, height));
    air = mix(air, horizon_with(glow), low);

    const float halo_strength = 0.6;
    const float halo_falloff = 45.0;
    float halo = halo_strength / (1.0 + halo_falloff * (1.0 - glow)) * glow;
    colour = vec4(mix(air, frame.cloud_light, halo), 1);
}
