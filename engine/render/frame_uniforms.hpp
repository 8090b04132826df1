#pragma once

#include <glm/mat4x4.hpp>

#include "engine/render/settings.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh {
struct Scene;
}

namespace fh::render {

/// Laid out as `Frame` in frame.glsl, which explains the fields.
struct FrameUniforms {
    glm::mat4 clip_from_place{1};
    glm::mat4 shadow_from_place{1};
    glm::vec3 to_light{};
    float tree_shade = 0;
    glm::vec3 sunlight{};
    float haze_per_m = 0;
    glm::vec3 skylight{};
    float darkness = 0;
    glm::vec3 sky{};
    float overhead = 0;
    glm::vec3 horizon{};
    float dot_pixels = 0;
    glm::vec3 camera{};
    float seconds = 0;
    glm::vec3 to_disc{};
    float pixels_at_one_m = 0;
    glm::vec3 cloud_light{};
    float near_m = 0;
    glm::vec3 forward{};
    float casts_shadows = 0;
    glm::vec3 right{};
    float half_width = 0;
    glm::vec3 up{};
    float half_height = 0;
    glm::vec3 zenith{};
    float card_lean = 0;
    glm::vec3 cloud_shade{};
    float shadow_texel_m = 0;
    glm::vec2 scene_size{};
    glm::vec2 output_size{};
    glm::vec2 wind{};
    float rain = 0;
    float snow_cover = 0;
    glm::vec4 rim{};
    glm::vec2 drift{};
    float snow_line_m = 0;
    float snow_per_m = 0;
    glm::vec2 camera_in_clouds{};
    float clouds_per_m = 0;
    float cloud = 0;
    glm::vec2 camera_in_land{};
    float land_per_m = 0;
    float sun_lowness = 0;
    glm::vec2 half_of_day{};
    glm::vec2 unused{};
};

/// The side of one dot of a dither, an outline or a star.
[[nodiscard]] float dot_pixels(const Viewpoint& view);

/// The matrix that places every vertex, from metres from the camera.
[[nodiscard]] glm::mat4 projection_of(const Viewpoint& view);

/// All but what Sky::update() adds.
[[nodiscard]] FrameUniforms uniforms_of(const Scene& scene, const Viewpoint& view,
                                        const RenderSettings& settings, Size output_size);

}  // namespace fh::render
