#version 450
#define RELAYED_ROWS 13
#include "frame.glsl"

// As RimMesh::Vertex.
layout(location = 0) in vec4 place_and_part;
layout(location = 1) in vec4 on_side;

layout(location = 0) out vec3 place;
layout(location = 1) out vec2 drop_and_wet;
layout(location = 2) flat out vec3 outwards_and_part;
layout(location = 2, component = 3) flat out float remoteness;

// From 0 near the rim to 1 where no more of it shows, as rim_mesh.cpp has that.
float remoteness_of_camera() {
    const float remote_m = 6000.0;
    const float remote_per_height = 2.5;
    vec2 inside_m = min(-frame.rim.xy, frame.rim.zw);
    float seen_m = remote_m + remote_per_height * max(frame.camera.y, 0.0);
    return smoothstep(0.7, 1.0, min(inside_m.x, inside_m.y) / seen_m) * (1.0 - frame.overhead);
}

void main() {
    relay_frame();
    place = place_and_part.xyz;
    drop_and_wet = on_side.zw;
    outwards_and_part = vec3(on_side.xy, place_and_part.w);
    remoteness = remoteness_of_camera();
    gl_Position = project(place);
    // The lip lies on the water, and the rock on the terrain's skirts.
    const float nearer = 1.002;
    gl_Position.z *= nearer;
}
