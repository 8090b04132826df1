#include "engine/loop/saved_timeline.hpp"

namespace fh {
namespace {

Result<SavedPlay> play_in(Archive archive, std::string_view title, int sim_version) {
    if (archive.get<std::string>("title") != std::string(title))
        return fail(ErrorCode::Foreign, "it is not a save of {}", title);
    FH_LET(history, History::load(archive));
    if (history.sim_version() > sim_version)
        return fail(ErrorCode::TooNew, "it was played in a later release; update {}", title);
    FH_LET(state, archive.find("state").and_then(unpack));
    return SavedPlay{std::move(archive), std::move(state), std::move(history)};
}

}  // namespace

Result<SavedPlay> SavedPlay::read(const Path& file, std::string_view title, int sim_version) {
    FH_LET(archive, read_archive(file));
    return in_context(opening(file), play_in(std::move(archive), title, sim_version));
}

Result<> SavedPlay::write(const Path& file, std::string_view title, const Playthrough& game,
                          Archive archive) {
    const auto read_earlier = [&] {
        return read(file, title, game.history().sim_version()).map([](const SavedPlay&) {});
    };
    FH_TRY(check_replaceable_by(file, read_earlier));
    archive.put("title", std::string(title));
    archive.sections["state"] = pack(game.encode_state());
    game.history().store(archive);
    return write_archive(file, archive);
}

}  // namespace fh
