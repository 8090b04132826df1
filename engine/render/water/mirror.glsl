#include "water/waves.glsl"

// The sky, the sun and the moon in water.

const float usual_slick = 0.4;

// `lit` is the water's own colour, and `steepness` the sine of the angle at which it is seen.
vec3 with_sky(vec3 lit, float steepness, float slick) {
    const float grazing_reflection = 0.55;
    const float slick_reflection = 0.13;
    const vec3 moonlit_sky = vec3(0.3, 0.4, 0.56);
    const float lost_at_night = 0.36;
    float grazing = 1.0 - steepness;
    float squared = grazing * grazing;
    grazing *= squared * squared;
    // The night is laid on afterwards, and would darken its own sky again.
    vec3 sky = mix(mix(frame.sky, frame.horizon, 0.8 * grazing), moonlit_sky, frame.darkness);
    float reflected = grazing_reflection * grazing + slick_reflection * slick;
    return lit * ((1.0 - reflected) * (1.0 - lost_at_night * frame.darkness)) + sky * reflected;
}

// From 0 to 1, in the middle of the path that the sun or the moon lays on the water.
float path_at(vec3 mirrored) {
    const vec2 suns_path = vec2(0.9, 1);
    float in_path = ramp(suns_path, dot(mirrored, frame.to_disc));
    return in_path * in_path;
}

// The moon's is narrower, and stands out more.
float sheen_of(float in_path) {
    const float sun_sheen = 0.22;
    const float moon_sheen = 0.55;
    float middle = in_path * in_path;
    return middle * (sun_sheen + moon_sheen * frame.darkness * middle);
}

vec3 with_shine(vec3 water, float shine) {
    return mix(water, max(frame.cloud_light, frame.darkness * foam_colour), shine);
}
