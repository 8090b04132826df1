#pragma once

#include <memory>
#include <optional>

#include "engine/loop/history.hpp"
#include "engine/world/bookmark.hpp"
#include "game/sim/save_folder.hpp"
#include "game/sim/state.hpp"

// The .fh file. docs/world-files.md describes its sections.
namespace fh::game {

struct SavedGame {
    SaveSummary summary;
    std::shared_ptr<const Rules> rules;
    Moment moment;
    History history;
};

struct WorldFile {
    std::shared_ptr<const Geography> geography;
    std::optional<SavedGame> game;     ///< Absent for land on which none has been started.
    std::optional<Bookmark> bookmark;  ///< Of a game that was saved from play.
};

/// Checks all of it, so that what it returns is safe to play. Errors name the file and the cause.
[[nodiscard]] Result<WorldFile> read_world_file(const Path& path);

/// Checks every section, but unpacks only the summary. Nothing, for land with no game.
[[nodiscard]] Result<std::optional<SaveSummary>> read_summary(const Path& path);

/// Fails if there is no folder for the file, or if it holds anything but a world that this release
/// can read.
[[nodiscard]] Result<> check_replaceable(const Path& path);

/// The same for new land or a new game, which must not take the place of one that has been played
/// unless `forced`.
[[nodiscard]] Result<> check_replaceable_afresh(const Path& path, bool forced);

/// Writes the file whole or not at all, and only if check_replaceable() passes.
[[nodiscard]] Result<> write_world_file(const Path& path, const WorldFile& world);

}  // namespace fh::game
