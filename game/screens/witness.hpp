#pragma once

#include "engine/evidence/subject.hpp"
#include "game/screens/screen.hpp"

namespace fh::game {

struct Rules;

/// Answers what scenarios ask of one screen, and changes nothing. docs/scenarios.md has the names.
class Witness {
public:
    [[nodiscard]] static Vocabulary vocabulary(const Rules& rules);

    /// The screen outlives it, and its game has no thread of its own.
    explicit Witness(Screen& screen) : screen_(screen) {}

    [[nodiscard]] std::optional<Reading> value(std::string_view name) const;
    [[nodiscard]] std::optional<glm::dvec3> place(std::string_view name) const;
    /// The first call tells only that a game was opened, and not all that led up to it.
    [[nodiscard]] std::vector<GameEvent> take_events();

private:
    struct Told {
        std::uint64_t commands = 0;
        std::uint32_t events = 0;
        std::uint32_t refusals = 0;
    };

    Screen& screen_;
    std::optional<Told> told_;
};

}  // namespace fh::game
