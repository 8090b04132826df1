#include "frame.glsl"
#include "light.glsl"
#include "thing.glsl"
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

    sun = paint * sun_on(facing) * ((1.0 - traits.w) * sunshine_at(origin));
    light = vec4(paint * mix(sky_on(facing), vec3(1), traits.w), tint_and_opacity.a);
    if (!rich) light.rgb += sun;
    // Lifted off the surface, which would otherwise shadow itself.
    const float lift_texels = 1.8;
    in_shadow_map =
        shadow_place(place + (facing + frame.to_light) * lift_texels * frame.shadow_texel_m);

    veil = vec4(0);
    float lamp = traits.y * smoothstep(0.0, 0.3, frame.darkness);
    cover(vec4(firelight, 0.85 * lamp), 1.0);
    cover(wash, 1.0);
    cover(haze_at(place), 1.0);
    return Placed(place, facing);
}
