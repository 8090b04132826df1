#include "water/waves.glsl"

// For a vertex shader, after place_vertex.glsl.

layout(constant_id = 2) const int swell_range_m = 0;

layout(binding = 3) uniform sampler2DArray shapes;

// Moves a vertex of the sea with the swell, which dies away in the shallows, far off and at the
// rim.
void ride_swell() {
    const vec2 dies_away = vec2(1, 0.5);
    const vec2 clear_of_rim_m = vec2(8, 64);
    ivec2 at = ivec2(in_page * float(textureSize(shapes, 0).x - 1) + 0.5);
    float exposure = texelFetch(shapes, ivec3(at, page_and_shore_range.x), 0).z;
    vec2 to_rim_m = min(place.xz - frame.rim.xy, frame.rim.zw - place.xz);
    float share = exposure * sea_state() * (1.0 - frame.overhead) *
                  ramp(dies_away, length(place) / float(swell_range_m)) *
                  ramp(clear_of_rim_m, min(to_rim_m.x, to_rim_m.y));
    // The shorter trains would fall between the vertices.
    place += share * swell_at(place.xz + frame.camera.xz, rich ? 3 : 2).shift;
    gl_Position = project(place);
}
