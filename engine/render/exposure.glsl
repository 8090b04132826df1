#ifndef EXPOSURE_GLSL
#define EXPOSURE_GLSL
#include "frame.glsl"

// What the sky does to a place: the shade of hills and clouds, and snow. Ask for each pixel if
// `rich`, and otherwise for each vertex.

layout(binding = 8) uniform sampler2D sunny_hours;   // As sunny_hours.hpp has them.
layout(binding = 9) uniform sampler2D cloud_covers;  // The cover at which a place is shaded.

// 1 in the open, and 0 in the shade.
float sunshine_at(vec3 place) {
    const float penumbra = 0.028;
    vec2 hours = textureLod(sunny_hours, frame.camera_in_land + place.xz * frame.land_per_m, 0).xy;
    float past_hills = dot(hours, frame.half_of_day) - frame.sun_lowness;

    const float cloud_edge = 0.03;
    const float through_cloud = 0.1;
    vec2 in_clouds = frame.camera_in_clouds + place.xz * frame.clouds_per_m;
    float past_clouds = textureLod(cloud_covers, in_clouds, 0).x - frame.cloud;
    float shine = smoothstep(-penumbra, penumbra, past_hills) *
                  mix(through_cloud, 1.0, smoothstep(-cloud_edge, cloud_edge, past_clouds));
    // Not a branch: where a uniform decides one, Mesa's software driver recompiles every frame.
    return mix(1.0, shine, frame.tree_shade);
}

// 1 well above the snow line, 0 on it, and -1 well below.
float snow_at(vec3 place) {
    return clamp((place.y + frame.camera.y - frame.snow_line_m) * frame.snow_per_m, -1.0, 1.0);
}

#endif
