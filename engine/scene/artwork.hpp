#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/scene/atlas.hpp"

namespace fh {

/// Metres. A model stands on y = 0 round its origin, and its front faces +z (south, unturned).
struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 texel{};  ///< In the atlas, in pixels. Nothing wraps. Alpha under half is cut out.
    Colour colour = no_tint;  ///< Multiplies the texel.
    std::uint8_t sway = 0;    ///< 255 moves a quarter of a metre in the wind.
    std::uint8_t glow = 0;    ///< 255 turns to firelight after dark: a window.
    std::uint8_t tint = 0;    ///< How far the colour is multiplied by the prop's tint.
    std::uint8_t unlit = 0;   ///< 255 ignores the sun: an outline or a flame.
};

/// Triangles run anticlockwise seen from outside; their backs are not drawn.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;
};

/// A picture that faces the viewer. It carries its own shading; alpha under half is cut out.
struct Sprite {
    PixelRect region;
    glm::vec2 anchor{};  ///< The pixel of the region that lies at the thing's origin.
    float pixels_per_m = 16;
};

/// Indices into an Artwork's lists.
enum class MeshId : std::uint32_t {};
enum class SpriteId : std::uint32_t {};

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

constexpr Size artwork_atlas_size{2048, 3072};
constexpr int artwork_mips = 4;

/// Everything that a Scene can show. Once it is drawn, only the atlas's pixels may change.
struct Artwork {
    Atlas atlas{artwork_atlas_size, 1 << (artwork_mips - 1)};
    std::vector<Mesh> meshes;
    std::vector<Sprite> sprites;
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
    [[nodiscard]] const Mesh& operator[](MeshId id) const { return meshes[std::size_t(id)]; }
    [[nodiscard]] const Sprite& operator[](SpriteId id) const { return sprites[std::size_t(id)]; }
};

}  // namespace fh
