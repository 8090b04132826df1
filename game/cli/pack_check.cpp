#include "engine/core/words.hpp"
#include "game/art/game_art.hpp"
#include "game/cli/commands.hpp"

namespace fh::cli {
namespace {

using namespace game;

struct PackCheckSettings {
    Path folder;
};

void declare(Options& options, PackCheckSettings& settings) {
    options.path("DIR", settings.folder, "The pack's folder").required();
}

void describe_atlas(const Atlas& atlas, Report& report) {
    const int used = atlas.changed_since(0).height;
    const int rows = atlas.picture().height;
    report.set("atlas.rows", rows);
    report.set("atlas.rows_used", used);
    report.say("Atlas", fmt::format("{}% full, with {} of {} rows free", 100 * used / rows,
                                    rows - used, rows));
}

Result<Report> run(const PackCheckSettings& settings, const Common& common) {
    Packs packs = common.packs;
    const auto is_it = [&](const Path& folder) {
        std::error_code error;
        return std::filesystem::equivalent(folder, settings.folder, error);
    };
    if (std::ranges::none_of(packs.folders, is_it)) {
        FH_TRY(packs.add(settings.folder));
    }
    FH_LET(rules, load_rules(packs));
    FH_LET(terrain, load_terrain_rules(packs));
    FH_LET(art, make_game_art(packs, rules, terrain));

    const std::array<std::pair<std::string_view, std::size_t>, 8> kinds{{
        {"building", rules.buildings.size()},
        {"item", rules.items.size()},
        {"creature", art->creatures.size()},
        {"plant", terrain.plants.size()},
        {"biome", terrain.biomes.size()},
        {"ground", terrain.grounds.size()},
        {"landmark", art->artwork->landmarks.size()},
        {"stage", rules.stages.size()},
    }};
    Report report;
    std::vector<std::string> words;
    for (const auto& [kind, count] : kinds) {
        report.set(fmt::format("kinds.{}", kind), count);
        words.push_back(counted(static_cast<std::int64_t>(count), kind));
    }
    report.say("Pack", fmt::format("{} is sound", settings.folder.string()));
    report.say("In all", listed(views_of(words)));
    describe_atlas(art->artwork->atlas, report);
    return report;
}

}  // namespace

void add_pack_check(CommandLine& line) {
    line.add("pack check", "Read a content pack's rules and build its art", declare, run);
}

}  // namespace fh::cli
