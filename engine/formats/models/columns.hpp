#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/formats/models/levels.hpp"

namespace fh::models {

/// The vertices of a baked model: the corners that its levels use, then the backs of those that
/// have one, then a vertex of the outline for each point. The surface outlives it.
class Columns {
public:
    /// There is an outline if it is given a vertex to copy.
    Columns(const Surface& surface, std::span<const Level> levels, std::optional<Vertex> outline);

    [[nodiscard]] std::size_t count() const {
        return fronts_.size() + backs_.size() + rims_.size();
    }
    /// With their paints, but not their places or normals.
    [[nodiscard]] std::vector<Vertex> vertices() const;
    [[nodiscard]] const std::vector<FigureLevel>& levels() const { return levels_; }
    /// One for each place that the columns have.
    [[nodiscard]] const std::vector<Origin>& points() const { return points_; }

    [[nodiscard]] Places places(const SourcePose& pose) const;
    [[nodiscard]] Places normals(FunctionRef<glm::vec3(Origin)> normal_at) const;

private:
    struct Front {
        const Corner* corner = nullptr;
        std::uint32_t first_here = 0;  ///< The first front at its point.
        std::optional<std::uint32_t> back;
        std::optional<std::uint32_t> rim;  ///< Only the first front at a point has one.
    };

    void add_level(const Level& level, const Indices& fronts);

    std::vector<Front> fronts_;
    Indices backs_;  // Their fronts.
    Indices rims_;
    std::vector<Origin> points_;
    std::vector<FigureLevel> levels_;
    std::optional<Vertex> outline_;
};

}  // namespace fh::models
