#include "engine/formats/models/columns.hpp"

#include <limits>

#include <meshoptimizer.h>

namespace fh::models {

Columns::Columns(const Surface& surface, std::span<const Level> levels,
                 std::optional<Vertex> outline)
    : outline_(outline) {
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    Indices by_corner(surface.corners.size(), none);
    Indices by_point(surface.points.size(), none);
    std::vector<Indices> triangles;
    for (const Level& level : levels) {
        Indices& own = triangles.emplace_back(level.triangles.size());
        meshopt_optimizeVertexCache(own.data(), level.triangles.data(), own.size(),
                                    by_corner.size());
        for (std::uint32_t& index : own) {
            const Corner& corner = surface.corners[index];
            if (by_point[corner.point] == none) {
                by_point[corner.point] = fronts_.size();
                points_.push_back(corner.origin);
            }
            if (by_corner[index] == none) {
                by_corner[index] = fronts_.size();
                fronts_.push_back({&corner, by_point[corner.point]});
            }
            index = by_corner[index];
        }
    }
    for (std::size_t level = 0; level < levels.size(); ++level)
        add_level(levels[level], triangles[level]);
    // Only now is it known how many backs come before the outline.
    for (FigureLevel& level : levels_) {
        for (std::uint32_t& index : level.outline) index += fronts_.size() + backs_.size();
    }
}

void Columns::add_level(const Level& level, const Indices& fronts) {
    const auto numbered = [](std::optional<std::uint32_t>& number, Indices& list,
                             std::uint32_t front) {
        if (!number) {
            number = list.size();
            list.push_back(front);
        }
        return *number;
    };
    FigureLevel& made =
        levels_.emplace_back(FigureLevel{.surface = fronts, .error_m = level.error});
    for (std::size_t first = 0; first < fronts.size(); first += 3) {
        const Corner& corner = *fronts_[fronts[first]].corner;
        for (const std::uint32_t front : {fronts[first], fronts[first + 2], fronts[first + 1]}) {
            const std::uint32_t here = fronts_[front].first_here;
            if (corner.has_back)
                made.surface.push_back(fronts_.size() +
                                       numbered(fronts_[front].back, backs_, front));
            if (corner.is_outlined && outline_)
                made.outline.push_back(numbered(fronts_[here].rim, rims_, here));
        }
    }
}

std::vector<Vertex> Columns::vertices() const {
    std::vector<Vertex> vertices;
    vertices.reserve(count());
    for (const Front& front : fronts_) vertices.push_back(front.corner->vertex);
    for (const std::uint32_t front : backs_) vertices.push_back(fronts_[front].corner->vertex);
    vertices.resize(count(), outline_.value_or(Vertex{}));
    return vertices;
}

Places Columns::places(const SourcePose& pose) const {
    Places places(count());
    const std::size_t first_back = fronts_.size();
    const std::size_t first_rim = first_back + backs_.size();
    for (std::size_t i = 0; i < fronts_.size(); ++i) {
        const Front& front = fronts_[i];
        places[i] =
            front.first_here == i ? pose.place(front.corner->origin) : places[front.first_here];
    }
    for (std::size_t i = 0; i < backs_.size(); ++i) places[first_back + i] = places[backs_[i]];
    for (std::size_t i = 0; i < rims_.size(); ++i) places[first_rim + i] = places[rims_[i]];
    return places;
}

Places Columns::normals(FunctionRef<glm::vec3(Origin)> normal_at) const {
    Places normals(count(), glm::vec3(0));
    const std::size_t first_back = fronts_.size();
    const std::size_t first_rim = first_back + backs_.size();
    // An outline moves out along the mean of the normals at each point, so it never splits.
    for (std::size_t i = 0; i < fronts_.size(); ++i) {
        const auto& [corner, first_here, back, own_rim] = fronts_[i];
        normals[i] = normal_at(corner->origin) * (corner->is_mirrored ? -1.0F : 1.0F);
        if (back) normals[first_back + *back] = -normals[i];
        if (const auto rim = fronts_[first_here].rim)
            normals[first_rim + *rim] += normals[i] * corner->angle;
    }
    for (std::size_t i = 0; i < rims_.size(); ++i)
        normals[first_rim + i] = unit_or(normals[first_rim + i], normals[rims_[i]]);
    return normals;
}

}  // namespace fh::models
