#pragma once

#include <array>
#include <cmath>
#include <map>
#include <memory>

#include "engine/scene/artwork.hpp"
#include "engine/world/land.hpp"

namespace fh::render {

/// A ground's texture for each level of page. Alpha is each texel's height.
struct GroundLook {
    /// Halved twice, and then a grain without features that serves all coarser levels.
    std::array<Picture, 4> levels;
    Colour swatch;
    Colour shade;
    Colour light;
    std::vector<std::uint16_t> tufts;  ///< Into LandLooks::scattered().
    float tufts_per_m2 = 0;

    [[nodiscard]] const Picture& at_level(int level) const { return levels[std::min(level, 3)]; }
};

/// A plant or a tuft.
struct ScatteredLook {
    Likeness likeness;
    bool has_meshes = false;
    float suppleness = 0;  ///< From 0, which never moves, to 1.

    /// Of its top, in multiples of wind_at() in wind.glsl.
    [[nodiscard]] float sway() const { return suppleness * std::sqrt(likeness.height_m); }
};

/// An Artwork matched to one world's terrain rules. It never changes, so any thread may read it.
class LandLooks {
public:
    /// Fails if a ground or a plant of the rules has no art.
    [[nodiscard]] static Result<std::shared_ptr<const LandLooks>> match(const TerrainRules& rules,
                                                                        const Artwork& artwork);

    [[nodiscard]] const GroundLook& ground(GroundId id) const { return grounds_[id]; }
    [[nodiscard]] const GroundLook& canopy() const { return canopy_; }
    /// How much of the ground a biome's woods hide from afar, from 0 to 255.
    [[nodiscard]] std::uint8_t canopy_cover(BiomeId biome) const { return canopy_cover_[biome]; }
    /// Multiplies canopy() to give it the colour of this biome's own trees.
    [[nodiscard]] glm::vec3 canopy_tint(BiomeId biome) const { return canopy_tints_[biome]; }

    [[nodiscard]] const ScatteredLook& scattered(std::uint16_t id) const { return scattered_[id]; }
    [[nodiscard]] std::uint16_t look_of(const Plant& plant) const;
    [[nodiscard]] static float scale_of(const Plant& plant);

    /// Its simple model at its true size, or null if it has none.
    [[nodiscard]] const Mesh* landmark(const std::string& name) const;

private:
    struct Variants {
        std::uint16_t first = 0;
        std::uint16_t count = 0;
    };

    Variants add(const std::vector<Likeness>& variants, float suppleness);

    std::vector<GroundLook> grounds_;
    GroundLook canopy_;
    std::vector<std::uint8_t> canopy_cover_;
    std::vector<glm::vec3> canopy_tints_;
    std::vector<ScatteredLook> scattered_;
    std::vector<std::array<Variants, 3>> plants_;  // By kind and state.
    std::map<std::string, Mesh> landmarks_;
};

}  // namespace fh::render
