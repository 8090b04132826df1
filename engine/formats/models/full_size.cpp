#include "engine/formats/models/full_size.hpp"

#include <algorithm>
#include <map>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace fh::models {
namespace {

using glm::dvec3;

/// With less than this share of its greatest area, a twentieth of its size, a thing has yet to
/// grow.
constexpr double least_share_at_rest = 1.0 / 400;
/// An area is judged by about this many triangles.
constexpr std::size_t enough_triangles = 64;
/// Of triangles and nodes, in all the moments that are tried.
constexpr std::size_t most_samples = 1'000'000;
constexpr std::size_t least_moments = 6;

/// In proportion to the area of the triangles that have this many corners.
template <class PlaceOf>
double sample_area(std::size_t corners, PlaceOf place_of) {
    const std::size_t stride = 3 * (corners / 3 / enough_triangles + 1);
    double area = 0;
    for (std::size_t first = 0; first < corners; first += stride) {
        const dvec3 start = place_of(first);
        area += glm::length(
            glm::cross(dvec3(place_of(first + 1)) - start, dvec3(place_of(first + 2)) - start));
    }
    return area;
}

/// Is shown a thing's area in some poses, of which 0 is the rest pose, and chooses one.
class Growth {
public:
    void see(std::size_t pose, double area) {
        if (pose == 0) at_rest_ = area;
        if (area <= most_) return;
        most_ = area;
        fullest_ = pose;
    }
    [[nodiscard]] std::size_t full_pose() const {
        return at_rest_ < least_share_at_rest * most_ ? fullest_ : 0;
    }

private:
    double at_rest_ = 0;
    double most_ = 0;
    std::size_t fullest_ = 0;
};

glm::vec3 place_in(const FigureModel& model, int row, int column) {
    return row == 0 ? model.vertices[column].position : model.motion.place(row, column);
}

int full_row(const FigureModel& model) {
    const std::vector<std::uint32_t>& corners = model.levels.back().surface;
    Growth growth;
    for (int row = 0; row < model.motion.rows(); ++row) {
        growth.see(row, sample_area(corners.size(), [&](std::size_t at) {
                       return place_in(model, row, static_cast<int>(corners[at]));
                   }));
    }
    return static_cast<int>(growth.full_pose());
}

}  // namespace

FullPose::FullPose(const SourceModel& source, std::span<const Moment> moments) {
    std::size_t samples_each = source.nodes.size();
    for (const Piece& piece : source.pieces)
        samples_each += std::min(source.meshes[piece.mesh].indices.size() / 3, enough_triangles);
    const std::size_t tried =
        std::min(moments.size(), std::max(most_samples / samples_each, least_moments));

    // By node, since the pieces of one may share points.
    std::vector<Growth> growths(source.nodes.size());
    for (std::size_t index = 0; index < tried; ++index) {
        const std::size_t moment = index * moments.size() / tried;
        const SourcePose pose(source, moments[moment]);
        std::vector<double> areas(growths.size());
        for (std::uint32_t piece = 0; piece < source.pieces.size(); ++piece) {
            const Piece& shown = source.pieces[piece];
            areas[shown.node] +=
                sample_area(source.meshes[shown.mesh].indices.size(), [&](std::size_t at) {
                    return pose.place({piece, static_cast<std::uint32_t>(at)});
                });
        }
        for (std::size_t node = 0; node < areas.size(); ++node)
            growths[node].see(moment, areas[node]);
    }

    moments_.push_back(moments.front());
    std::map<std::size_t, std::size_t> by_moment{{0, 0}};
    for (const Piece& piece : source.pieces) {
        const auto [entry, is_new] =
            by_moment.try_emplace(growths[piece.node].full_pose(), moments_.size());
        if (is_new) moments_.push_back(moments[entry->first]);
        chosen_.push_back(entry->second);
    }
    for (const Moment moment : moments_) poses_.emplace_back(source, moment);
}

std::pair<glm::vec3, glm::vec3> box_at_full_size(const FigureModel& model) {
    const int row = full_row(model);
    std::pair box{place_in(model, row, 0), place_in(model, row, 0)};
    for (int column = 1; column < model.motion.columns; ++column) {
        const glm::vec3 place = place_in(model, row, column);
        box = {glm::min(box.first, place), glm::max(box.second, place)};
    }
    return box;
}

void rest_at_full_size(FigureModel& model) {
    const int row = full_row(model);
    if (row == 0) return;
    Motion& motion = model.motion;
    std::copy_n(motion.texels.begin() + std::ptrdiff_t{row} * motion.columns, motion.columns,
                motion.texels.begin());
    for (int column = 0; column < motion.columns; ++column) {
        model.vertices[column].position = motion.place(0, column);
        model.vertices[column].normal = motion.normal(0, column);
    }
    for (Socket& socket : model.sockets) socket.rows.front() = socket.rows[row];
}

}  // namespace fh::models
