#include "things/mesh.glsl"

// Places a vertex by its column of a vertex animation texture. See engine/scene/motion.hpp.

layout(binding = 12) uniform usamplerBuffer motions;

layout(location = 0) in vec2 atlas_texel;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec4 dye_shares;  // 1 for the dye that multiplies it.
layout(location = 3) in vec4 traits;      // Is in a cell, glow, is of the outline, unlit.
layout(location = 4) in vec4 origin_and_scale;
layout(location = 5) in vec4 turn;   // A quaternion.
layout(location = 6) in ivec4 rows;  // Each is where a row begins, less the model's first vertex.
layout(location = 7) in vec4 row_shares;
layout(location = 8) in vec4 low_and_girth;
layout(location = 9) in vec4 step_and_widening;  // The outline widens in the model's own units.
layout(location = 10) in vec2 cell_shift;
layout(location = 11) in vec4 first_dye;
layout(location = 12) in vec4 second_dye;
layout(location = 13) in vec4 third_dye;
layout(location = 14) in vec4 fourth_dye;

vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

vec3 unfolded(uint bytes) {
    vec2 point = vec2(bytes & 255u, bytes >> 8) / 127.0 - 1.0;
    float up = 1.0 - abs(point.x) - abs(point.y);
    point += mix(vec2(1), vec2(-1), lessThan(point, vec2(0))) * min(up, 0.0);
    return vec3(point.x, up, point.y);
}

vec3 dyed_colour() {
    mat4 dyes = mat4(first_dye, second_dye, third_dye, fourth_dye);
    return colour.rgb * ((dyes * dye_shares).rgb + (1.0 - dot(dye_shares, vec4(1))));
}

Placed place_figure(vec3 paint) {
    const vec3 never_nothing = vec3(0, 1e-6, 0);
    vec3 steps = vec3(0);
    vec3 normal = never_nothing;
    [[unroll]] for (int i = 0; i < 4; ++i) {
        uvec2 words = texelFetch(motions, rows[i] + gl_VertexIndex).xy;
        steps += vec3(words.x & 0xffffu, words.x >> 16, words.y & 0xffffu) * row_shares[i];
        normal += unfolded(words.y >> 16) * row_shares[i];
    }
    normal = normalize(normal);

    vec3 build = vec3(low_and_girth.w, 1, low_and_girth.w);
    vec3 local = (low_and_girth.xyz + steps * step_and_widening.xyz) * build +
                 normal * (traits.z * step_and_widening.w);
    Placed at = Placed(origin_and_scale.xyz + turned(local) * origin_and_scale.w, turned(normal));
    gl_Position = project_thing(at.place);
    texel = atlas_texel + cell_shift * traits.x;
    snow_depth = 0.0;
    light_mesh(at, origin_and_scale.xyz, vec4(paint, 1), traits.yw, vec4(0));
    return at;
}
