#pragma once

#include "engine/cli/game_definition.hpp"
#include "engine/cli/picture_options.hpp"

namespace fh::cli {

/// A game and the display that it is seen on.
struct Showing {
    using Loader = FunctionRef<Result<std::unique_ptr<OpenedSource>>()>;

    /// Opens both side by side, as each takes a core for a good part of a second. `options` needs
    /// no packs or picture.
    [[nodiscard]] static Result<Showing> open(const PictureSettings& settings, const Common& common,
                                              ShowOptions options, Loader load);
    /// The same for a SOURCE by name, with a progress bar.
    [[nodiscard]] static Result<Showing> open(const PictureSettings& settings, const Common& common,
                                              ShowOptions options, const std::string& source);

    /// Names the device, and fails the check if validation has complained.
    void describe_device(Report& report) const;

    std::unique_ptr<Display> display;
    std::unique_ptr<Subject> application;
};

/// For pictures: nobody plays, and the game moves only when it is stepped.
[[nodiscard]] ShowOptions unattended();

/// Opens a SOURCE with a progress bar. It is an error if it holds no game.
[[nodiscard]] Result<std::unique_ptr<OpenedSource>> open_game(const std::string& source,
                                                              const Common& common);

}  // namespace fh::cli
