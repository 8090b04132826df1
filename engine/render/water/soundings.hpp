#pragma once

#include <vector>

#include "engine/render/terrain/survey.hpp"

namespace fh::render {

/// How a river runs along one reach.
struct Current {
    glm::vec2 velocity{};  ///< In metres a second, east and south.
    float white = 0;       ///< The share of it that is broken water.

    [[nodiscard]] static Current of(const RiverReach& reach);
};

/// The water at each point of a survey. A dry point has that of its shore, so that values between
/// points run smoothly up to the waterline.
class Soundings {
public:
    struct Sounding {
        float depth_m = 0;   ///< Negative on dry land.
        float inland_m = 0;  ///< From the waterline; negative in the water.
        float salt = 1;      ///< From 0 in fresh water to 1 in the sea.
        Current current;
    };

    explicit Soundings(const Survey& survey);

    /// From -1 to the survey's steps() + 1.
    [[nodiscard]] const Sounding& at(int column, int row) const {
        return soundings_[(row + 1) * side_ + column + 1];
    }
    /// `place` is in steps of the survey.
    [[nodiscard]] Sounding between(glm::vec2 place) const;

    /// Gives a point the surf and the broken water of a rock that is this far from it.
    void break_on_rock(int column, int row, float distance_m);

private:
    int side_;
    std::vector<Sounding> soundings_;
};

/// A river too narrow for the survey's points to follow does not count: see paint_threads().
[[nodiscard]] bool is_open_water(const Survey::Sample& sample, int spacing_m);

}  // namespace fh::render
