#include "frame.glsl"
#include "light.glsl"
#include "thing.glsl"

// Lights a vertex of a prop or a figure that stands at `origin`. The paint's alpha is its opacity.
void light_mesh(Placed at, vec3 origin, vec4 paint, vec2 glow_and_unlit, vec4 wash) {
    float unlit = glow_and_unlit.y;
    sun = paint.rgb * sun_on(at.normal) * ((1.0 - unlit) * sunshine_at(origin));
    light = vec4(paint.rgb * mix(sky_on(at.normal), vec3(1), unlit), paint.a);
    if (!rich) light.rgb += sun;
    // Lifted off the surface, which would otherwise shadow itself.
    const float lift_texels = 1.8;
    in_shadow_map =
        shadow_place(at.place + (at.normal + frame.to_light) * lift_texels * frame.shadow_texel_m);

    veil = vec4(0);
    float lamp = glow_and_unlit.x * smoothstep(0.0, 0.3, frame.darkness);
    cover(vec4(firelight, 0.85 * lamp), 1.0);
    cover(wash, 1.0);
    cover(haze_at(at.place), 1.0);
}
