#include "exposure.glsl"
#include "frame.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "sharpen.glsl"
#include "snow.glsl"

layout(constant_id = 1) const int page_side = 1;
layout(constant_id = 12) const bool snowy = true;

layout(binding = 2) uniform sampler2DArray materials;  // Alpha is the shade of trees.
layout(binding = 3) uniform sampler2DArray shapes;     // Normal x and z, depth, shore distance.

layout(location = 0) in vec3 place;
layout(location = 1) in vec2 in_page;
layout(location = 2) flat in vec2 page_and_shore_range;
layout(location = 15) in vec2 sunshine_and_snow;  // Unless `rich`.

layout(location = 0) out vec4 colour;

vec4 material_at(float page) {
    float side = float(page_side);
    vec2 texel = in_page * side;
    if (!rich) return texelFetch(materials, ivec3(clamp(texel, 0.0, side - 1.0), page), 0);
    // Pages have no mips. Two taps cover the ground that a pixel spans at a grazing angle.
    vec2 span = dFdy(texel);
    vec2 apart = span * (0.25 * smoothstep(0.6, 1.4, length(span)));
    texel = sharpened(texel);
    return 0.5 * (textureLod(materials, vec3((texel + apart) / side, page), 0) +
                  textureLod(materials, vec3((texel - apart) / side, page), 0));
}

struct Ground {
    vec3 lit;
    vec3 unlit;
    vec3 light;
    vec3 normal;
    float in_sun;
    vec2 depth_and_shore;
};

Ground ground_here() {
    float page = page_and_shore_range.x;
    vec4 material = material_at(page);
    float side = float(page_side / 2 + 1);
    vec4 shape = textureLod(shapes, vec3(in_page * (1.0 - 1.0 / side) + 0.5 / side, page), 0);
    vec2 tilt = shape.xy * (255.0 / 127.0) - 128.0 / 127.0;
    vec3 normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);

    float tree_shade = material.a * frame.tree_shade;
    float in_sun = 1.0 - tree_shade;
    if (rich) {
        vec3 at = shadow_place(place);
        in_sun = sunlit(at) * mix(in_sun, 1.0, 0.75 * shadow_cover(at));
    }
    in_sun *= rich ? sunshine_at(place) : sunshine_and_snow.x;
    vec3 light = sky_on(normal) * (1.0 - 0.14 * tree_shade) + sun_on(normal) * in_sun;

    vec3 paint = material.rgb;
    if (snowy)
        paint =
            snowed_on(paint, snow_on_slope(rich ? snow_at(place) : sunshine_and_snow.y, normal.y));
    return Ground(paint * light, material.rgb, light, normal, in_sun, shape.zw);
}
