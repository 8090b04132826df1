#include "frame.glsl"
#include "light.glsl"
#include "thing.glsl"
#include "wind.glsl"

layout(location = 0) in vec3 anchor;
layout(location = 1) in ivec4 offset_and_texel;  // The offset is right and up, in 1/128 m.
layout(location = 2) in vec4 tint;
layout(location = 3) in vec4 traits;  // Sway, glow, lying, and pull as a share of `most_pull_m`.
layout(location = 4) in vec4 normal_and_snow;  // The ground's; a share of `deepest_snow`.

const float most_pull_m = 32.0;
const float most_sway = 4.0;
const float deepest_snow = 4.0;
// From overhead, standing cards and lying ones each have a band of depths above the land's.
const vec2 standing_depths = vec2(0.6, 0.08);
const vec2 lying_depths = vec2(0.15, 0.008);

Placed place_card(vec3 paint) {
    vec2 offset = vec2(offset_and_texel.xy) / 128.0;
    vec3 swung = anchor + wind_at(anchor) * (traits.x * most_sway);
    texel = vec2(offset_and_texel.zw);

    vec3 across = normalize(vec3(frame.to_light.z, 0, -frame.to_light.x));
    vec3 facing_sun = swung + across * offset.x + vec3(0, offset.y, 0);
    if (seen_from_sun) {
        gl_Position = project_thing(facing_sun);
    } else {
        // It faces the camera, but takes the depth of something upright.
        vec3 place = swung + frame.right * offset.x + frame.up * offset.y;
        float pull_m = traits.w * most_pull_m + offset.y * frame.card_lean;
        gl_Position = project_thing(pulled(place, pull_m));
        vec2 band = traits.z > 0.5 ? lying_depths : standing_depths;
        float by_row = band.x + band.y * clamp(project(anchor).y, -4.0, 4.0);
        gl_Position.z = mix(gl_Position.z, by_row, frame.overhead);
    }

    // Lit as the ground is, so that woods show the shape of their hill.
    vec3 normal = (normal_and_snow.xyz * 255.0 - 128.0) / 127.0;
    light = vec4(paint * mix(sky_on(normal), vec3(1), traits.y), tint.a);
    sun = paint * sun_on(normal) * ((1.0 - traits.y) * sunshine_at(anchor));
    snow_depth = snow_on(anchor) * normal_and_snow.w * deepest_snow;
    if (!rich) light.rgb += sun;
    const float clear_of_itself_m = 1.2;
    in_shadow_map =
        shadow_place(facing_sun + frame.to_light * (clear_of_itself_m + traits.w * most_pull_m));
    veil = vec4(0, 0, 0, traits.y);
    cover(haze_at(anchor), 1.0);
    return Placed(anchor, normal);
}
