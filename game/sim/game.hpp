#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/loop/tick.hpp"
#include "game/sim/sites.hpp"

namespace fh {
class History;
class Playthrough;
}  // namespace fh

namespace fh::game {

class World;
struct SavedGame;
struct SaveSummary;
struct WorldFile;

struct Founding {
    std::uint64_t seed = 1;    ///< Of the people and their luck; the land has its own.
    std::optional<Site> site;  ///< The suggested one if absent.
    std::string name;          ///< Rules::realm_name() if empty.
    std::optional<Banner> banner;
    int hour = morning_hour;
};

/// One game and its history, worked from one thread. RunningGame puts it behind a screen.
class Game {
public:
    /// The founders and their cart, at tick 0.
    [[nodiscard]] static Result<Game> found(std::shared_ptr<const Geography> geography, Rules rules,
                                            const Founding& founding);
    /// `saved` has been checked, as read_world_file() does.
    Game(std::shared_ptr<const Geography> geography, SavedGame saved);
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    /// Applies the order now, between two ticks, and logs it unless it is refused.
    Verdict submit(const Order& order);
    /// Runs one tick. With `autoplay` the planner then gives the player's orders.
    void step(bool autoplay = false);

    /// From now on it is another game, whose saves never replace those of the one it was.
    void branch_off();

    [[nodiscard]] Tick tick() const;
    /// Of the land, the rules and the state, but not the history.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] const World& world() const;
    [[nodiscard]] const History& history() const;
    /// For replaying, rewinding and comparing. Going back makes a new world().
    [[nodiscard]] Playthrough& playthrough();

    /// What the load menu would show.
    [[nodiscard]] SaveSummary summary() const;
    /// A cheap copy, which any thread may write with write_world_file().
    [[nodiscard]] WorldFile saved() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace fh::game
