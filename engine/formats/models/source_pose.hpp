#pragma once

#include <glm/mat4x3.hpp>

#include "engine/formats/models/source_model.hpp"
#include "engine/scene/figure_model.hpp"

namespace fh::models {

/// A corner of one of a piece's triangles.
struct Origin {
    std::uint32_t piece = 0;
    std::uint32_t corner = 0;  ///< Among its mesh's `indices`.
};

/// A model at one moment. The model must outlive it.
class SourcePose {
public:
    SourcePose(const SourceModel& source, Moment moment);

    [[nodiscard]] glm::vec3 place(Origin origin) const;
    /// Of length 1, on the side from which its triangle's own order runs anticlockwise. Where the
    /// piece is mirrored, that is the inside.
    [[nodiscard]] glm::vec3 normal(Origin origin) const;
    [[nodiscard]] bool is_mirrored(std::uint32_t piece) const;
    [[nodiscard]] SocketPlace socket(int node) const;

private:
    struct Weight {
        std::size_t morph = 0;
        float share = 0;
    };

    [[nodiscard]] glm::mat4x3 matrix(const Piece& piece, std::uint32_t vertex) const;
    [[nodiscard]] glm::vec3 morphed(const Piece& piece, std::uint32_t vertex, glm::vec3 base,
                                    std::vector<glm::vec3> Morph::* list) const;

    const SourceModel& source_;
    std::vector<glm::mat4> nodes_;                 // To the scene.
    std::vector<std::vector<Weight>> weights_;     // By node: those that are not 0.
    std::vector<std::vector<glm::mat4x3>> skins_;  // By joint.
};

/// Of length 1, or `fallback` if it has no direction.
[[nodiscard]] glm::vec3 unit_or(glm::dvec3 vector, glm::vec3 fallback = {0, 1, 0});

}  // namespace fh::models
