#pragma once

#include "engine/scene/picture.hpp"

// What a machine can know of a picture. Alpha is ignored.
namespace fh::evidence {

struct ColourSurvey {
    int colours = 0;  ///< At five bits a channel.
    double commonest_percent = 0;

    /// All but a fiftieth is one colour, so a line of text on nothing is blank too.
    [[nodiscard]] bool is_blank() const { return commonest_percent >= 98; }
};

[[nodiscard]] ColourSurvey survey_colours(const Picture& picture);

/// Of the pixels, those in which no channel is more than `levels` from the colour's.
[[nodiscard]] double percent_near(const Picture& picture, Colour colour, int levels);

/// Of the pixels, those in which some channel differs by more than `levels`. All, for two sizes.
[[nodiscard]] double percent_differing(const Picture& a, const Picture& b, int levels);

/// `a` gone pale, with those pixels marked. Both have one size.
[[nodiscard]] Picture mark_differences(const Picture& a, const Picture& b, int levels);

/// By averaging, to no more than this wide or high.
[[nodiscard]] Picture shrunk(const Picture& picture, int longest_side);

}  // namespace fh::evidence
