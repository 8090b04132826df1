#include "frame.glsl"

layout(binding = 6) uniform sampler2DShadow shadow_map;

// 1 well inside the shadow map, falling to 0 at its rim.
float shadow_cover(vec3 at) {
    return frame.casts_shadows * (1.0 - smoothstep(0.42, 0.5, length(at.xy - 0.5)));
}

// 1 in the sun, and 0 in a cast shadow.
float sunlit(vec3 at) {
    float reach = 0.6 / float(textureSize(shadow_map, 0).x);
    float lit = textureLod(shadow_map, at + vec3(reach, reach, 0), 0) +
                textureLod(shadow_map, at + vec3(-reach, reach, 0), 0) +
                textureLod(shadow_map, at + vec3(reach, -reach, 0), 0) +
                textureLod(shadow_map, at + vec3(-reach, -reach, 0), 0);
    return mix(1.0, lit / 4.0, shadow_cover(at));
}
