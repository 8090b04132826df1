#include "game/sim/world_file.hpp"

#include "game/sim/soundness.hpp"

namespace fh::game {
namespace {

struct Header {
    int sim_version = 0;
    SaveSummary summary;

    static constexpr auto fields() {
        return std::tuple{field("sim_version", &Header::sim_version),
                          field("summary", &Header::summary)};
    }
};

Result<std::optional<SaveSummary>> summary_in(const Archive& archive) {
    if (const Result<std::string> title = archive.get<std::string>("title"))
        return fail(ErrorCode::Foreign, "it is a save of another game, {}", *title);
    if (!archive.sections.contains("game")) return std::nullopt;
    FH_LET(header, archive.get<Header>("game"));
    if (header.sim_version > sim_version)
        return fail(ErrorCode::TooNew, "it was played in a later release; update Farhearth");
    return std::move(header.summary);
}

Result<WorldFile> world_in(const Archive& archive) {
    FH_LET(summary, summary_in(archive));
    FH_LET(geography, Geography::load(archive));
    if (!summary) return WorldFile{geography};

    FH_LET(rules, archive.get<Rules>("rules"));
    FH_LET(state, archive.find("state").and_then(unpack));
    FH_LET(moment, decode_moment(state, archive.version));
    FH_TRY(check_soundness(*geography, rules, moment));
    FH_LET(history, History::load(archive));
    FH_TRY(history.check_leads_to(moment.state.tick));
    std::optional<Bookmark> bookmark;
    if (archive.sections.contains("bookmark")) {
        FH_LET(stored, archive.get<Bookmark>("bookmark"));
        bookmark = stored;
    }
    return WorldFile{geography,
                     SavedGame{std::move(*summary), std::make_shared<const Rules>(std::move(rules)),
                               std::move(moment), std::move(history)},
                     bookmark};
}

}  // namespace

Result<WorldFile> read_world_file(const Path& path) {
    FH_LET(archive, read_archive(path));
    return in_context(opening(path), world_in(archive));
}

Result<std::optional<SaveSummary>> read_summary(const Path& path) {
    FH_LET(archive, read_archive(path));
    return in_context(opening(path), summary_in(archive));
}

Result<> check_replaceable(const Path& path) {
    return check_replaceable_by(path, [&]() -> Result<> {
        FH_TRY(read_summary(path));
        return {};
    });
}

Result<> check_replaceable_afresh(const Path& path, bool forced) {
    FH_TRY(check_replaceable(path));
    if (forced || holds_nothing(path)) return {};
    FH_LET(earlier, read_world_file(path));
    if (!earlier.game || earlier.game->moment.state.tick == 0) return {};
    const SaveSummary& game = earlier.game->summary;
    return fail(ErrorCode::WriteFailed,
                "'{}' holds the game of {}, played to day {}; choose another name, or add --force "
                "to replace it",
                path.string(), game.realm, game.clock().day());
}

Result<> write_world_file(const Path& path, const WorldFile& world) {
    FH_TRY(check_replaceable(path));
    Archive archive;
    world.geography->store(archive);
    if (const std::optional<SavedGame>& game = world.game) {
        archive.put("game", Header{sim_version, game->summary});
        archive.put("rules", *game->rules);
        archive.sections["state"] = pack(encode_moment(game->moment.state, game->moment.edits));
        game->history.store(archive);
    }
    if (world.bookmark) archive.put("bookmark", *world.bookmark);
    return write_archive(path, archive);
}

}  // namespace fh::game
