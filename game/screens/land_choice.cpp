#include "game/screens/land_choice.hpp"

#include "engine/formats/heightmap.hpp"
#include "engine/world/generator/land_cache.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

bool is_heightmap(const Path& file) {
    const std::string ending = lower_case(file.extension().string());
    return ending == ".hgt" || ending == ".png";
}

}  // namespace

bool may_hold_land(const Path& file) {
    return is_heightmap(file) || lower_case(file.extension().string()) == ".fh";
}

Result<std::shared_ptr<const Geography>> make_land(const Desk& desk, const LandChoice& choice,
                                                   Progress& progress) {
    const TerrainRules& terrain = desk.content.terrain;
    if (choice.file.empty()) return generate_geography(choice.seed, choice.size, terrain, progress);
    if (is_heightmap(choice.file)) {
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
