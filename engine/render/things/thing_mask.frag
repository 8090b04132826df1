#version 450
#include "atlas.glsl"

layout(binding = 2) uniform sampler2D depths;

layout(location = 0) out vec4 mask;  // Red where it is seen; green where no line may go.

void main() {
    cut_out();
    // The scene's depth is of one sample, which need not be in the middle of the pixel.
    float slack = mix(gl_FragCoord.z * 0.004, 1e-6, frame.overhead);
    float nearest = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x;
    float seen = step(nearest, gl_FragCoord.z + slack);
    // The line still runs where it only goes into the ground.
    const float well_in_front = 1.04;
    float behind = step(gl_FragCoord.z * mix(well_in_front, 1.0, frame.overhead), nearest);
    mask = vec4(seen, max(seen, behind), 0, 0);
}
