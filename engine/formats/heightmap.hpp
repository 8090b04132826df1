#pragma once

#include <optional>

#include "engine/core/files.hpp"
#include "engine/world/field.hpp"

namespace fh {

struct HeightmapOptions {
    struct Range {
        double low_m = 0;
        double high_m = 0;
    };

    /// The metres between samples. An SRTM tile keeps its true size and is resampled to this.
    std::optional<double> cell_m;
    /// The heights of a picture's black and white. Without it, the picture's own darkest and
    /// lightest greys are spread over a relief that suits its size.
    std::optional<Range> range;
    /// The value, as the file stores it, that becomes height 0.
    std::optional<double> sea_level;
};

/// Land, with biomes and woods, from an SRTM `.hgt` tile or a grey PNG. Errors name the file.
[[nodiscard]] Result<Field> read_heightmap(const Path& path, const HeightmapOptions& options,
                                           const TerrainRules& rules);

}  // namespace fh
