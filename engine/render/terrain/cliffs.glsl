#include "frame.glsl"

// A page paints a cliff as seen from the side, but its texels are still drawn out down the face.
// This rules the face into square texels of its own, and gives each one colour of the page.

// The width of a pixel on the furthest face that is ruled. Plain shading rules none if it is 0.
layout(constant_id = 13) const int ruled_to_pixel_mm = 0;

layout(binding = 10) uniform sampler2D rock_grain;  // Red is lighter than the swatch above a half.

struct Cliff {
    vec2 texel;   // The middle of its square in the page, to be filtered.
    float share;  // How far to heed that.
    float grain;
};

// Whichever of four level directions lies most nearly across the slope. The slanting ones are a
// little long, so that they repeat with the others.
vec2 across_face(vec2 tilt) {
    const float square_on = 2.4;
    const float slanting = 0.75;
    if (abs(tilt.x) > square_on * abs(tilt.y)) return vec2(0, 1);
    if (abs(tilt.y) > square_on * abs(tilt.x)) return vec2(1, 0);
    return vec2(slanting, tilt.x * tilt.y > 0.0 ? -slanting : slanting);
}

// `texel` is the place in a page.
Cliff cliff_at(vec3 place, vec2 tilt, vec2 texel) {
    const vec2 steep_enough = vec2(0.48, 0.6);  // The sine of the slope, squared.
    const float finest_m = 1.0 / 16.0;
    vec2 too_far_m = vec2(0.0005, 0.001) * float(max(ruled_to_pixel_mm, 1));
    const vec2 grain_too_far_m = vec2(0.05, 0.11);  // Widths of a pixel.
    const float period_m = 256.0;
    const float contrast = 0.95;

    float pixel_m = length(place) / frame.pixels_at_one_m;
    float square_m = max(exp2(ceil(log2(pixel_m))), finest_m);
    vec2 across = across_face(tilt);
    mat3x2 onto_face = mat3x2(across.x, 0, 0, -1, across.y, 0) / square_m;
    vec2 face = onto_face * (place + mod(frame.camera, period_m));
    mat2 face_by_pixel = mat2(onto_face * dFdx(place), onto_face * dFdy(place));
    mat2 texel_by_pixel = mat2(dFdx(texel), dFdy(texel));
    float share = smoothstep(steep_enough.x, steep_enough.y, dot(tilt, tilt)) *
                  (1.0 - smoothstep(too_far_m.x, too_far_m.y, pixel_m)) * (1.0 - frame.overhead);
    if (share == 0.0 || abs(determinant(face_by_pixel)) < 1e-9) return Cliff(texel, 0.0, 0.0);

    vec2 square = floor(face);
    vec2 to_middle = texel_by_pixel * (inverse(face_by_pixel) * (square + 0.5 - face));
    ivec2 in_grain = ivec2(square * (square_m / finest_m)) & (textureSize(rock_grain, 0) - 1);
    float grain = (texelFetch(rock_grain, in_grain, 0).x - 128.0 / 255.0) *
                  (1.0 - smoothstep(grain_too_far_m.x, grain_too_far_m.y, pixel_m));
    return Cliff(texel + clamp(to_middle, -1.0, 1.0), share, share * contrast * grain);
}
