#pragma once

#include "engine/art/shapes.hpp"

namespace fh {

enum class Detail : std::uint8_t { Simple, Detailed };

struct Foliage {
    glm::vec3 size{};  ///< A crown's radii; a spire's radius, height and radius.
    int pieces = 1;    ///< Clumps or tiers.
    int simple_pieces = 1;
    int sprigs = 0;  ///< On each piece of the detailed mesh.
    Finish leaves;
    Finish sprig;  ///< A cut-out picture of a few leaves.
};

/// Clumps of leaves, centred on the origin. The same `random` gives the same outline at either
/// detail. Boughs of `bark`, if given, reach up to the lower clumps from below the middle.
[[nodiscard]] Mesh crown(const Foliage& foliage, const Finish* bark, Detail detail, Random random);

/// The drooping tiers of a conifer, standing on y = 0.
[[nodiscard]] Mesh spire(const Foliage& foliage, Detail detail, Random random);

}  // namespace fh
