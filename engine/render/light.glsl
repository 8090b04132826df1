#ifndef LIGHT_GLSL
#define LIGHT_GLSL
#include "frame.glsl"

// Daylight and haze. Colours stay as they are shown: level ground at noon is lit by exactly 1.

const vec3 firelight = vec3(1.0, 0.851, 0.541);

float share_of_sky(vec3 normal) {
    const float wall_share = 0.88;
    // A little brighter on one hand of the sun, so that hills keep their form with it behind us.
    const float sidelight = 0.26;
    float aside = normal.x * frame.to_light.z - normal.z * frame.to_light.x;
    return mix(wall_share, 1.0, normal.y) + sidelight * aside;
}

// Measured against level ground, so that a low sun brings out relief without dimming the fields.
float share_of_sun(vec3 normal) {
    float facing = max(dot(normal, frame.to_light) / frame.to_light.y, 0.0);
    const float brightest = 1.35;
    return min(min(facing, 0.7 + 0.3 * facing), brightest);
}

vec3 sky_on(vec3 normal) {
    return frame.skylight * share_of_sky(normal);
}

vec3 sun_on(vec3 normal) {
    return frame.sunlight * share_of_sun(normal);
}

// How far the air in this direction takes the colour of lit clouds: 1 at the sun or the moon.
float glow_towards(vec3 ray) {
    float near = 0.5 + 0.5 * dot(ray, frame.to_disc);
    near *= near;
    near *= near;
    return near * near;
}

vec3 horizon_with(float glow) {
    return mix(frame.horizon, frame.cloud_light, glow);
}

// The air's colour, and how much of it lies before the place. Mist lies low, so each ridge stands
// out from the paler foot of the one behind it.
vec4 haze_at(vec3 place) {
    // Mist thins as 1 / (1 + height)^2, whose mean between two heights is 1 / (low * high).
    const float mist_height_m = 500.0;
    const float clear_air = 0.035;
    vec2 ends = 1.0 + max(frame.camera.y + vec2(0, place.y), 0.0) / mist_height_m;
    float distance_m = length(place);
    float depth = distance_m * frame.haze_per_m * (clear_air + 1.0 / (ends.x * ends.y));
    // It sets in slowly, and leaves the middle distance its colours.
    float share = depth * depth / (depth * (depth + 0.65) + 0.5);

    const vec3 bluer = vec3(0.8, 0.88, 0.96);
    const float near_glow = 0.5;
    const float moonlit_mist = 0.55;
    float glow = glow_towards(place / max(distance_m, 1.0));
    float pale = max(near_glow * glow, moonlit_mist * frame.darkness);
    float far = share * share * share;
    return vec4(mix(frame.sky * bluer, horizon_with(glow), mix(pale, 1.0, far)), share);
}

vec3 shadow_place(vec3 place) {
    vec3 seen = (shadow_from_place * vec4(place, 1)).xyz;
    return vec3(seen.xy * 0.5 + 0.5, seen.z);
}

#endif
