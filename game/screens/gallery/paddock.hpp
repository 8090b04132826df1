#pragma once

#include "game/screens/gallery/exhibits.hpp"
#include "game/screens/gallery/lawn.hpp"
#include "game/screens/gallery/menagerie.hpp"

namespace fh::game {

/// Where the exhibits stand in one view, on a lawn with each group's own ground.
struct Paddock {
    Paddock(const Source& source, std::span<const Exhibit> exhibits, View view);

    /// Of the menagerie, and so of the lawn.
    [[nodiscard]] glm::vec2 middle() const { return (menagerie.low + menagerie.high) / 2.0F; }
    [[nodiscard]] glm::vec2 size_m() const { return menagerie.high - menagerie.low; }
    /// The place of one of the menagerie's spots.
    [[nodiscard]] glm::dvec3 at(glm::vec2 spot) const { return lawn.at(spot - middle()); }

    Menagerie menagerie;
    Lawn lawn;
};

}  // namespace fh::game
