#include "engine/cli/game_definition.hpp"

#include "engine/loop/playthrough.hpp"

namespace fh::cli {

Report OpenedSource::describe(std::string_view name) {
    Report report;
    report.say("World", std::string(name));
    const Playthrough* game = playthrough();
    report.set("has_game", game != nullptr);
    if (!game) return report;
    const std::string hash = fmt::format("{:016x}", hash_bytes(game->encode_state()));
    report.set("tick", game->tick());
    report.set("hash", hash);
    report.say("Tick", std::to_string(game->tick()));
    report.say("Hash", hash);
    return report;
}

}  // namespace fh::cli
