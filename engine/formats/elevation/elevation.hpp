#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/world/field.hpp"

namespace fh {

/// From south to north.
constexpr double metres_per_degree = 111'195;

struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] double length() const { return high - low; }
};

/// The samples of an elevation file, and whatever it says of them.
struct Elevation {
    struct Spacing {
        double east_m = 0;
        double south_m = 0;
    };

    int width = 0;
    int height = 0;
    /// Row by row from the north-west, as the file stores them. A void is NaN.
    std::vector<float> values;

    /// The lowest and the highest value of an integer format.
    std::optional<Interval> levels;
    int stored_per_value = 1;  ///< More only where a file stores its values in coarse steps.
    /// Whether `value * scale + offset` is known to be in metres.
    bool in_metres = false;
    double scale = 1;
    double offset = 0;
    std::optional<Spacing> spacing;
    /// It was exported from a field, so every height is meant as it is.
    bool is_exact = false;

    /// Places beyond the edge give the nearest sample.
    [[nodiscard]] float at(int column, int row) const {
        return values[std::size_t(std::clamp(row, 0, height - 1)) * width +
                      std::clamp(column, 0, width - 1)];
    }
};

/// For a reader to call with the size in a header, before it reads any more.
[[nodiscard]] inline Result<> check_sample_count(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) <= most_samples_a_side) return {};
    return fail(ErrorCode::TooLarge, "it has {}x{} samples, and the limit is {} a side", width,
                height, most_samples_a_side);
}

}  // namespace fh
