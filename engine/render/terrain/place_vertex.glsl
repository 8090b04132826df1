#include "exposure.glsl"
#include "frame.glsl"

layout(binding = 1) uniform sampler2DArray heights;  // As it is, and on the next coarser grid.

layout(location = 0) in uvec4 corner;   // Column, row, 1 at the foot of a skirt, and its side.
layout(location = 1) in vec4 node;      // Its north-west corner at sea level, and its side.
layout(location = 2) in ivec4 samples;  // The first column and row, the stride, and the page.
layout(location = 3) in vec3 shaping;   // Morph, skirt depth, and the range of shore distances.
// Where its corner is in its parent's page, that page, and how much of the colour comes from there.
layout(location = 4) in vec4 fading;

layout(location = 0) out vec3 place;
layout(location = 1) out vec2 in_page;
layout(location = 2) flat out vec2 page_and_shore_range;
layout(location = 15) out vec2 sunshine_and_snow;
layout(location = 15, component = 2) out float shadow_lift_m;  // As swell.glsl explains.
layout(location = 13) flat out vec4 parent;

void place_vertex() {
    relay_frame();
    ivec2 at = samples.xy + ivec2(corner.xy) * samples.z;
    vec2 height = texelFetch(heights, ivec3(at, samples.w), 0).xy;
    bool absent_when_coarser = ((corner.x | corner.y) & 1u) != 0u;
    float y = mix(height.x, height.y, absent_when_coarser ? shaping.x : 0.0);

    float drop_m = float(corner.z) * shaping.y;
    y -= drop_m;
    in_page = vec2(at) / float(textureSize(heights, 0).x - 1);
    place = node.xyz + vec3(in_page.x * node.w, y, in_page.y * node.w);
    // A skirt that hung straight would hide nothing from a camera that is right over its edge.
    const float flare = 0.25;
    float outwards_m =
        flare * drop_m * (float(corner.w & 1u) * 2.0 - 1.0);  // West, east, north, south.
    place.xz += corner.w < 2u ? vec2(outwards_m, 0.0) : vec2(0.0, outwards_m);
    // What lies beyond the world's rim is gathered up on it.
    vec2 beyond_m = place.xz - clamp(place.xz, frame.rim.xy, frame.rim.zw);
    place.xz = clamp(place.xz, frame.rim.xy, frame.rim.zw);
    in_page = clamp(in_page - beyond_m / node.w, 0.0, 1.0);
    parent = fading;
    page_and_shore_range = vec2(samples.w, shaping.z);
    if (rich) shadow_lift_m = 0.0;
    if (!rich) sunshine_and_snow = vec2(sunshine_at(place), snow_at(place));
    gl_Position = project(place);
}
