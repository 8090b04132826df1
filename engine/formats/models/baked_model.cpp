#include "engine/formats/models/baked_model.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/ext/quaternion_geometric.hpp>

namespace fh {
namespace {

constexpr float most_frames_per_second = 1000;

/// False of what is not a number.
bool is_within(float number, float low, float high) {
    return number >= low && number <= high;
}

bool is_place(glm::vec3 place) {
    // The end of a Motion's range may be rounded past the limit.
    constexpr float reach = 2 * furthest_model_place;
    return std::abs(place.x) <= reach && std::abs(place.y) <= reach && std::abs(place.z) <= reach;
}

bool has_sound_picture(const Picture& picture) {
    return std::min(picture.width, picture.height) > 0 &&
           std::max(picture.width, picture.height) <= longest_model_picture_side &&
           std::ssize(picture.pixels) == picture.width * picture.height;
}

bool has_sound_vertices(const BakedModel& model) {
    const auto is_sound = [&](const Vertex& vertex) {
        return is_place(vertex.position) && is_place(vertex.normal) && vertex.tint <= dye_count &&
               is_within(vertex.texel.x, 0, model.picture.width) &&
               is_within(vertex.texel.y, 0, model.picture.height);
    };
    return std::ssize(model.figure.vertices) <= most_model_vertices &&
           std::ranges::all_of(model.figure.vertices, is_sound);
}

bool has_sound_levels(const FigureModel& figure) {
    const auto are_triangles = [&](const std::vector<std::uint32_t>& indices) {
        return indices.size() % 3 == 0 &&
               (indices.empty() || std::ranges::max(indices) < figure.vertices.size());
    };
    const auto is_sound = [&](const FigureLevel& level) {
        return !level.surface.empty() && are_triangles(level.surface) &&
               are_triangles(level.outline) && level.error_m >= 0 && std::isfinite(level.error_m);
    };
    return !figure.levels.empty() && std::ranges::all_of(figure.levels, is_sound);
}

bool has_sound_clips(const FigureModel& figure) {
    int next_row = 1;
    for (const BakedClip& clip : figure.clips) {
        if (!is_within(clip.frames_per_second, 1, most_frames_per_second) ||
            !is_within(clip.seconds, 0, most_model_rows / clip.frames_per_second) ||
            !is_within(clip.stride_m, 0, furthest_model_place) || clip.first_row != next_row)
            return false;
        next_row += clip.rows();
        if (next_row > most_model_rows) return false;
    }
    return true;
}

bool has_sound_motion(const FigureModel& figure) {
    const Motion& motion = figure.motion;
    return motion.columns == std::ssize(figure.vertices) &&
           std::ssize(motion.texels) == std::int64_t{motion.columns} * figure.rows_needed() &&
           std::ssize(motion.texels) <= most_model_texels && is_place(motion.low) &&
           is_place(motion.high()) && std::min({motion.step.x, motion.step.y, motion.step.z}) > 0;
}

bool has_sound_sockets(const FigureModel& figure) {
    const auto is_sound = [](const SocketPlace& place) {
        return is_place(place.at) && is_within(glm::length(place.turn), 0.99F, 1.01F);
    };
    return std::ranges::all_of(figure.sockets, [&](const Socket& socket) {
        return std::ssize(socket.rows) == figure.rows_needed() &&
               std::ranges::all_of(socket.rows, is_sound);
    });
}

}  // namespace

void move_texels(std::span<Vertex> vertices, Size picture, PixelRect region) {
    const glm::vec2 scale =
        glm::vec2(region.width, region.height) / glm::vec2(picture.width, picture.height);
    for (Vertex& vertex : vertices)
        vertex.texel = glm::vec2(region.x, region.y) + vertex.texel * scale;
}

Result<FigureModel> move_into(Atlas& atlas, BakedModel model) {
    const Size size{model.picture.width, model.picture.height};
    const std::optional<PixelRect> region = atlas.add(model.picture);
    if (!region) {
        return fail(ErrorCode::TooLarge,
                    "the atlas has no room for its picture of {}x{} pixels; import it with a "
                    "smaller --picture",
                    size.width, size.height);
    }
    move_texels(model.figure.vertices, size, *region);
    return std::move(model.figure);
}

std::pair<glm::vec3, glm::vec3> box_at_rest(const FigureModel& model) {
    std::pair box{model.vertices.front().position, model.vertices.front().position};
    for (const Vertex& vertex : model.vertices)
        box = {glm::min(box.first, vertex.position), glm::max(box.second, vertex.position)};
    return box;
}

int count_vertices(const FigureModel& model, std::span<const std::uint32_t> triangles) {
    std::vector<char> is_used(model.vertices.size());
    for (const std::uint32_t index : triangles) is_used[index] = 1;
    return static_cast<int>(std::ranges::count(is_used, 1));
}

Result<> check_soundness(const BakedModel& model) {
    const auto impossible = [](std::string_view part) {
        return fail(ErrorCode::Damaged, "it is damaged: there are impossible values in its {}",
                    part);
    };
    if (!has_sound_picture(model.picture)) return impossible("picture");
    if (!has_sound_vertices(model)) return impossible("vertices");
    if (!has_sound_levels(model.figure)) return impossible("triangles");
    if (!has_sound_clips(model.figure)) return impossible("clips");
    if (!has_sound_motion(model.figure)) return impossible("motion");
    if (!has_sound_sockets(model.figure)) return impossible("sockets");
    return {};
}

}  // namespace fh
