#pragma once

#include "engine/formats/elevation/heightmap.hpp"

namespace fh {

/// Turns samples into heights on square cells, filling in whatever the file leaves unsaid.
[[nodiscard]] Result<Field> field_of(Elevation elevation, const HeightmapOptions& options,
                                     std::vector<std::string>& remarks);

}  // namespace fh
