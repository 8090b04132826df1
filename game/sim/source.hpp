#pragma once

#include <optional>
#include <string_view>

#include "engine/core/jobs.hpp"
#include "engine/world/bookmark.hpp"
#include "game/sim/game.hpp"

namespace fh::game {

/// The camp in the lower third, with the site's view behind it.
[[nodiscard]] Opening opening_at(const Site& site);

/// The scene in which every creature stands. Models are viewed on its land.
constexpr std::string_view bestiary_scene = "scene:bestiary";

/// What a SOURCE holds.
struct Source {
    std::shared_ptr<const Geography> geography;
    std::optional<Game> game;  ///< Absent for land on which none has been started.
    Opening opening;           ///< With no game, over a fine part of the land.
    Path file;                 ///< Empty for a scene.
    std::optional<Bookmark> bookmark;
    bool is_sight = false;     ///< A scene of land that is there to be looked at.
    bool is_bestiary = false;  ///< A sight where the creatures stand, round the opening's focus.
};

/// Opens a world file, or "scene:NAME". A file keeps its own rules; a scene takes them from
/// `packs`. Errors name the source and the cause.
[[nodiscard]] Result<Source> open_source(std::string_view source, const Packs& packs,
                                         Progress* progress = nullptr);

}  // namespace fh::game
