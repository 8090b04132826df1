#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/scene/atlas.hpp"
#include "engine/scene/figure_model.hpp"
#include "engine/scene/mesh.hpp"

namespace fh {

/// One thing at each distance.
struct Likeness {
    MeshId detailed{};  ///< Close up, on a GPU.
    MeshId simple{};    ///< Further off, and close up on `low`.
    SpriteId card{};    ///< Far off, and in the flat view.
    float height_m = 1;
    float radius_m = 0.5F;
};

/// How a kind of wild plant looks in each state. Each list holds variants, and none is empty.
struct PlantArt {
    std::string name;
    std::vector<Likeness> wild;
    std::vector<Likeness> picked;
    std::vector<Likeness> felled;
    float stiffness = 0.5F;  ///< 0 bends with every breath of wind, and 1 never.
};

struct LandmarkArt {
    std::string name;
    Likeness likeness;
    float scale = 1;
};

constexpr int ground_texture_side = 256;
constexpr int ground_texels_per_m = 16;

struct GroundArt {
    std::string name;
    /// Tiles seamlessly, and its mean is the ground's swatch. Alpha is each texel's height: where
    /// two grounds meet, the higher texel wins.
    Picture texture;
    /// Broad patches of the ground lean towards these, which also hides the texture's repeat.
    Colour shade;
    Colour light;
    /// Grass, flowers and pebbles, scattered near the camera. Repeat one to make it commoner.
    std::vector<SpriteId> tufts;
    float tufts_per_m2 = 0;
};

constexpr Size artwork_atlas_size{2048, 5632};
constexpr int artwork_mips = 4;

/// Everything that a Scene can show. Once it is drawn, only the atlas's pixels may change.
struct Artwork {
    Atlas atlas{artwork_atlas_size, 1 << (artwork_mips - 1)};
    std::vector<Mesh> meshes;
    std::vector<Sprite> sprites;
    std::vector<FigureModel> figures;
    /// Matched to a world's terrain rules by name; a missing one is an error.
    std::vector<GroundArt> grounds;
    std::vector<PlantArt> plants;
    std::vector<LandmarkArt> landmarks;
    /// Treetops from above, tiling, at 2 texels a metre: woods too far off for cards.
    Picture canopy;

    MeshId add(Mesh mesh) {
        meshes.push_back(std::move(mesh));
        return MeshId(meshes.size() - 1);
    }
    SpriteId add(const Sprite& sprite) {
        sprites.push_back(sprite);
        return SpriteId(sprites.size() - 1);
    }
    FigureId add(FigureModel model) {
        figures.push_back(std::move(model));
        return FigureId(figures.size() - 1);
    }
    [[nodiscard]] const FigureModel& operator[](FigureId id) const {
        return figures[std::size_t(id)];
    }
    [[nodiscard]] const Mesh& operator[](MeshId id) const { return meshes[std::size_t(id)]; }
    [[nodiscard]] const Sprite& operator[](SpriteId id) const { return sprites[std::size_t(id)]; }
};

}  // namespace fh
