#pragma once

#include "engine/core/files.hpp"
#include "engine/formats/elevation/elevation.hpp"

namespace fh {

/// The first band of the first image of a TIFF. A GeoTIFF is in metres and has a spacing.
[[nodiscard]] Result<Elevation> read_tiff(const Path& path);

/// A GeoTIFF of compressed floats, in metres and with the field's spacing, but of no place on
/// Earth.
[[nodiscard]] Result<Bytes> encode_tiff(const Field& field);

}  // namespace fh
