#ifndef WAVES_GLSL
#define WAVES_GLSL
#include "frame.glsl"

// Water that no swell reaches, on a dry day. A software device draws it much faster.
layout(constant_id = 8) const bool sheltered = false;

const vec3 foam_colour = vec3(0xf4, 0xf8, 0xf0) / 255.0;

// A sine with a period of 1, for a fraction of what sin() costs a software device.
float wave(float turns) {
    float within = 2.0 * fract(turns) - 1.0;
    return 4.0 * within * (abs(within) - 1.0);
}

// 0 up to `span.x`, and 1 from `span.y`.
float ramp(vec2 span, float value) {
    float slope = 1.0 / (span.y - span.x);
    return clamp(value * slope - span.x * slope, 0.0, 1.0);
}

float inside_rim_m(vec3 place) {
    vec2 inside_m = min(place.xz - frame.rim.xy, frame.rim.zw - place.xz);
    return min(inside_m.x, inside_m.y);
}

// Gerstner waves. They come from far away, so the wind here changes their height and not their way.
struct Swell {
    vec3 shift;  // Of the water that would rest at the place, in metres.
    vec2 slope;
};

struct Train {
    vec2 crests_per_km;  // Whole numbers to 1024 m, so that they repeat where places wrap.
    float period_s;
    float height_m;  // Above the level, in a gale. Together they are swell_height_m of
                     // water_detail.hpp.
};
const Train trains[4] = {
    {vec2(19, 8), 6.0, 1.1},
    {vec2(22, 23), 4.8, 0.62},
    {vec2(55, -9), 3.2, 0.32},
    {vec2(58, 77), 2.4, 0.16},
};

// Of the first `count` trains at their full height.
Swell swell_at(vec2 world, int count) {
    const float crest_sharpness = 1.4;
    const vec2 bending = vec2(0.22, 0.35);  // In wavelengths, of the even and the odd trains.
    const float surging = 0.3;
    const float sets_period_s = 96.0;
    // Crests bend and waves come in sets, or the sea would be a grid.
    float bend = wave(dot(world, vec2(-2, 5) / 1024.0));
    float sets = wave(dot(world, vec2(3, 2) / 1024.0) + 0.3 * bend - frame.seconds / sets_period_s);
    Swell swell = Swell(vec3(0), vec2(0));
    [[unroll]] for (int index = 0; index < 4; ++index) {
        if (index >= count) break;
        vec2 crests_per_m = trains[index].crests_per_km / 1024.0;
        bool odd = (index & 1) != 0;
        float turns = dot(world, crests_per_m) - frame.seconds / trains[index].period_s +
                      (odd ? bending.y * sets : bending.x * bend);
        float height_m = trains[index].height_m * (1.0 - surging + surging * (odd ? bend : sets));
        float ahead_m = height_m * wave(turns + 0.25);
        swell.shift.y += height_m * wave(turns);
        swell.shift.xz += normalize(crests_per_m) * crest_sharpness * ahead_m;
        swell.slope += crests_per_m * full_turn * ahead_m;
    }
    return swell;
}

// The share of its full height that the swell has in this wind.
float sea_state() {
    const float calmest = 0.2;
    const vec2 rises_m_per_s = vec2(0, 15);
    return mix(calmest, 1.0, ramp(rises_m_per_s, length(frame.wind)));
}

#endif
