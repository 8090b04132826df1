#pragma once

#include <array>

#include <glm/vec2.hpp>

#include "engine/world/tile.hpp"

// What makes bare rock look like rock. It all depends on the place alone, so every level of page
// shows the same faces and strata, less those too small for it. Tones are as Survey::Sample's.

namespace fh::render {

/// Breaks rock into flat faces within faces, which the light then picks out.
class Facets {
public:
    struct Facet {
        glm::vec2 tilt{};
        float tone = 0;
    };

    explicit Facets(int spacing_m) : spacing_m_(spacing_m) {}

    /// Quickest for a tile near the last.
    [[nodiscard]] Facet at(Tile tile);

private:
    /// A cell of a jittered grid, and the seeds of the nine round it.
    struct Neighbourhood {
        int side_bits = 0;
        Tile cell{1 << 30, 0};
        std::array<glm::vec2, 9> seeds{};
        std::array<std::uint32_t, 9> bits{};
    };

    int spacing_m_;
    std::array<Neighbourhood, 4> scales_{{{3}, {5}, {7}, {9}}};
};

/// How far the strata have been lifted or sunk here, in metres.
[[nodiscard]] float folding_at(Tile tile);

/// A place on a rock face, seen from the side. All are in metres.
struct FacePlace {
    float across = 0;
    float up = 0;  ///< Through the strata.
    float texel_width = 0;
    float texel_rise = 0;
};

/// Beds of lighter and darker stone, cut by joints, with lit ledges and shade beneath them.
[[nodiscard]] float strata_tone(FacePlace place);

}  // namespace fh::render
