#include <limits>

#include "engine/art/studio.hpp"
#include "engine/cli/progress_bar.hpp"
#include "engine/world/generator/land_cache.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/description.hpp"
#include "game/sim/source.hpp"
#include "game/sim/world_file.hpp"

namespace fh::cli {
namespace {

using namespace game;

struct NewSettings {
    Path output;
    std::uint64_t seed = 1;
    WorldSize size = WorldSize::Continent;
    std::string from;
    std::string name;
    int rivals = 0;
    bool force = false;
};

void declare(Options& options, NewSettings& settings) {
    options.path("-o,--output", settings.output, "The world file to write").required();
    options.flag("--force", settings.force, "Replace the output even if it holds a played game");
    options.integer("--seed", settings.seed, 0, std::numeric_limits<std::int64_t>::max(),
                    "Picks the land, the people and their luck (default 1)");
    const Option size = options.choice("--world", settings.size, world_size_names,
                                       "The size of the land (default continent)");
    options.text("--from", settings.from, "Use the land of this world file or scene")
        .shown_as("FILE")
        .excludes(size);
    options.text("--name", settings.name, "The name of your realm");
    options.integer("--rivals", settings.rivals, 0, 0, "Rival realms; this release has none");
}

Result<std::shared_ptr<const Geography>> land_for(const NewSettings& settings, const Packs& packs) {
    ProgressBar bar;
    if (!settings.from.empty()) {
        FH_LET(source, open_source(settings.from, packs, bar.progress()));
        return source.geography;
    }
    FH_LET(terrain, load_terrain_rules(packs));
    FH_TRY(check_covers(packs, terrain));
    return generate_geography(settings.seed, settings.size, terrain, *bar.progress());
}

Result<Report> run(const NewSettings& settings, const Common& common) {
    FH_LET(rules, load_rules(common.packs));
    FH_TRY(check_replaceable_afresh(settings.output, settings.force));
    FH_LET(geography, land_for(settings, common.packs));
    const std::string land = settings.from.empty()
                                 ? fmt::format("the land of seed {}", settings.seed)
                                 : fmt::format("'{}'", settings.from);
    FH_LET(game, in_context("cannot start a game on " + land,
                            Game::found(geography, std::move(rules),
                                        {.seed = settings.seed, .name = settings.name})));
    FH_TRY(write_world_file(settings.output, game.saved()));
    return describe(settings.output.string(), *geography, &game);
}

}  // namespace

void add_new(CommandLine& line) {
    line.add("new", "Start a game at the suggested site", declare, run);
}

}  // namespace fh::cli
