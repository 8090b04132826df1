#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/core/files.hpp"

namespace fh {

/// From south to north.
constexpr double metres_per_degree = 111'195;

/// A square degree of the Earth, row by row from the north-west.
struct SrtmTile {
    int side = 0;
    std::vector<float> heights_m;

    /// Places beyond the edge give the nearest sample.
    [[nodiscard]] float at(int column, int row) const {
        return heights_m[std::size_t(std::clamp(row, 0, side - 1)) * side +
                         std::clamp(column, 0, side - 1)];
    }
};

/// A tile of 1201 or 3601 samples a side, with its voids filled from their rims. Errors name the
/// file.
[[nodiscard]] Result<SrtmTile> read_srtm(const Path& path);

/// Of the tile's southern edge, from a name such as "N43E007.hgt" or "nice_n43e007.SRTMGL1.hgt".
[[nodiscard]] std::optional<int> latitude_in_name(const Path& path);

/// From west to east, across the middle of a tile with this southern edge.
[[nodiscard]] double degree_width_m(int latitude);

}  // namespace fh
