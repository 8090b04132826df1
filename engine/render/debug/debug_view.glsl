#include "frame.glsl"

// What the fragment shaders of the debug views share.

layout(constant_id = 16) const int view = 0;
const int coverage = 0, levels = 1, depth = 2, normals = 3, grid = 4, wireframe = 5, lighting = 6,
          occlusion = 7;

layout(constant_id = 17) const int coat = 0;
const int surface = 0, hidden = 1, edges = 2;

layout(std140, binding = 7) uniform Values {
    vec4 swatches[16];  // Those of the view's legend.
    vec4 grid_colours[3];
    vec4 grids[3];  // The camera's place in its square, and the square's side; finest first.
    float swatch_count;
    float grid_opacity;
    float middle_m;  // The height of the ground beneath the camera.
    // Of the piece of terrain that is being drawn.
    float level;
    float stands_in;
    float has_sea;
    float is_quadrant;
    float ring;  // 0 is the active region.
};

layout(binding = 4) uniform sampler2D firelit;
layout(binding = 5) uniform sampler2D scene;

const vec3 ink = vec3(0x33, 0x26, 0x1f) / 255.0;
const vec3 parchment = vec3(0xf2, 0xe6, 0xc8) / 255.0;

vec3 scene_colour() {
    return texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
}

// How far this pixel is covered by lines where `value` is whole.
float line_at(float value, float width_pixels) {
    float pixels = abs(fract(value + 0.5) - 0.5) / max(fwidth(value), 1e-9);
    return clamp(width_pixels / 2.0 + 0.5 - pixels, 0.0, 1.0);
}

// 1 where lines at whole values are well apart, and 0 where they would run together.
float room_for_lines(float value) {
    const vec2 apart_pixels = vec2(2.5, 9);
    return smoothstep(apart_pixels.x, apart_pixels.y, 1.0 / max(fwidth(value), 1e-9));
}

float fading_line_at(float value, float width_pixels) {
    return line_at(value, width_pixels) * room_for_lines(value);
}

// A map's shading, from the north-west at every hour. Level ground is 1.
vec3 relief(vec3 normal) {
    const vec3 to_lamp = normalize(vec3(-0.6, 0.7, -0.25));
    const vec3 shade = vec3(0.56, 0.58, 0.68);
    const float brightest = 1.1;
    float facing = (dot(normal, to_lamp) + 0.3) / (to_lamp.y + 0.3);
    return mix(shade, vec3(1), clamp(facing, 0.0, brightest));
}

// Through the swatches, from 0 to 1.
vec3 ramp_at(float share) {
    float at = clamp(share, 0.0, 0.9999) * (swatch_count - 1.0);
    return mix(swatches[int(at)].rgb, swatches[int(at) + 1].rgb, fract(at));
}

// Without a little shading, neighbours at much the same depth would run together.
const float relief_in_depth = 0.45;

// From overhead it is height, and cards, which have none, take that of their feet.
vec3 depth_colour(vec3 place, bool lined) {
    const vec2 line_opacity = vec2(0.2, 0.5);
    float height_m = place.y + frame.camera.y;
    float depth_m = frame.near_m / gl_FragCoord.z;
    float decades = log2(depth_m) / log2(10.0);
    float digits = depth_m / pow(10.0, floor(decades));

    float minor = mix(fading_line_at(digits, 1.0), fading_line_at(height_m, 1.0), frame.overhead);
    float contours =
        max(fading_line_at(height_m / 10.0, 1.5), fading_line_at(height_m / 100.0, 2.5));
    float major = mix(fading_line_at(decades, 1.5), contours, frame.overhead);
    // The sea is all on one contour.
    bool has_lines = lined && (frame.overhead == 0.0 || height_m > 0.1);

    const float heights_per_picture = 0.5;
    float lower = 0.5 - (height_m - middle_m) / (heights_per_picture * frame.half_height);
    vec3 colour = ramp_at(mix(decades / (swatch_count - 1.0), lower, frame.overhead));
    return mix(colour, ink, has_lines ? max(minor * line_opacity.x, major * line_opacity.y) : 0.0);
}

// `daylight` is what a colour would be multiplied by.
vec3 light_colour(vec3 daylight) {
    const vec3 moonlight = vec3(0.2, 0.27, 0.46);
    const vec3 flames = vec3(1.0, 0.66, 0.24);
    float fire = sqrt(texelFetch(firelit, ivec2(gl_FragCoord.xy), 0).x);
    return swatches[0].rgb * mix(daylight, daylight * moonlight + fire * flames, frame.darkness);
}
