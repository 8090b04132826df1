#pragma once

#include <glm/mat4x3.hpp>

#include "engine/art/foliage.hpp"
#include "engine/art/shapes.hpp"
#include "engine/core/function_ref.hpp"

namespace fh {

/// Takes what is fixed to a bone from the bone's own space to the model's.
using Bone = glm::mat4x3;

[[nodiscard]] Bone bone_of(const Placement& placement);
/// `inner` as it is carried by `outer`.
[[nodiscard]] Bone carried(const Bone& outer, const Bone& inner);
[[nodiscard]] inline glm::vec3 carried(const Bone& bone, glm::vec3 point) {
    return bone * glm::vec4(point, 1);
}
/// At `from`, with its y towards `to` and its x as near to `across` as it can be.
[[nodiscard]] Bone bone_towards(glm::vec3 from, glm::vec3 to, glm::vec3 across = {1, 0, 0});

/// Meshes fixed to bones, to be baked as a FigureModel with a detailed level and a simple one.
/// Bones are numbered from 0, and last only until it is baked.
class Rig {
public:
    /// Sets every bone for a clip at a phase from 0 to 1. A negative clip is the rest pose. Bones
    /// come in unmoved, and must not mirror.
    using Poser = FunctionRef<void(int clip, float phase, std::span<Bone> bones)>;

    struct Fixing {
        int bone = 0;
        int dye = 0;  ///< For the vertices that take a tint.
        std::optional<Detail> only;
        float outline_m = 0;
    };

    /// Outlines are covered with `outline`.
    explicit Rig(const Finish& outline) : outline_(outline) {}

    /// An outline that the mesh has already is kept as one.
    void add(const Mesh& mesh, const Fixing& fixing);
    /// For what bends. `fix` gives each vertex's bone, and may move the vertex into its space.
    void add(const Mesh& mesh, const Fixing& fixing, FunctionRef<int(Vertex&)> fix);
    /// Sockets keep the order in which they are added.
    void add_socket(std::string name, int bone, const Placement& placement = {});

    /// The simple level serves where `simple_error_m` is no more than a pixel.
    [[nodiscard]] FigureModel bake(std::span<const BakedClip> clips, float simple_error_m,
                                   Poser pose) const;
    /// With no clips and no bone moved: a piece for another figure to wear.
    [[nodiscard]] FigureModel bake(float simple_error_m) const;

private:
    struct Mount {
        std::string name;
        int bone = 0;
        Bone place;
    };

    [[nodiscard]] std::vector<Bone> bones_by_row(const FigureModel& model, Poser pose) const;

    Finish outline_;
    int bone_count_ = 1;
    std::vector<Vertex> vertices_;
    std::vector<int> bones_;             // By vertex.
    std::array<FigureLevel, 2> levels_;  // By Detail.
    std::vector<Mount> mounts_;
};

}  // namespace fh
