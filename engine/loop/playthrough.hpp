#pragma once

#include <string_view>
#include <vector>

#include "engine/loop/history.hpp"

namespace fh {

class Differences;

/// One game and its history, whatever its state and its commands: all that saving, replaying,
/// rewinding and the desync finder need. Timeline makes one of a game's simulation.
class Playthrough {
public:
    virtual ~Playthrough() = default;

    [[nodiscard]] virtual Tick tick() const = 0;
    [[nodiscard]] virtual Bytes encode_state() const = 0;
    [[nodiscard]] virtual const History& history() const = 0;
    /// `other` is of the same class.
    virtual void compare(const Playthrough& other, Differences& found) const = 0;

    /// In the order that a tick runs them.
    [[nodiscard]] virtual std::vector<std::string_view> systems() const = 0;
    /// Call it with each index in turn, and nothing that changes the game in between.
    virtual void run_system(std::size_t index) = 0;
    /// Runs one tick: every system.
    virtual void step() = 0;
    /// After a tick, gives whatever orders a player might. A game with no planner gives none.
    virtual void autoplay() {}

    /// Applies and logs a command from a log of this format. A refusal is an error.
    [[nodiscard]] virtual Result<> repeat(const LoggedCommand& command, SaveVersion format) = 0;
    /// Becomes the game as it was at that keyframe of `record`, which is a history of this game,
    /// and forgets all that came after. An error changes nothing.
    [[nodiscard]] virtual Result<> go_back(const History& record, std::size_t keyframe) = 0;

    /// Writes the file whole or not at all, and never over one of another kind.
    [[nodiscard]] virtual Result<> save(const Path& file) const = 0;
};

}  // namespace fh
