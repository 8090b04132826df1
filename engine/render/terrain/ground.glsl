#include "exposure.glsl"
#include "frame.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "snow.glsl"
#include "terrain/cliffs.glsl"

layout(constant_id = 1) const int page_side = 1;
layout(constant_id = 12) const bool snowy = true;

layout(binding = 2) uniform sampler2DArray materials;      // Alpha is rock, or trees' shade.
layout(binding = 3) uniform sampler2DArray shapes;         // Normal x and z, depth, shore distance.
layout(binding = 12) uniform usamplerBuffer packed_pages;  // Unless `rich`: both of those in one.

layout(location = 0) in vec3 place;
layout(location = 1) in vec2 in_page;
layout(location = 2) flat in vec2 page_and_shore_range;
layout(location = 15) in vec2 sunshine_and_snow;  // Unless `rich`.
layout(location = 13) flat in vec4 parent;

layout(location = 0) out vec4 colour;

// What a page holds for one place.
struct Texel {
    vec4 material;
    vec2 tilt;  // The x and z of the normal.
};

vec2 in_parent_page() {
    return in_page * 0.5 + parent.xy;
}

vec4 shape_at(vec2 at, float page) {
    float side = float(page_side / 2 + 1);
    return textureLod(shapes, vec3(at * (1.0 - 1.0 / side) + 0.5 / side, page), 0);
}

Texel filtered_at(vec2 at, float page) {
    float side = float(page_side);
    vec2 texel = at * side;
    // Pages have no mips. Two taps cover the ground that a pixel spans at a grazing angle.
    vec2 span = dFdy(texel);
    vec2 apart = span * (0.25 * smoothstep(0.6, 1.4, length(span)));
    vec2 tilt = shape_at(at, page).xy * (255.0 / 127.0) - 128.0 / 127.0;
    Cliff cliff = cliff_at(place, tilt, texel);
    texel = cliff.texel;
    vec4 material = 0.5 * (textureLod(materials, vec3((texel + apart) / side, page), 0) +
                           textureLod(materials, vec3((texel - apart) / side, page), 0));
    const float bare_rock = 32.0 / 255.0;
    float rock = min(material.a / bare_rock, 1.0);
    float shade = max(material.a - bare_rock, 0.0) / (1.0 - bare_rock);
    return Texel(vec4(material.rgb + rock * cliff.grain, shade), tilt);
}

// Six bits each of red, green, blue and the tilt, and two of shade. PageSize has the order.
Texel packed_at(vec2 at, float page) {
    float side = float(page_side);
    ivec2 texel = ivec2(clamp(at * side, 0.0, side - 1.0));
    int index = int(page) * page_side * (page_side + 4) + (texel.x & ~3) * (page_side + 4) +
                4 * texel.y + (texel.x & 3);
    uint word = texelFetch(packed_pages, index).x;
    const ivec3 colour_bits = ivec3(63, 63 << 6, 63 << 12);
    const ivec2 tilt_bits = ivec2(63 << 18, 63 << 24);
    return Texel(vec4(vec3(int(word) & colour_bits) * (1.0 / vec3(colour_bits)),
                      float(int(word >> 30)) * (1.0 / 3.0)),
                 vec2(int(word) & tilt_bits) * (63.0 / 31.0 / vec2(tilt_bits)) - 32.0 / 31.0);
}

// One page gives way to another gradually: by blending, or else pixel by pixel.
Texel texel_here() {
    float page = page_and_shore_range.x;
    if (rich) {
        Texel own = filtered_at(in_page, page);
        if (parent.w == 0.0) return own;
        Texel coarser = filtered_at(in_parent_page(), parent.z);
        return Texel(mix(own.material, coarser.material, parent.w),
                     mix(own.tilt, coarser.tilt, parent.w));
    }
    const vec2 evenly_scattering = vec2(0.7548777, 0.5698403);
    bool is_coarser = fract(dot(gl_FragCoord.xy, evenly_scattering)) < parent.w;
    return packed_at(is_coarser ? in_parent_page() : in_page, is_coarser ? parent.z : page);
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
    Texel texel = texel_here();
    vec4 material = texel.material;
    vec4 shape = shape_at(in_page, page_and_shore_range.x);  // Dry land never looks this up.
    vec2 tilt = texel.tilt;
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
