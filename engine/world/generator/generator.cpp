#include "engine/world/generator/generator.hpp"

#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

struct StageWork {
    void (*run)(Draft&);
    const char* doing;
    float done;  ///< The share of the whole time that has passed when it ends.
};

constexpr std::array<StageWork, land_stage_names.size()> stages{{
    {scatter_points, "Drawing the coast", 0.01F},
    {lay_fields, "Drawing the coast", 0.03F},
    {cut_landmasses, "Drawing the coast", 0.05F},
    {smooth_coasts, "Drawing the coast", 0.07F},
    {stamp_mountains, "Raising mountains", 0.1F},
    {erode_land, "Cutting valleys", 0.3F},
    {add_landforms, "Cutting valleys", 0.32F},
    {weather_land, "Weathering the slopes", 0.55F},
    {water_land, "Filling rivers and lakes", 0.72F},
    {find_climate, "Planting forests", 0.76F},
    {lay_biomes, "Planting forests", 0.97F},
    {place_deposits, "Hiding ore", 0.99F},
    {place_landmarks, "Raising landmarks", 1},
}};

struct Extent {
    int columns = 0;
    Fixed cell = 0;
};
constexpr std::array<Extent, 3> extents{
    {{1000, 16 * metre}, {4000, 16 * metre}, {4000, 64 * metre}}};

Field finished(Draft draft, LandStage first) {
    for (const StageWork& stage : std::span(stages).subspan(static_cast<std::size_t>(first)))
        stage.run(draft);
    return std::move(draft.field);
}

}  // namespace

Draft begin_draft(std::uint64_t seed, WorldSize size, const TerrainRules& rules) {
    const auto [columns, cell] = extents[static_cast<std::size_t>(size)];
    return {*rules.generator,
            rules.generator->recipes[static_cast<std::size_t>(size)],
            {columns, columns * 4 / 5, cell, static_cast<std::uint32_t>(scramble(seed + 1) >> 32)}};
}

void run_stage(LandStage stage, Draft& draft) {
    stages[static_cast<std::size_t>(stage)].run(draft);
}

Result<Field> generate_land(std::uint64_t seed, WorldSize size, const TerrainRules& rules,
                            Progress& progress) {
    Draft draft = begin_draft(seed, size, rules);
    for (const StageWork& stage : stages) {
        if (progress.cancelled) return fail(ErrorCode::Cancelled, "making the land was stopped");
        progress.stage = stage.doing;
        stage.run(draft);
        progress.fraction = stage.done;
    }
    return std::move(draft.field);
}

Field furnish_land(Field field, const TerrainRules& rules) {
    Recipe recipe = rules.generator->recipes.back();
    recipe.waters.ponds = 0;  // They are dug.
    return finished({*rules.generator, recipe, std::move(field)}, LandStage::Waters);
}

Field preview_land(std::uint64_t seed, WorldSize size, const TerrainRules& rules) {
    Draft draft = begin_draft(seed, size, rules);
    draft.field = {sketch_columns, sketch_rows, draft.in_world(sketch_step), draft.field.seed};
    return finished(std::move(draft), LandStage::Points);
}

}  // namespace fh
