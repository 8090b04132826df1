#pragma once

#include "engine/world/generator/draft.hpp"
#include "engine/world/generator/generator.hpp"

namespace fh {

enum class LandStage : std::uint8_t {
    Points,
    Fields,
    Landmasses,
    Coasts,
    Mountains,
    Erosion,
    Landforms,
    Weathering,
    Waters,
    Climate,
    Biomes,
    Deposits,
    Landmarks,
};

constexpr std::array<std::string_view, 13> land_stage_names{
    "points",     "fields", "landmasses", "coasts", "mountains", "erosion",  "landforms",
    "weathering", "waters", "climate",    "biomes", "deposits",  "landmarks"};

/// Borrows the rules.
[[nodiscard]] Draft begin_draft(std::uint64_t seed, WorldSize size, const TerrainRules& rules);
/// Each once, in order.
void run_stage(LandStage stage, Draft& draft);

// The stages themselves, each in the file of its subject.

void scatter_points(Draft& draft);
void lay_fields(Draft& draft);
void cut_landmasses(Draft& draft);
void smooth_coasts(Draft& draft);
void stamp_mountains(Draft& draft);
void erode_land(Draft& draft);
void add_landforms(Draft& draft);
void weather_land(Draft& draft);
void water_land(Draft& draft);
void find_climate(Draft& draft);
void lay_biomes(Draft& draft);
void place_deposits(Draft& draft);
void place_landmarks(Draft& draft);

}  // namespace fh
