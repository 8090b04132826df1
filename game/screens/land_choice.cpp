#include "game/screens/land_choice.hpp"

#include "engine/formats/elevation/heightmap.hpp"
#include "engine/formats/ending.hpp"
#include "engine/world/generator/land_cache.hpp"
#include "game/screens/desk.hpp"

namespace fh::game {

bool may_hold_land(const Path& file) {
    return is_heightmap_name(file) || ending_of(file) == ".fh";
}

Result<std::shared_ptr<const Geography>> make_land(const Desk& desk, const LandChoice& choice,
                                                   Progress& progress) {
    const TerrainRules& terrain = desk.content.terrain;
    if (choice.file.empty()) return generate_geography(choice.seed, choice.size, terrain, progress);
    if (is_heightmap_name(choice.file)) {
        FH_LET(field, read_heightmap(choice.file, {}, terrain));
        return Geography::make(std::move(field), terrain);
    }
    FH_LET(source, open_source(choice.file.string(), desk.launch.packs, &progress));
    // Only its land is wanted, so the rules of any game on it do not matter.
    source.game.reset();
    FH_TRY(desk.can_show(source));
    return source.geography;
}

}  // namespace fh::game
