#version 450
#include "light.glsl"

layout(location = 0) in vec4 middle_and_radius;
layout(location = 1) in vec4 corner_and_texel;  // Right and up from -1 to 1; a share of the sheet.
layout(location = 2) in vec4 traits;            // Opacity and haze.

layout(location = 0) out vec2 in_sheet;
layout(location = 1) out vec3 looks;  // How far it is seen in plan, more light, and opacity.
layout(location = 2) flat out vec3 lit;
layout(location = 3) flat out vec3 shaded;

void main() {
    // It faces the camera's place and not its picture, so that turning round does not turn it.
    vec3 middle = middle_and_radius.xyz;
    vec3 ray = normalize(middle);
    vec3 right = normalize(vec3(-ray.z, 0, ray.x + 1e-6));
    vec3 up = cross(right, ray);
    const vec2 plan_begins = vec2(0.3, 0.85);
    float in_plan = smoothstep(plan_begins.x, plan_begins.y, abs(ray.y));
    vec3 outwards = right * corner_and_texel.x + up * corner_and_texel.y * mix(0.5, 1.0, in_plan);
    gl_Position = project(middle + outwards * middle_and_radius.w);
    in_sheet = corner_and_texel.zw;

    // Brighter on the sun's side and from above, and darker against the light.
    const float sidelight = 0.22;
    const float toplight = 0.24;
    const float backlight = 0.14;
    float glow = glow_towards(ray);
    float more_light =
        sidelight * dot(outwards, frame.to_disc) - toplight * ray.y - backlight * glow;
    looks = vec3(in_plan, more_light, traits.x);

    // They are above the mist and the rain, so they pale by distance alone.
    float haze = traits.y;
    const float haze_on_light = 0.5;
    lit = mix(frame.cloud_light, horizon_with(glow), haze_on_light * haze);
    shaded = mix(frame.cloud_shade, horizon_with(glow), haze);
}
