#include "frame.glsl"

// How far the wind carries something supple at this place, in metres. It leans downwind, further
// as each gust rolls by, and nods. Gusts ride on `frame.drift`, so no change of wind is a jump.
vec3 wind_at(vec3 place) {
    const vec2 broad_gusts = vec2(48, 27) * (full_turn / drift_period_m);
    const vec2 cross_gusts = vec2(-41, 94) * (full_turn / drift_period_m);
    const vec2 nods_per_m = vec2(409, 263) * (full_turn / drift_period_m);
    const float nods_per_s = full_turn / 3.0;
    const float gust_speed = 2.0;
    vec2 world = place.xz + frame.camera.xz;
    vec2 in_air = world - gust_speed * frame.drift;
    float gust = 0.5 + 0.35 * sin(dot(in_air, broad_gusts)) + 0.15 * sin(dot(in_air, cross_gusts));
    float nod = sin(frame.seconds * nods_per_s + dot(world, nods_per_m));

    // A gale bends things less than in proportion.
    const float half_bent_m_per_s = 9.0;
    const float farthest_m = 0.95;
    vec2 push = frame.wind * (farthest_m / (half_bent_m_per_s + length(frame.wind)));
    vec2 swing = push * gust * (1.0 + 0.4 * nod) + vec2(-push.y, push.x) * (0.2 * nod);
    return vec3(swing.x, 0, swing.y);
}
