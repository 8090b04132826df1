#pragma once

#include "engine/core/result.hpp"
#include "engine/scene/atlas.hpp"
#include "engine/scene/figure_model.hpp"

namespace fh {

/// Of a baked model: its vertices times its rows, where a socket counts as `socket_texels`.
constexpr std::int64_t most_model_texels = 64'000'000;
constexpr std::int64_t socket_texels = 4;
constexpr std::int64_t most_model_vertices = 2'000'000;
constexpr int most_model_rows = 100'000;
constexpr int longest_model_picture_side = 2000;
/// No place is further from the origin along any axis, so that a length can still be squared.
constexpr float furthest_model_place = 1e12F;

/// An imported model, in its source's own units and axes. It has no cards. Its outline lies on its
/// surface, for the renderer or the user to widen.
struct BakedModel {
    FigureModel figure;  ///< The texels of its vertices are in `picture`.
    Picture picture;
};

/// Makes texels that were in a picture of this size refer to `region`, which may have another.
void move_texels(std::span<Vertex> vertices, Size picture, PixelRect region);

/// Adds the picture to the atlas, and returns the figure that shows it there.
[[nodiscard]] Result<FigureModel> move_into(Atlas& atlas, BakedModel model);

/// The lowest and the highest corner.
[[nodiscard]] std::pair<glm::vec3, glm::vec3> box_at_rest(const FigureModel& model);

/// How many vertices these triangles use.
[[nodiscard]] int count_vertices(const FigureModel& model,
                                 std::span<const std::uint32_t> triangles);

/// Fails, saying what is wrong, unless the model is safe to pose and to draw.
[[nodiscard]] Result<> check_soundness(const BakedModel& model);

}  // namespace fh
