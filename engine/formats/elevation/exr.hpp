#pragma once

#include "engine/core/files.hpp"
#include "engine/formats/elevation/elevation.hpp"

namespace fh {

/// The channel Y, R or Z of an OpenEXR file, or its only one.
[[nodiscard]] Result<Elevation> read_exr(const Path& path);

}  // namespace fh
