#ifndef FRAME_GLSL
#define FRAME_GLSL
#extension GL_EXT_control_flow_attributes : require

// What every shader knows of the frame. Places are in metres from the camera.

// Smooth filtering and cast shadows. A constant, as a software device pays for untaken branches.
layout(constant_id = 0) const bool rich = false;

// Laid out as FrameUniforms.
layout(std140, binding = 0) uniform Uniforms {
    mat4 clip_from_place;
    mat4 shadow_from_place;
    vec4 stored_rows[20];
};

// In a fragment shader, Mesa's software driver spends 23 instructions on each float of a uniform,
// and one on a flat input. So a pair of shaders may define RELAYED_ROWS, and the vertex shader then
// calls relay_frame() to pass on that many rows.
#if defined(RELAYED_ROWS) && defined(GL_FRAGMENT_SHADER)
layout(location = 3) flat in vec4 relayed_rows[RELAYED_ROWS];

vec4 row(int index) {
    return index < RELAYED_ROWS ? relayed_rows[min(index, RELAYED_ROWS - 1)] : stored_rows[index];
}
#else
vec4 row(int index) {
    return stored_rows[index];
}
#endif

#if defined(RELAYED_ROWS) && defined(GL_VERTEX_SHADER)
layout(location = 3) flat out vec4 relayed_rows[RELAYED_ROWS];

void relay_frame() {
    [[unroll]] for (int index = 0; index < RELAYED_ROWS; ++index)
        relayed_rows[index] = row(index);
}
#endif

// What the terrain needs comes first.
struct Frame {
    vec3 to_light;     // The sun or the moon, kept well above the horizon.
    float tree_shade;  // 1, or 0 while all shadows are hidden.
    vec3 sunlight;
    float haze_per_m;
    vec3 skylight;
    float darkness;
    vec3 sky;
    float overhead;  // 1 or 0.
    vec3 horizon;
    float dot_pixels;  // The side of one dot of a dither or an outline.
    vec3 camera;       // In the world; x and z wrap where every pattern repeats.
    float seconds;
    vec3 to_disc;  // Where the sun or the moon is seen.
    float pixels_at_one_m;
    vec3 cloud_light;
    float near_m;
    vec3 forward;
    float casts_shadows;  // 1 or 0.
    vec3 right;
    float half_width;  // At a metre's distance, or in metres from overhead.
    vec3 up;
    float half_height;
    vec3 zenith;
    float card_lean;
    vec3 cloud_shade;
    float shadow_texel_m;
    vec2 scene_size;
    vec2 output_size;
    vec2 wind;  // In metres a second.
    float rain;
    float snow_cover;
    vec4 rim;    // Where the world ends: x and z of its north-west and its south-east corner.
    vec2 drift;  // How far the wind has blown, in metres, wrapped at `drift_period_m`.
    float snow_line_m;
    float snow_per_m;       // Of height, through the ragged band round that line.
    vec2 camera_in_clouds;  // From 0 to 1 across the map of their shadows.
    float clouds_per_m;
    float cloud;
    vec2 camera_in_land;  // The same for the map of sunny hours.
    float land_per_m;
    float sun_lowness;
    vec2 half_of_day;  // 1 and 0 in the morning, and 0 and 1 after noon.
};

Frame frame =
    Frame(row(0).xyz, row(0).w, row(1).xyz, row(1).w, row(2).xyz, row(2).w, row(3).xyz, row(3).w,
          row(4).xyz, row(4).w, row(5).xyz, row(5).w, row(6).xyz, row(6).w, row(7).xyz, row(7).w,
          row(8).xyz, row(8).w, row(9).xyz, row(9).w, row(10).xyz, row(10).w, row(11).xyz,
          row(11).w, row(12).xyz, row(12).w, row(13).xy, row(13).zw, row(14).xy, row(14).z,
          row(14).w, row(15), row(16).xy, row(16).z, row(16).w, row(17).xy, row(17).z, row(17).w,
          row(18).xy, row(18).z, row(18).w, row(19).xy);

const float full_turn = 6.2831853;
const float drift_period_m = 4096.0;

// Every vertex in the world is placed by this.
vec4 project(vec3 place) {
    return clip_from_place * vec4(place, 1);
}

// Nearer to the camera, and in the same pixel.
vec3 pulled(vec3 place, float metres) {
    const float most_of_the_way = 0.8;
    vec3 along_ray = place * min(metres / length(place), most_of_the_way);
    return place - mix(along_ray, frame.forward * metres, frame.overhead);
}

// From the camera through a point of the picture (-1 to 1), one metre deep.
vec3 ray_through(vec2 point) {
    return frame.forward + frame.right * (point.x * frame.half_width) -
           frame.up * (point.y * frame.half_height);
}

// The inverse of project(), for a point of the picture and the depth that is stored there.
vec3 place_at(vec2 point, float depth) {
    const float least_depth = 1e-9;
    vec3 ray = ray_through(point);
    if (frame.overhead == 0.0) return ray * (frame.near_m / max(depth, least_depth));
    return vec3(ray.x, (depth - clip_from_place[3].z) / clip_from_place[1].z, ray.z);
}

#endif
