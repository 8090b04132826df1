#include "things/thing.glsl"

// What the vertex shaders of props and cards add for the debug views.

layout(constant_id = 17) const int coat = 0;
const int edges = 2;

layout(location = 5) out vec3 seen_place;
layout(location = 6) out vec3 seen_normal;

void hand_on(Placed placed) {
    seen_place = placed.place;
    seen_normal = placed.normal;
    // An edge would flicker against its own face.
    const float nearer = 1.002;
    if (coat == edges) gl_Position.z *= mix(nearer, 1.0, frame.overhead);
}
