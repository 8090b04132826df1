#pragma once

#include "engine/formats/elevation/elevation.hpp"
#include "engine/formats/elevation/tiff_file.hpp"

namespace fh::tiff {

/// The value that stands for a void, if the file names one.
[[nodiscard]] std::optional<double> no_data_of(TIFF* file);

/// Sets the units and the spacing, and turns the rows north side up, as a GeoTIFF's tags say.
void apply_geo_tags(TIFF* file, Elevation& elevation);

void turn_upside_down(Elevation& elevation);

}  // namespace fh::tiff
