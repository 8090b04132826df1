#pragma once

#include "engine/core/files.hpp"
#include "engine/formats/elevation/elevation.hpp"

namespace fh {

/// A square degree of the Earth, of 1201 or 3601 samples a side. It has a spacing if its name has
/// a latitude.
[[nodiscard]] Result<Elevation> read_srtm(const Path& path);

/// Of the tile's southern edge, from a name such as "N43E007.hgt" or "nice_n43e007.SRTMGL1.hgt".
[[nodiscard]] std::optional<int> latitude_in_name(const Path& path);

}  // namespace fh
