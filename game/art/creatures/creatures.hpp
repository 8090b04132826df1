#pragma once

#include "engine/scene/mesh.hpp"
#include "game/rules/creatures.hpp"

namespace fh::game {

enum class BodyPlan : std::uint8_t { Hoofed, Pawed, Bird, Fish, Serpent, Insect, Golem };
constexpr std::array<std::string_view, 7> plan_names{"hoofed",  "pawed",  "bird", "fish",
                                                     "serpent", "insect", "golem"};

/// Its model has the clips idle, walk, run, eat, sit, sleep, fight and fall, to be found by name.
/// A golem's has all those of people.
struct CreatureArt {
    CreatureKind kind;
    BodyPlan plan = BodyPlan::Hoofed;
    FigureId model{};
};

}  // namespace fh::game
