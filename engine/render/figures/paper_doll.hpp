#pragma once

#include "engine/render/things/cards.hpp"

namespace fh::render {

struct DollPlace {
    glm::vec3 origin{};  ///< From the camera.
    float pixels_per_unit = 0;
    std::uint8_t turns = 0;  ///< A bit for each that it is drawn in.
};

/// A figure as cards laid over each other: its body, and what is attached at the sockets of the
/// pose that the body was painted in. Each has a layer for every dye that is large enough to see.
void add_paper_doll(Cards& cards, const Artwork& artwork, const Figure& figure,
                    const Viewpoint& view, const DollPlace& place);

/// Turns a card so that its top goes along `up`, and its right side to the side of `ahead`. Both
/// are unit lengths as they are seen in the picture, so it shortens as it points at the viewer.
void aim(PlacedCard& card, glm::vec2 up, glm::vec2 ahead);

void add_in_turns(Cards& cards, const PlacedCard& card, std::uint8_t turns);

}  // namespace fh::render
