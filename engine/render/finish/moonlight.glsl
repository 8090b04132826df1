#include "frame.glsl"

// How the night shows the day's colours.

const vec3 luminance = vec3(0.3, 0.55, 0.15);

// From 0 to about 1. The moon favours leaves, most of all the dark ones of trees, and dulls sand.
float moonlit_brightness(vec3 day) {
    const float leaf_gain = 1.7;
    const float lightest_leaf = 0.56;
    const float gain = 1.55;
    const float sand_loss = 2.8;
    const float darkest_sand = 0.6;
    float grey = dot(day, luminance);
    grey += leaf_gain * max(day.g - max(day.r, day.b), 0.0) * max(lightest_leaf - grey, 0.0);
    grey -= sand_loss * max(min(day.r, day.g) - day.b, 0.0) * max(grey - darkest_sand, 0.0);
    return gain * grey * grey * (1.3 - 0.75 * grey);
}

// The eye loses most of a colour in the dark.
vec3 moonlit(vec3 day, float brightness) {
    const vec3 darkest = vec3(0.063, 0.082, 0.16);
    const vec3 moonlight = vec3(0.26, 0.39, 0.63);
    const float colour_share = 0.28;
    vec3 hue = day / max(dot(day, luminance), 0.05);
    return darkest + brightness * mix(vec3(1), hue, colour_share) * moonlight;
}

// Haze is part of a pixel's shine, and the land beneath it must not keep its daylight green.
float night_share(float shine) {
    return frame.darkness * (1.0 - shine * shine);
}
