#ifndef EXPOSURE_GLSL
#define EXPOSURE_GLSL
#include "frame.glsl"

// What the sky does to a place: the shade of hills and clouds, and snow. Ask for each pixel if
// `rich`, and otherwise for each vertex.

layout(binding = 8) uniform sampler2D sunny_hours;   // As sunny_hours.hpp has them.
layout(binding = 9) uniform sampler2D cloud_covers;  // The cover at which a place is shaded.

#ifdef GL_VERTEX_SHADER
// Mesa 22's software driver compiles a vertex shader afresh every frame if it uses a sampler. So
// this filters by hand. The side of a map that repeats is a power of two.
vec2 filtered(sampler2D map, vec2 at, bool repeats) {
    ivec2 last = textureSize(map, 0) - 1;
    vec2 place = at * vec2(last + 1) - 0.5;
    ivec4 ends = ivec2(floor(place)).xyxy + ivec4(0, 0, 1, 1);
    ends = repeats ? ends & last.xyxy : clamp(ends, ivec4(0), last.xyxy);
    vec2 share = fract(place);
    return mix(mix(texelFetch(map, ends.xy, 0).xy, texelFetch(map, ends.zy, 0).xy, share.x),
               mix(texelFetch(map, ends.xw, 0).xy, texelFetch(map, ends.zw, 0).xy, share.x),
               share.y);
}
#else
vec2 filtered(sampler2D map, vec2 at, bool repeats) {
    return textureLod(map, at, 0).xy;
}
#endif

// 1 in the open, and 0 in the shade.
float sunshine_at(vec3 place) {
    if (frame.tree_shade == 0.0) return 1.0;
    const float penumbra = 0.028;
    vec2 hours = filtered(sunny_hours, frame.camera_in_land + place.xz * frame.land_per_m, false);
    float past_hills = dot(hours, frame.half_of_day) - frame.sun_lowness;

    const float cloud_edge = 0.03;
    const float through_cloud = 0.15;
    vec2 in_clouds = frame.camera_in_clouds + place.xz * frame.clouds_per_m;
    float past_clouds = filtered(cloud_covers, in_clouds, true).x - frame.cloud;
    return smoothstep(-penumbra, penumbra, past_hills) *
           mix(through_cloud, 1.0, smoothstep(-cloud_edge, cloud_edge, past_clouds));
}

// 1 well above the snow line, 0 on it, and -1 well below.
float snow_at(vec3 place) {
    return clamp((place.y + frame.camera.y - frame.snow_line_m) * frame.snow_per_m, -1.0, 1.0);
}

#endif
