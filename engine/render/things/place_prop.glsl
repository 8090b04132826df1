#include "mesh.glsl"
#include "wind.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 atlas_texel;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 traits;  // Sway, glow, tint, unlit.
layout(location = 5) in vec4 origin_and_scale;
layout(location = 6) in vec2 turn;  // Cosine and sine.
layout(location = 7) in vec4 tint_and_opacity;
layout(location = 8) in vec4 wash;
layout(location = 9) in vec3 yielding;  // As Props::Yielding.

vec3 turned(vec3 v) {
    return vec3(v.x * turn.x - v.z * turn.y, v.y, v.x * turn.y + v.z * turn.x);
}

Placed place_prop(vec3 paint) {
    vec3 origin = origin_and_scale.xyz;
    float sway = traits.x * yielding.x + position.y * position.y * yielding.y;
    vec3 place = origin + (turned(position) + wind_at(origin) * sway) * origin_and_scale.w;
    vec3 facing = turned(normal);
    gl_Position = project_thing(place);
    texel = atlas_texel;

    const vec2 sheds_until = vec2(0.05, 0.55);
    snow_depth = snow_on(origin) * yielding.z * smoothstep(sheds_until.x, sheds_until.y, facing.y) *
                 (1.0 - traits.w);
    // Snow does not take the colour of what it buries.
    paint = mix(paint, vec3(1), smoothstep(1.0, 2.0, snow_depth));

    light_mesh(Placed(place, facing), origin, vec4(paint, tint_and_opacity.a), traits.yw, wash);
    return Placed(place, facing);
}
