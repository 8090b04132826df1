#include "frame.glsl"

// Daylight and haze. Colours stay as they are shown: level ground at noon is lit by exactly 1.

const vec3 firelight = vec3(1.0, 0.851, 0.541);

vec3 sky_on(vec3 normal) {
    const float wall_share = 0.88;
    // A little brighter on one hand of the sun, so that hills keep their form with it behind us.
    const float sidelight = 0.26;
    float aside = normal.x * frame.to_light.z - normal.z * frame.to_light.x;
    return frame.skylight * (mix(wall_share, 1.0, normal.y) + sidelight * aside);
}

// Measured against level ground, so that a low sun brings out relief without dimming the fields.
vec3 sun_on(vec3 normal) {
    float facing = max(dot(normal, frame.to_light), 0.0) / frame.to_light.y;
    const float brightest = 1.35;
    return frame.sunlight * min(min(facing, 0.7 + 0.3 * facing), brightest);
}

// The air's colour, and how much of it lies before the place.
vec4 haze_at(float distance_m) {
    float thickness = distance_m * frame.haze_per_m;
    float share = thickness / (thickness + 1.0);
    return vec4(mix(frame.sky, frame.horizon, 0.2 + 0.8 * share * share), share);
}

// How far the top of a plant has swung, in metres.
vec3 wind_at(vec3 place) {
    vec2 world = place.xz + frame.camera.xz;
    const float gusts_per_m = full_turn / 64.0;
    float phase = frame.seconds * 1.1 - (world.x + 0.5 * world.y) * gusts_per_m;
    return vec3(0.22, 0, 0.11) * (sin(phase) * 0.7 + sin(phase * 3.0 + world.y) * 0.3);
}

vec3 shadow_place(vec3 place) {
    vec3 seen = (shadow_from_place * vec4(place, 1)).xyz;
    return vec3(seen.xy * 0.5 + 0.5, seen.z);
}
