#pragma once

#include "engine/render/kit.hpp"
#include "engine/render/viewpoint.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {

/// What lies on the ground: blobs, and over them the overlay. Hills hide them, and they are drawn
/// before anything that stands.
class Marks {
public:
    explicit Marks(const Kit& kit);

    void clear();
    void add(const Scene& scene, const Viewpoint& view, glm::vec3 to_light);
    /// After the scene, and unless its shadows are hidden.
    void add(const Blob& blob, LandReader& land, const Viewpoint& view);
    [[nodiscard]] bool has_overlay() const { return !overlay_.empty(); }
    void draw(gpu::PassContext& pass) const;

private:
    struct Corner {
        glm::vec3 place;
        glm::vec2 from_middle;
        Colour colour;
    };

    const Kit& kit_;
    gpu::Pipeline blob_pipeline_;
    gpu::Pipeline overlay_pipeline_;
    glm::vec2 away_{};  // How far a blob is stretched, for each metre of its owner's height.
    std::vector<Corner> blobs_;
    std::vector<Corner> overlay_;
};

}  // namespace fh::render
