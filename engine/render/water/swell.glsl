#include "water/waves.glsl"

// For a vertex shader, after place_vertex.glsl.

layout(constant_id = 2) const int swell_range_m = 0;
layout(constant_id = 14) const bool seen_from_sun = false;

layout(binding = 3) uniform sampler2DArray shapes;

// The shadow map is drawn from well above the horizon, however low the sun. As the sun sinks, waves
// stand so many times taller in the map, and so shade each other as they would under the sun
// itself.
float stretch_in_shadow_map() {
    const float least_rise = 0.09;
    const float steepening = 2.0;  // For the short waves that the vertices cannot carry.
    float sun_rise = max(frame.to_disc.y / length(frame.to_disc.xz), least_rise);
    float light_rise = frame.to_light.y / length(frame.to_light.xz);
    return 1.0 + steepening * (light_rise / sun_rise - 1.0);
}

// Only the sea casts: land is pressed down to its level, and all lies a little low, or it would
// shade itself.
vec4 project_from_sun(float heave_m) {
    const float sunk_texels = 2.5;
    float y = heave_m + shadow_lift_m - frame.camera.y - sunk_texels * frame.shadow_texel_m;
    return shadow_from_place * vec4(place.x, y, place.z, 1);
}

// Moves a vertex of the sea with the swell, which dies away in the shallows, far off and at the
// rim.
void ride_swell() {
    const vec2 dies_away = vec2(1, 0.5);
    const vec2 clear_of_rim_m = vec2(8, 64);
    ivec2 at = ivec2(in_page * float(textureSize(shapes, 0).x - 1) + 0.5);
    float exposure = texelFetch(shapes, ivec3(at, page_and_shore_range.x), 0).z;
    float share = exposure * sea_state() * (1.0 - frame.overhead) *
                  ramp(dies_away, length(place) / float(swell_range_m)) *
                  ramp(clear_of_rim_m, inside_rim_m(place));
    // The shorter trains would fall between the vertices.
    vec3 shift = share * swell_at(place.xz + frame.camera.xz, rich ? 3 : 2).shift;
    place += shift;
    if (rich) shadow_lift_m = shift.y * (stretch_in_shadow_map() - 1.0);
    gl_Position = seen_from_sun ? project_from_sun(shift.y) : project(place);
}
