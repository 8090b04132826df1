#pragma once

#include <glm/vec2.hpp>

#include "engine/render/land_looks.hpp"
#include "engine/render/terrain/node_key.hpp"
#include "engine/render/terrain/page.hpp"

namespace fh::render {

/// The tile function, asked once at each point of a lattice over a node and a margin round it.
/// Points are a metre or two texels apart, whichever is more.
class Survey {
public:
    struct Sample {
        float height_m = 0;
        glm::vec2 slope{};     ///< Of the ground itself.
        glm::vec2 gradient{};  ///< As it is lit, with the facets of rock.
        float bedding_m = 0;   ///< Its height among the folded strata, if any rock is near.
        float tone = 0;        ///< From -1 (the ground's shade) to 1 (its light).
        GroundId ground = 0;
        std::uint8_t canopy = 0;
        BiomeId biome = 0;
        bool is_rock = false;
        /// The square to its south-east and the eight round that are all of its ground and woods.
        bool is_amid_its_like = false;
        float level_m = 0;  ///< Of the water that covers it, or whose shore it is.
        float top_m = 0;    ///< Of the ground or the water over it.
        const RiverReach* reach = nullptr;
    };
    static constexpr int margin = 2;

    explicit Survey(PageSize size);

    /// Without water, lakes and rivers are left empty.
    void take(const Land& land, const LandLooks& looks, NodeKey key, bool with_water);

    [[nodiscard]] int spacing_m() const { return spacing_m_; }
    /// Steps from one edge of the node to the other.
    [[nodiscard]] int steps() const { return steps_; }
    /// From 1 - `margin` to steps() + `margin` - 1.
    [[nodiscard]] const Sample& at(int column, int row) const {
        return samples_[(row + margin) * side() + column + margin];
    }
    /// Between the samples. `share` is of the way across the node, from 0 to 1.
    template <class Value>
    [[nodiscard]] Value between(Value Sample::* member, glm::vec2 share) const {
        const glm::vec2 place = share * static_cast<float>(steps_);
        const glm::ivec2 cell = place;
        const glm::vec2 within = place - glm::vec2(cell);
        const auto along = [&](int row) {
            const Value west = at(cell.x, row).*member;
            return west + (at(cell.x + 1, row).*member - west) * within.x;
        };
        const Value north = along(cell.y);
        return north + (along(cell.y + 1) - north) * within.y;
    }

private:
    [[nodiscard]] int side() const { return steps_ + 2 * margin + 1; }
    void derive_relief(const LandLooks& looks, NodeKey key);
    /// Carries rock on under the water, or the sand of the bed would climb it in teeth.
    void sink_cliffs();
    void find_likeness();

    std::vector<Sample> samples_;
    int most_steps_;
    int steps_ = 0;
    int spacing_m_ = 1;
};

}  // namespace fh::render
