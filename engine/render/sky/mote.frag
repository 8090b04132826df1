#version 450

// The way from the middle, where the rim is at 1; where the terminator crosses its equator; and
// how dark its seas are.
layout(location = 0) in vec4 disc;
layout(location = 1) in vec4 tint;
layout(location = 2) in float risen;

layout(location = 0) out vec4 colour;

const vec3 moons_seas[4] = {{0.1, 0.42, 0.3},
                            {0.42, 0.16, 0.24},
                            {-0.3, 0.2, 0.36},
                            {0.3, -0.55, 0.13}};  // Middle and radius.

void main() {
    const float crispness = 14.0;
    const float earthshine = 0.16;
    float inside = clamp((1.0 - length(disc.xy)) * crispness, 0.0, 1.0);
    float past_terminator = disc.x - disc.z * sqrt(max(1.0 - disc.y * disc.y, 0.0));
    float lit = clamp(0.5 + past_terminator * crispness, earthshine, 1.0);
    float in_sea = 0.0;
    for (int sea = 0; sea < 4; ++sea) {
        vec2 away = disc.xy - moons_seas[sea].xy;
        in_sea += step(dot(away, away), moons_seas[sea].z * moons_seas[sea].z);
    }
    const vec3 sea_shade = vec3(1, 0.85, 0.5);
    colour = vec4(tint.rgb - sea_shade * (min(in_sea, 1.0) * disc.w),
                  tint.a * inside * lit * clamp(risen, 0.0, 1.0));
}
