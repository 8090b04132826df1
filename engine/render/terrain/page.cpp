#include "engine/render/terrain/page.hpp"

#include <algorithm>
#include <cmath>

namespace fh::render {

PageFacts::Part PageFacts::whole() const {
    Part all = quadrants[0];
    for (const Part& part : quadrants) {
        all.low_m = std::min(all.low_m, part.low_m);
        all.high_m = std::max(all.high_m, part.high_m);
        all.has_water |= part.has_water;
        all.has_cliff |= part.has_cliff;
        all.drawn_low_m = std::min(all.drawn_low_m, part.drawn_low_m);
        all.drawn_high_m = std::max(all.drawn_high_m, part.drawn_high_m);
    }
    for (int power = 0; power < most_strides; ++power) {
        float squares = 0;
        for (const Part& part : quadrants) {
            const auto [greatest_m, typical_m] = part.errors[power];
            all.errors[power].greatest_m = std::max(all.errors[power].greatest_m, greatest_m);
            squares += typical_m * typical_m;
        }
        all.errors[power].typical_m = std::sqrt(squares / 4);
    }
    return all;
}

}  // namespace fh::render
