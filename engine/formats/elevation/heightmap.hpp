#pragma once

#include "engine/formats/elevation/heightmap_name.hpp"
#include "engine/formats/elevation/raw.hpp"

namespace fh {

struct HeightmapOptions {
    /// The metres between samples. A file that knows its own size keeps that, and is resampled.
    std::optional<double> cell_m;
    /// The metres of the format's lowest and highest value. Without it, a file that is not in
    /// metres has its own lowest and highest spread over a relief that suits its size.
    std::optional<Interval> range;
    /// The value, as the file stores it, that becomes height 0.
    std::optional<double> sea_level;
    RawLayout raw;
};

/// Land, with rivers, biomes and woods, from elevation data. Errors name the file. `remarks` is
/// told of whatever had to be made up or changed.
[[nodiscard]] Result<Field> read_heightmap(const Path& path, const HeightmapOptions& options,
                                           const TerrainRules& rules,
                                           std::vector<std::string>* remarks = nullptr);

struct HeightmapWritten {
    /// The metres of the lowest and highest value, in a format of 16 bits.
    std::optional<Interval> range;
    double greatest_error_m = 0;
    Path header;  ///< Beside a raw file.
};

/// In the format of its ending: `.r32`, `.r16`, `.png` or `.tif`. Errors name the file.
[[nodiscard]] Result<HeightmapWritten> write_heightmap(const Path& path, const Field& field);

}  // namespace fh
