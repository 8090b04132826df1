#include "frame.glsl"
#include "sharpen.glsl"

// A page paints a cliff as seen from the side, but its texels are still drawn out down the face.
// Close up, rich shading blurs those, and lays the rock's own square texels over them.

layout(binding = 10) uniform sampler2D rock_grain;  // Red is lighter than the swatch above a half.

const float rock_texels_per_m = 16.0;

struct Cliff {
    float share;  // 0 on gentle ground and far off.
    float grain;
};

float grain_at(vec2 on_face_m) {
    vec2 texel = sharpened(on_face_m * rock_texels_per_m);
    return textureLod(rock_grain, texel / vec2(textureSize(rock_grain, 0)), 0).x - 128.0 / 255.0;
}

Cliff cliff_at(vec3 place, vec2 tilt) {
    const vec2 steep_enough = vec2(0.55, 0.75);  // The sine of the slope, squared.
    const vec2 near_enough = vec2(0.7, 1.6);     // Pixels to a texel.
    const float texture_period_m = 16.0;
    const float contrast = 1.2;
    vec3 world = place + mod(frame.camera, texture_period_m);
    float grain = mix(grain_at(vec2(world.x, -world.y)), grain_at(vec2(world.z, -world.y)),
                      step(abs(tilt.y), abs(tilt.x)));
    float pixels = frame.pixels_at_one_m / (length(place) * rock_texels_per_m);
    float share = smoothstep(steep_enough.x, steep_enough.y, dot(tilt, tilt)) *
                  smoothstep(near_enough.x, near_enough.y, pixels) * (1.0 - frame.overhead);
    return Cliff(share, share * contrast * grain);
}
