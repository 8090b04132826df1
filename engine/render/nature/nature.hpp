#pragma once

#include "engine/render/nature/scatter.hpp"
#include "engine/render/things/cards.hpp"
#include "engine/render/things/props.hpp"

namespace fh::render {

/// Turns the wild plants and tufts in sight into props and cards. With distance the woods thin
/// out, and their trees that remain grow to fill the gaps, until the canopy in the pages takes
/// over.
class Nature {
public:
    Nature(const RenderSettings& settings, Props& props, Cards& cards);

    void forget();
    void outdate(TileRect tiles);

    /// `shadow_reach_m` is how far off things still cast shadows. A frame sows only a few blocks,
    /// unless it is to `settle`.
    void add(const Scene& scene, const LandLooks& looks, const Viewpoint& view,
             float shadow_reach_m, bool settle);

private:
    struct Seen {
        glm::vec3 place;
        float distance_m;
        float scale;
        Sprout* sprout;
        bool in_sight;
    };

    void gather(Scatter& scatter, const Land& land, const LandLooks& looks, const Viewpoint& view,
                float shadow_reach_m, Sowing& sowing);
    void add_card(const Seen& seen, const ScatteredLook& look, const Artwork& artwork,
                  float opacity, float shadow_reach_m);
    void add_mesh(const Seen& seen, const ScatteredLook& look, const Viewpoint& view,
                  float opacity);
    [[nodiscard]] float reach_of(const Scatter& scatter, const Viewpoint& view) const;

    const RenderSettings& settings_;
    Props& props_;
    Cards& cards_;
    std::vector<Scatter> scatters_;
    std::vector<Seen> seen_;
    double last_seconds_ = 0;
    std::uint8_t frame_ = 0;
    bool is_behind_ = false;  // The last frame sowed something in sight.
};

}  // namespace fh::render
