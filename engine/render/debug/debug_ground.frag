#version 450
#define RELAYED_ROWS 3
#include "debug/debug_view.glsl"
#include "terrain/ground.glsl"

layout(location = 6) in vec3 in_mesh;

const vec3 sea_tint = vec3(0.74, 0.84, 0.9);

float border_of_patch(float width_pixels) {
    vec2 at = in_page * (1.0 + is_quadrant);
    return max(fading_line_at(at.x, width_pixels), fading_line_at(at.y, width_pixels));
}

vec3 level_colour(vec3 shading) {
    const float stripe_pixels = 10.0;
    vec3 colour = swatches[int(min(level, swatch_count - 1.0))].rgb * shading;
    float stripe = step(0.6, fract((gl_FragCoord.x + gl_FragCoord.y) / stripe_pixels));
    // A horizon ring has dots, dark and light by turns.
    const float dot_pixels = 6.0;
    vec2 in_dot = fract(gl_FragCoord.xy / dot_pixels) * dot_pixels;
    if (ring > 0.0 && max(in_dot.x, in_dot.y) < 2.0)
        colour = mix(colour, mod(ring, 2.0) > 0.5 ? ink : parchment, 0.8);
    return mix(colour, ink, max(0.75 * border_of_patch(1.5), 0.7 * stripe * stands_in));
}

vec3 wire_colour(vec3 paper) {
    // Triangles too small to be told apart still darken the paper.
    const float crowded = 0.3;
    vec3 at = vec3(in_mesh.xy, in_mesh.x + in_mesh.y);
    vec3 lines = vec3(line_at(at.x, 1.0), line_at(at.y, 1.0), line_at(at.z, 0.6));
    vec3 room = vec3(room_for_lines(at.x), room_for_lines(at.y), room_for_lines(at.z));
    lines = mix(vec3(crowded), lines, room);
    vec3 colour = mix(paper, swatches[0].rgb, 0.85 * max(lines.x, max(lines.y, lines.z)));
    return mix(colour, swatches[1].rgb, border_of_patch(2.0));
}

vec3 with_grid(vec3 colour) {
    const vec3 width_pixels = vec3(1, 1.3, 2);
    const vec3 opacity = vec3(0.45, 0.8, 0.95);
    [[unroll]] for (int size = 0; size < 3; ++size) {
        vec2 at = (place.xz + grids[size].xy) / grids[size].z;
        float line =
            max(fading_line_at(at.x, width_pixels[size]), fading_line_at(at.y, width_pixels[size]));
        // Lines that run away from the camera outlast those across, but not for ever.
        float room = sqrt(room_for_lines(at.x * 0.25) * room_for_lines(at.y * 0.25));
        colour = mix(colour, grid_colours[size].rgb, line * room * opacity[size] * grid_opacity);
    }
    return colour;
}

void main() {
    if (coat == hidden) {
        // A skirt is meant to be hidden.
        const float layer_opacity = 0.4;
        colour = vec4(swatches[0].rgb, in_mesh.z > 0.0 ? 0.0 : layer_opacity);
        return;
    }
    Ground ground = ground_here();
    bool is_sea = has_sea > 0.0 && ground.depth_and_shore.y < 0.5;
    vec3 normal = is_sea ? vec3(0, 1, 0) : ground.normal;
    vec3 shading = is_sea ? sea_tint : relief(normal);

    vec3 shown = parchment * shading;
    if (view == levels) shown = level_colour(shading);
    if (view == depth) shown = depth_colour(place, true) * mix(vec3(1), shading, relief_in_depth);
    if (view == normals) shown = normal * 0.5 + 0.5;
    if (view == grid) shown = scene_colour();
    if (view == wireframe) shown = wire_colour(shown);
    if (view == lighting) shown = light_colour(ground.light);
    colour = vec4(view == coverage ? swatches[0].rgb : with_grid(shown), 1);
}
