#pragma once

#include "engine/scene/artwork.hpp"
#include "engine/world/generator/stages.hpp"

namespace fh {

struct StageMap {
    Picture picture;
    std::string key;  ///< What its colours mean, in a line.
};

/// What this stage, the last that was run on the draft, has made. The picture is 4 high to 5 wide.
[[nodiscard]] StageMap paint_stage(LandStage stage, const Draft& draft, const TerrainRules& rules,
                                   const Artwork& artwork, int width);

}  // namespace fh
