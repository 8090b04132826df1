#pragma once

#include "engine/app/display.hpp"
#include "game/cli/command_line.hpp"
#include "game/screens/game_application.hpp"

namespace fh::cli {

constexpr int longest_picture_side = 8192;

/// The options of every command that draws. A command sets its own defaults before declaring them.
struct PictureSettings {
    DisplayOptions display;
    game::PictureOptions picture;
};

void declare_picture_options(Options& options, PictureSettings& settings);

/// "x,y,z,yaw,pitch". Semicolons, tabs or spaces may part the numbers instead.
[[nodiscard]] Result<game::ExactCamera> parse_camera(std::string_view text);

}  // namespace fh::cli
