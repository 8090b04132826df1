#pragma once

#include "engine/formats/models/surface.hpp"

namespace fh::models {

/// Where each of a surface's points is in one pose.
using Places = std::vector<glm::vec3>;

/// For each item, the places in a list where it comes.
class Occurrences {
public:
    Occurrences(const Indices& list, std::size_t items);

    [[nodiscard]] std::span<const std::uint32_t> of(std::uint32_t item) const {
        return std::span(places_).subspan(starts_[item], starts_[item + 1] - starts_[item]);
    }

private:
    Indices starts_;
    Indices places_;
};

/// Measures how far simpler triangles stray from a whole surface. Both are triangles of points.
class Gauge {
public:
    /// `poses` begin with the one at full size, and outlive the gauge.
    Gauge(Indices whole, std::span<const Places> poses);

    /// No point of the whole is further than this from the simpler surface, in any of the poses.
    [[nodiscard]] float error_of(const Indices& simpler) const;

    /// About how wide the largest patch is whose colour or picture has changed, for triangles of
    /// the surface's corners. A flat thing can lose its paint and keep its shape.
    [[nodiscard]] float paint_error_of(const Surface& surface, const Indices& simpler) const;

private:
    [[nodiscard]] Indices nearest_kept(const Occurrences& kept) const;

    Indices whole_;
    std::span<const Places> poses_;
    Occurrences uses_;
};

}  // namespace fh::models
