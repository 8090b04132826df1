#pragma once

#include "engine/cli/showing.hpp"
#include "engine/evidence/director.hpp"

namespace fh::cli {

/// A scenario's game, ready for its steps: it keeps time by the frames, saves only into a folder
/// that goes with it, and takes no input from a window.
struct Rehearsal {
    [[nodiscard]] static Result<Rehearsal> open(const evidence::Script& script,
                                                const PictureArguments& arguments, bool in_window,
                                                const Common& common);

    TemporaryFolder sandbox;
    Showing showing;
};

}  // namespace fh::cli
