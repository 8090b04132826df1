#include "engine/render/water/soundings.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"

namespace fh::render {
namespace {

using Sample = Survey::Sample;

constexpr float slowest_m_per_s = 0.7F;
constexpr float speed_per_root_of_fall = 6;
constexpr float fastest_m_per_s = 3.5F;
/// Water begins to break at the first of these falls, and is all white at the second.
constexpr float rapids_fall = 0.035F;
constexpr float cascade_fall = 0.3F;

/// A river turns to salt as its level comes down from this to the sea's.
constexpr float brackish_level_m = 0.4F;
/// A height of exactly the water's level is under it.
constexpr float waterline_m = 0.002F;
/// Keeps the distance to the shore finite on a dead level, but too great for foam to cover it.
constexpr float gentlest_shore = 0.00002F;
constexpr float least_half_width_in_steps = 0.7F;

/// The sample whose water this one lies in or beside.
const Sample* water_by(const Survey& survey, int column, int row) {
    for (const Tile step :
         {Tile{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const Sample& near = survey.at(column + step.x, row + step.z);
        if (is_open_water(near, survey.spacing_m())) return &near;
    }
    return nullptr;
}

}  // namespace

Current Current::of(const RiverReach& reach) {
    const float fall = static_cast<float>(reach.from.level - reach.to.level) / reach.length;
    const float speed =
        std::min(slowest_m_per_s + speed_per_root_of_fall * std::sqrt(fall), fastest_m_per_s);
    return {glm::vec2(reach.east, reach.south) * (speed / noise_one),
            std::sqrt(std::clamp((fall - rapids_fall) / (cascade_fall - rapids_fall), 0.0F, 1.0F))};
}

bool is_open_water(const Sample& sample, int spacing_m) {
    if (sample.height_m > sample.level_m) return false;
    return !sample.reach || spacing_m == 1 ||
           to_metres(sample.reach->to.half_width) >= least_half_width_in_steps * spacing_m;
}

Soundings::Soundings(const Survey& survey) : side_(survey.steps() + 3) {
    soundings_.reserve(static_cast<std::size_t>(side_) * side_);
    const auto spacing_m = static_cast<float>(survey.spacing_m());
    for (int row = -1; row < side_ - 1; ++row) {
        for (int column = -1; column < side_ - 1; ++column) {
            const Sample& here = survey.at(column, row);
            const Sample* found = water_by(survey, column, row);
            const Sample& water = found ? *found : here;
            // A river's level is known on its banks, and differs from that of the next sample.
            const float level_m = here.reach && water.reach ? here.level_m : water.level_m;
            float depth_m = level_m + waterline_m - here.height_m;
            if (found != &here) depth_m = -std::abs(depth_m);
            const auto height_m = [&](int east, int south) {
                return survey.at(column + east, row + south).height_m;
            };
            // The steeper side counts, or the middle of a channel would be dead level.
            const auto rise_m = [&](int east, int south) {
                return std::max(std::abs(height_m(east, south) - here.height_m),
                                std::abs(height_m(-east, -south) - here.height_m));
            };
            const float slope = glm::length(glm::vec2(rise_m(1, 0), rise_m(0, 1))) / spacing_m;
            float inland_m = -depth_m / std::max(slope, gentlest_shore);
            if (!found) inland_m = std::max(inland_m, spacing_m);
            soundings_.push_back({depth_m, inland_m, std::max(1 - level_m / brackish_level_m, 0.0F),
                                  water.reach ? Current::of(*water.reach) : Current{}});
        }
    }
}

void Soundings::break_on_rock(int column, int row, float distance_m) {
    // The waves draw back no further than this.
    constexpr float always_wet_m = 0.9F;
    constexpr float churned_m = 5;
    constexpr float whitest = 0.9F;
    Sounding& here = soundings_[(row + 1) * side_ + column + 1];
    here.inland_m = std::max(here.inland_m, -std::max(distance_m, always_wet_m));
    here.current.white =
        std::max(here.current.white, std::min(1 - distance_m / churned_m, whitest));
}

Soundings::Sounding Soundings::between(glm::vec2 place) const {
    const glm::ivec2 cell = place;
    const glm::vec2 in = place - glm::vec2(cell);
    const auto blend = [](const Sounding& from, const Sounding& to, float share) {
        return Sounding{glm::mix(from.depth_m, to.depth_m, share),
                        glm::mix(from.inland_m, to.inland_m, share),
                        glm::mix(from.salt, to.salt, share),
                        {glm::mix(from.current.velocity, to.current.velocity, share),
                         glm::mix(from.current.white, to.current.white, share)}};
    };
    return blend(blend(at(cell.x, cell.y), at(cell.x + 1, cell.y), in.x),
                 blend(at(cell.x, cell.y + 1), at(cell.x + 1, cell.y + 1), in.x), in.y);
}

}  // namespace fh::render
