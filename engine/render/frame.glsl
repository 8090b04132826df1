#ifndef FRAME_GLSL
#define FRAME_GLSL

// What every shader knows of the frame. Places are in metres from the camera.

// Smooth filtering and cast shadows. A constant, as a software device pays for untaken branches.
layout(constant_id = 0) const bool rich = false;

// Laid out as FrameUniforms.
layout(std140, binding = 0) uniform Frame {
    mat4 clip_from_place;
    mat4 shadow_from_place;
    vec3 right;
    float half_width;  // At a metre's distance, or in metres from overhead.
    vec3 up;
    float half_height;
    vec3 forward;
    float overhead;  // 1 or 0.
    vec3 camera;     // In the world; x and z wrap where every pattern repeats.
    float seconds;
    vec3 to_light;  // The sun or the moon, kept well above the horizon.
    float darkness;
    vec3 to_disc;  // Where it is seen.
    float pixels_at_one_m;
    vec3 sunlight;
    float casts_shadows;  // 1 or 0.
    vec3 skylight;
    float tree_shade;
    vec3 zenith;
    float haze_per_m;
    vec3 sky;
    float card_lean;
    vec3 horizon;
    float shadow_texel_m;
    vec3 cloud_light;
    float dot_pixels;  // The side of one dot of a dither or an outline.
    vec3 cloud_shade;
    float near_m;
    vec2 scene_size;
    vec2 output_size;
}
frame;

const float full_turn = 6.2831853;

// Every vertex in the world is placed by this.
vec4 project(vec3 place) {
    return frame.clip_from_place * vec4(place, 1);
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

#endif
