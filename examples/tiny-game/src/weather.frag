#version 450
#include "shader_pass.glsl"

// Laid over the scene: the shadows of drifting clouds, and the ring that a bark sends out.
VALUES {
    vec4 bark;  // The ring's middle, in metres from the camera, and its radius.
    float bark_strength;
};

const vec3 shade = vec3(0.08, 0.16, 0.3);
const float deepest_shade = 0.2;
const float shade_steps = 3.0;
// `frame.camera` wraps at 65,536 m and `frame.seconds` at 6,144, where the clouds must repeat too.
const float cloud_repeat_m = 256.0;
const vec2 wind_m_per_s = vec2(1.5, 0.5);
const float clouds_end_m = 400.0;

const vec3 ring_colour = vec3(0.98, 0.95, 0.84);
const float ring_width_m = 0.3;

// Above 0 under a cloud.
float cloud(vec2 ground) {
    vec2 at = (ground - wind_m_per_s * frame.seconds) * (full_turn / cloud_repeat_m);
    vec2 ragged = at * vec2(4, 5) + 0.3 * sin(at.yx * vec2(17, 13));
    return sin(ragged.x) * sin(ragged.y) - 0.3;
}

void main() {
    vec3 place = scene_place();
    float cover = clamp(cloud(place.xz + frame.camera.xz) * 6.0, 0.0, 1.0);
    float nearness = max(1.0 - length(place.xz) / clouds_end_m, 0.0);
    float shadow = floor(cover * shade_steps) / shade_steps * deepest_shade * nearness *
                   (1.0 - frame.darkness);

    float off_ring_m = abs(distance(place.xz, bark.xz) - bark.w);
    bool on_ring = off_ring_m < ring_width_m && bark_strength > 0.0;
    colour = on_ring ? vec4(ring_colour, bark_strength) : vec4(shade, shadow);
}
