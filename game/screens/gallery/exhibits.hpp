#pragma once

#include "engine/art/shapes.hpp"
#include "engine/scene/posing.hpp"
#include "game/art/game_art.hpp"

namespace fh::game {

/// Those of the body plans, in their order, and then the people.
struct ExhibitGroup {
    std::string_view label;
    std::string_view ground;  ///< What they stand on.
};
constexpr std::array<ExhibitGroup, plan_names.size() + 1> exhibit_groups{{
    {"Hoofed", "grass"},
    {"Pawed", "dry_grass"},
    {"Birds", "grass"},
    {"Fish", "sand"},
    {"Serpents", "clay"},
    {"Insects", "dirt"},
    {"Golems", "shingle"},
    {"People", "dirt"},
}};

/// One creature or person of the bestiary. It borrows the art.
struct Exhibit {
    std::string name;
    std::string label;
    int group = 0;
    const CreatureArt* creature = nullptr;
    const PeopleArt::Person* person = nullptr;  ///< If it is no creature.
    Feeling feeling = Feeling::Calm;
    std::optional<int> trade;  ///< Into PeopleArt::trades.

    /// What it does by turns while it is left alone.
    std::array<int, 2> pastimes{};
    Crossfade fade;
    /// Of its figure as it stands idle.
    Bounds bounds;

    /// At the origin, facing south.
    [[nodiscard]] Figure figure(const GameArt& art, const FigurePose& pose) const;
    /// `number` keeps it out of step with its neighbours.
    [[nodiscard]] Moment left_alone(double seconds, int number) const;
    /// How far it turns from the viewer, either way, to show itself best.
    [[nodiscard]] float turn_deg() const;
};

/// Every creature in the packs' order, and then some of the people.
[[nodiscard]] std::vector<Exhibit> exhibits_of(const GameArt& art);

}  // namespace fh::game
