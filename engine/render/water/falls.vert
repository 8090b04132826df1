#version 450
#define RELAYED_ROWS 13
#include "frame.glsl"

// As RimMesh::Vertex.
layout(location = 0) in vec4 place_and_part;
layout(location = 1) in vec4 on_side;

layout(location = 0) out vec3 place;
layout(location = 1) out vec2 drop_and_wet;
layout(location = 2) flat out vec3 outwards_and_part;

void main() {
    relay_frame();
    place = place_and_part.xyz;
    drop_and_wet = on_side.zw;
    outwards_and_part = vec3(on_side.xy, place_and_part.w);
    gl_Position = project(place);
    // The lip lies on the water, and the rock on the terrain's skirts.
    const float nearer = 1.002;
    gl_Position.z *= nearer;
}
