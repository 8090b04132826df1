#pragma once

#include "engine/render/nature/crossfade.hpp"
#include "engine/render/things/cards.hpp"
#include "engine/render/things/marks.hpp"
#include "engine/render/things/props.hpp"

namespace fh::render {

/// The field's landmarks: meshes where they look large, and cards from afar and from overhead.
class Landmarks {
public:
    Landmarks(const RenderSettings& settings, Props& props, Cards& cards, Marks& marks)
        : settings_(settings), props_(props), cards_(cards), marks_(marks) {}

    /// For another world, or other artwork. Fails if a landmark has no art.
    [[nodiscard]] Result<> match(const Land& land, const Artwork& artwork);
    void add(const Scene& scene, const Viewpoint& view, bool settle);

private:
    struct Standing {
        glm::dvec3 foot;  // On the ground as it was at match().
        float yaw_deg;
        float scale;
        Likeness likeness;
        std::vector<Blob> blobs;  // From its foot, for where it casts no shadow.
        Crossfade fade{};
    };

    const RenderSettings& settings_;
    Props& props_;
    Cards& cards_;
    Marks& marks_;
    std::vector<Standing> standing_;
    std::uint8_t frame_ = 0;
};

}  // namespace fh::render
