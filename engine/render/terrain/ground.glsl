#include "exposure.glsl"
#include "frame.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "sharpen.glsl"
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
layout(location = 15) in vec2 sunshine_and_snow;              // Unless `rich`.
layout(location = 15, component = 2) in float shadow_lift_m;  // If `rich`.
layout(location = 13) flat in vec4 parent;

layout(location = 0) out vec4 colour;

// What a page holds for one place.
struct Texel {
    vec4 material;
    vec2 tilt;  // The x and z of the normal.
};

vec2 in_parent_page(vec2 at) {
    return at * 0.5 + parent.xy;
}

vec4 shape_at(vec2 at, float page) {
    float side = float(page_side / 2 + 1);
    return textureLod(shapes, vec3(at * (1.0 - 1.0 / side) + 0.5 / side, page), 0);
}

vec2 tilt_at(vec2 at, float page) {
    return shape_at(at, page).xy * (255.0 / 127.0) - 128.0 / 127.0;
}

Texel filtered_at(vec2 at, float page) {
    float side = float(page_side);
    vec2 texel = at * side;
    // Pages have no mips. Two taps cover the ground that a pixel spans at a grazing angle.
    vec2 span = dFdy(texel);
    vec2 apart = span * (0.25 * smoothstep(0.6, 1.4, length(span)));
    vec2 tilt = tilt_at(at, page);
    Cliff cliff = cliff_at(place, tilt, texel);
    texel = mix(sharpened(texel), cliff.texel, cliff.share);
    vec4 material = 0.5 * (textureLod(materials, vec3((texel + apart) / side, page), 0) +
                           textureLod(materials, vec3((texel - apart) / side, page), 0));
    const float bare_rock = 32.0 / 255.0;
    float rock = min(material.a / bare_rock, 1.0);
    float shade = max(material.a - bare_rock, 0.0) / (1.0 - bare_rock);
    return Texel(vec4(material.rgb + rock * cliff.grain, shade), tilt);
}

// Six bits each of red, green, blue and the tilt, whose steps are finest near the level. The last
// two are 1 for bare rock, which takes the grain, and more for shade. PageSize has the order.
Texel packed_at(vec2 at, float page, float grain) {
    ivec2 texel = ivec2(clamp(at, 0.0, float(page_side - 1)));
    int index = int(page) * page_side * (page_side + 4) + (texel.x & ~3) * (page_side + 4) +
                4 * texel.y + (texel.x & 3);
    uint word = texelFetch(packed_pages, index).x;
    const ivec3 colour_bits = ivec3(63, 63 << 6, 63 << 12);
    const ivec2 tilt_bits = ivec2(63 << 18, 63 << 24);
    int cover = int(word >> 30);
    vec3 paint = vec3(int(word) & colour_bits) * (1.0 / vec3(colour_bits));
    if (ruled_to_pixel_mm > 0 && cover == 1) paint += grain;
    const float level_step = 0.618034 / 31.0;  // The last of 31 then gives a tilt of 1.
    vec2 level =
        vec2(int(word) & tilt_bits) * (63.0 * level_step / vec2(tilt_bits)) - 32.0 * level_step;
    return Texel(vec4(paint, max(0.5 * float(cover) - 0.5, 0.0)), level + level * abs(level));
}

Texel blend(Texel from, Texel to, float share) {
    return Texel(mix(from.material, to.material, share), mix(from.tilt, to.tilt, share));
}

// Plain shading filters only on a cliff. `at` is in texels.
Texel packed_on_cliff(vec2 at, float page, bool is_coarser) {
    float side = float(page_side);
    vec2 tilt = tilt_at(in_page, page_and_shore_range.x);
    Cliff cliff = cliff_at(place, tilt, in_page * side);
    vec2 middle = is_coarser ? in_parent_page(cliff.texel / side) * side : cliff.texel;
    vec2 first = mix(floor(at), middle - 0.5, cliff.share);
    vec2 in_four = fract(first);
    Texel corner = packed_at(first, page, cliff.grain);
    Texel north = blend(corner, packed_at(first + vec2(1, 0), page, cliff.grain), in_four.x);
    Texel south = blend(packed_at(first + vec2(0, 1), page, cliff.grain),
                        packed_at(first + vec2(1, 1), page, cliff.grain), in_four.x);
    // The packed tilt is dithered, and that would be drawn out too.
    return Texel(blend(north, south, in_four.y).material, is_coarser ? corner.tilt : tilt);
}

// One page gives way to another gradually: by blending, or else pixel by pixel.
Texel texel_here() {
    float page = page_and_shore_range.x;
    if (rich) {
        Texel own = filtered_at(in_page, page);
        if (parent.w == 0.0) return own;
        return blend(own, filtered_at(in_parent_page(in_page), parent.z), parent.w);
    }
    const vec2 evenly_scattering = vec2(0.7548777, 0.5698403);
    bool is_coarser = fract(dot(gl_FragCoord.xy, evenly_scattering)) < parent.w;
    vec2 at = (is_coarser ? in_parent_page(in_page) : in_page) * float(page_side);
    if (is_coarser) page = parent.z;
    return ruled_to_pixel_mm > 0 ? packed_on_cliff(at, page, is_coarser) : packed_at(at, page, 0.0);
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

    // Where a tree casts a true shadow, most of the shade that is painted under it gives way.
    const float giving_way = 0.75;
    const float sky_behind_trees = 0.14;
    float tree_shade = material.a * frame.tree_shade;
    float in_sun = 1.0 - tree_shade;
    if (rich) {
        vec3 at = shadow_place(place + vec3(0, shadow_lift_m, 0));
        in_sun = sunlit(at) * mix(in_sun, 1.0, giving_way * shadow_cover(at));
    }
    in_sun *= rich ? sunshine_at(place) : sunshine_and_snow.x;
    vec3 light = frame.skylight * (share_of_sky(normal) * (1.0 - sky_behind_trees * tree_shade)) +
                 frame.sunlight * (share_of_sun(normal) * in_sun);

    vec3 paint = material.rgb;
    if (snowy)
        paint =
            snowed_on(paint, snow_on_slope(rich ? snow_at(place) : sunshine_and_snow.y, normal.y));
    return Ground(paint * light, material.rgb, light, normal, in_sun, shape.zw);
}
