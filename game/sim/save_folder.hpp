#pragma once

#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "game/rules/banner.hpp"
#include "game/rules/calendar.hpp"
#include "game/sim/vocabulary.hpp"

namespace fh::game {

/// What the load menu shows of a game, stored apart so that nothing else need be unpacked.
struct SaveSummary {
    std::uint64_t identity = 0;  ///< Drawn when the game was founded; tells games apart.
    std::string realm;
    Banner banner;
    std::string stage;  ///< Its label.
    std::int64_t clock_ticks = 0;
    int people = 0;
    Outcome outcome = Outcome::Playing;

    [[nodiscard]] Clock clock() const { return {clock_ticks}; }
    static constexpr auto fields() {
        using Of = SaveSummary;
        return std::tuple{field("identity", &Of::identity),       field("realm", &Of::realm),
                          field("banner", &Of::banner),           field("stage", &Of::stage),
                          field("clock_ticks", &Of::clock_ticks), field("people", &Of::people),
                          field("outcome", &Of::outcome)};
    }
    [[nodiscard]] bool is_sound() const { return clock_ticks >= 0 && outcome <= Outcome::Lost; }
};

struct SaveEntry {
    Path file;
    bool autosave = false;
    std::int64_t written_s = 0;  ///< Unix time.
    /// Or the one message that names the file and says why it will not open. For land with no
    /// game the code is ErrorCode::Missing; a new game can be started on it.
    Result<SaveSummary> summary;
};

/// $XDG_DATA_HOME/farhearth/saves
[[nodiscard]] Path saves_folder();

/// Every .fh file in the folder, the newest first. Each is read and checked, at about 10 ms a
/// continent; none is changed.
[[nodiscard]] std::vector<SaveEntry> list_saves(const Path& folder = saves_folder());

/// Where a manual save of this game goes: `origin` if that still holds the same game and is no
/// autosave, else a file named after the realm that is new or holds the same game at no later time.
[[nodiscard]] Path manual_save_file(const Path& folder, const SaveSummary& game,
                                    const Path& origin);

/// The file of that name, with a number added if it holds anything but this game.
[[nodiscard]] Path named_save_file(const Path& folder, const SaveSummary& game,
                                   std::string_view name);

/// The unused or oldest of three slots. A slot that cannot be read is passed over and replaced
/// by one of a higher number.
[[nodiscard]] Path autosave_file(const Path& folder);

}  // namespace fh::game
