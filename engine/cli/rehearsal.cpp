#include "engine/cli/rehearsal.hpp"

namespace fh::cli {

Result<Rehearsal> Rehearsal::open(const evidence::Script& script, const PictureArguments& arguments,
                                  bool in_window, const Common& common) {
    const DisplayOptions usual{.title = in_window ? common.game.identity.title.c_str() : nullptr,
                               .vsync = false,
                               .takes_input = false};
    FH_LET(sandbox, TemporaryFolder::make());
    const auto load = [&] {
        return common.game.open("scene:" + script.file.string(), common.packs, nullptr);
    };
    FH_LET(showing, Showing::open(arguments.over({usual}, &script), common,
                                  {.pacing = Pacing::Frames, .sandbox = sandbox.path()}, load));
    return Rehearsal{std::move(sandbox), std::move(showing)};
}

}  // namespace fh::cli
