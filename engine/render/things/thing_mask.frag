#version 450
#include "atlas.glsl"

layout(binding = 2) uniform sampler2D depths;

layout(location = 0) out vec4 mask;  // Red where it is seen, and green wherever it is.

void main() {
    cut_out();
    // The scene's depth is of one sample, which need not be in the middle of the pixel.
    float slack = mix(gl_FragCoord.z * 0.004, 1e-6, frame.overhead);
    float nearest = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x;
    mask = vec4(step(nearest, gl_FragCoord.z + slack), 1, 0, 0);
}
