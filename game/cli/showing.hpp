#pragma once

#include "game/cli/picture_options.hpp"

namespace fh::cli {

constexpr const char* window_title = "Farhearth";

/// The game and the display that it is seen on.
struct Showing {
    /// Opens both side by side, as each takes a core for a good part of a second. `load` gives the
    /// source, or nothing for the main menu. `launch` needs no packs, source or picture.
    [[nodiscard]] static Result<Showing> open(
        const PictureSettings& settings, const Common& common, game::Launch launch,
        FunctionRef<Result<std::optional<game::Source>>()> load);
    /// The same for a SOURCE by name, with a progress bar.
    [[nodiscard]] static Result<Showing> open(const PictureSettings& settings, const Common& common,
                                              game::Launch launch, const std::string& source);

    /// Names the device, and fails the check if validation has complained.
    void describe_device(Report& report) const;

    std::unique_ptr<Display> display;
    std::unique_ptr<game::GameApplication> application;
};

/// For pictures: nobody plays, and the game moves only when it is stepped.
[[nodiscard]] game::Launch unattended_launch();

}  // namespace fh::cli
