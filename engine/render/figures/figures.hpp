#pragma once

#include "engine/render/figures/figure_meshes.hpp"
#include "engine/render/things/cards.hpp"

namespace fh::render {

/// Decides how each of a scene's figures is drawn: the largest as meshes, within a budget of
/// triangles, and the rest as cards.
class Figures {
public:
    /// Both outlive it.
    Figures(Things& things, Cards& cards);

    /// `artwork` lasts until the next is loaded.
    void load(const Artwork& artwork);
    void add(std::span<const Figure> figures, const Viewpoint& view);

    [[nodiscard]] FigureMeshes& meshes() { return meshes_; }

private:
    /// In a model's own units.
    struct Extent {
        float reach = 0;  ///< From its origin, in any pose.
        float size = 0;   ///< Its longest side at rest.
    };
    struct Sighting {
        const Figure* figure = nullptr;
        glm::vec3 origin{};
        float pixels_per_unit = 0;
        float pixels = 0;
        std::uint8_t turns = 0;
        bool is_mesh = false;
        /// How many pixels a unit is taken to cover, in choosing levels; 0 for the coarsest.
        float fineness = 0;
    };

    [[nodiscard]] Sighting sighting_of(const Figure& figure, const Viewpoint& view) const;
    [[nodiscard]] int triangles_of(const Figure& figure, float fineness) const;
    void share_triangles(const Viewpoint& view);
    void add_meshes(const Sighting& sighting, const Viewpoint& view);
    void add_cards(const Sighting& sighting, const Viewpoint& view);

    Things& things_;
    Cards& cards_;
    FigureMeshes meshes_;
    const Artwork* artwork_ = nullptr;
    std::vector<Extent> extents_;
    std::vector<Sighting> seen_;
};

}  // namespace fh::render
