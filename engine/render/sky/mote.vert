#version 450
#include "frame.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec2 pixels;  // From there, right and down.
layout(location = 2) in vec4 shape;
layout(location = 3) in vec4 paint;

layout(location = 0) out vec4 disc;
layout(location = 1) out vec4 tint;
layout(location = 2) out float risen;

void main() {
    const float above_all_cards = 0.98;
    gl_Position = project(place);
    gl_Position.xy += pixels * (2.0 * gl_Position.w) / frame.scene_size;
    gl_Position.z = mix(gl_Position.z, above_all_cards, frame.overhead);
    disc = shape;
    tint = paint;

    // What is further off than any land sinks into the horizon's haze.
    const float heavens_m = 5e6;
    const float haze_height = 0.012;
    risen = length(place) > heavens_m ? place.y / (length(place) * haze_height) : 1.0;
}
