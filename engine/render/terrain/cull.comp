#version 450
#include "frame.glsl"

// Writes an indirect draw for each candidate, with no instance if its box is out of the picture.

layout(local_size_x = 64) in;

struct Draw {
    uint index_count;
    uint instance_count;
    uint first_index;
    int first_vertex;
    uint first_instance;
};

struct Candidate {
    float low[3];
    float high[3];
    Draw draw;
};

layout(std430, binding = 13) readonly buffer Input {
    Candidate candidates[];
};
layout(std430, binding = 14) writeonly buffer Output {
    Draw draws[];
};

// A bit for each side of the picture, and the near plane, that the place is beyond.
uint sides_beyond(vec3 place) {
    vec4 seen = project(place);
    return uint(seen.x < -seen.w) | uint(seen.x > seen.w) << 1 | uint(seen.y < -seen.w) << 2 |
           uint(seen.y > seen.w) << 3 | uint(seen.z > seen.w) << 4;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= uint(candidates.length())) return;
    Candidate candidate = candidates[index];
    vec3 low = vec3(candidate.low[0], candidate.low[1], candidate.low[2]);
    vec3 high = vec3(candidate.high[0], candidate.high[1], candidate.high[2]);
    uint all_beyond = ~0u;
    for (int corner = 0; corner < 8; ++corner)
        all_beyond &= sides_beyond(mix(low, high, bvec3(corner & 1, corner & 2, corner & 4)));
    if (all_beyond != 0u) candidate.draw.instance_count = 0u;
    draws[index] = candidate.draw;
}
