#pragma once

#include "engine/cli/command_line.hpp"
#include "engine/evidence/script.hpp"

namespace fh::cli {

/// The options of every command that draws, as they were given.
struct PictureArguments {
    PictureChoices choices;
    bool require_hardware = false;
    bool validate = false;

    /// `usual`, with the scenario's `[picture]` laid over it, and then these.
    [[nodiscard]] PictureSettings over(PictureSettings usual, const evidence::Script* script) const;
};

/// `usual` is what the help gives as the defaults.
void declare_picture_options(Options& options, PictureArguments& arguments,
                             const DisplayOptions& usual = {});

/// The engine's part of the scenario, if the source is a scene.
[[nodiscard]] Result<std::optional<evidence::Script>> script_of(std::string_view source,
                                                                const Common& common);

/// The settings for a source: PictureArguments::over() with script_of().
[[nodiscard]] Result<PictureSettings> settings_for(std::string_view source,
                                                   const PictureArguments& arguments,
                                                   const DisplayOptions& usual,
                                                   const Common& common);

}  // namespace fh::cli
