#include "frame.glsl"

layout(constant_id = 7) const int wavelets_side = 1;

layout(binding = 4) uniform sampler2D wavelets;  // Two noises, and each twice as broad.

vec4 smooth_wavelets_at(vec2 texel) {
    return textureLod(wavelets, texel / float(wavelets_side), 0);
}

vec4 wavelets_at(vec2 texel) {
    return rich ? smooth_wavelets_at(texel)
                : texelFetch(wavelets, ivec2(floor(texel)) & (wavelets_side - 1), 0);
}

// Noise that keeps about one size in the picture, so near and far water are both alive.
struct Octave {
    float scale;    // For the texel to look up.
    float broader;  // How far it has given way to the next.
};

// For noise that is to be `breadth` times as broad as the finest, which is at least 1.
Octave octave_of(float breadth) {
    // The float's exponent is the octave, and its mantissa the way to the next.
    int bits = floatBitsToInt(breadth);
    return Octave(intBitsToFloat(0x7f000000 - (bits & 0x7f800000)),
                  float(bits & 0x7fffff) / float(1 << 23));
}

// An even mixture is flatter than what went into it, by about this factor.
float flattening(float share) {
    return 1.0 + 1.6 * share * (1.0 - share);
}

// Two noises from -1 to 1.
vec2 noises_of(vec4 found, Octave octave) {
    return 2.0 * flattening(octave.broader) * (mix(found.xy, found.zw, octave.broader) - 0.5);
}
