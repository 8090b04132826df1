#pragma once

#include "engine/art/studio.hpp"

namespace tiny {

using namespace fh;

struct AnimalArt {
    Look standing;
    Look resting;              ///< Grazing, or wagging.
    std::array<Look, 8> gait;  ///< One stride.
    float stride_m = 1;
    Picture portrait;
};

struct Art {
    std::shared_ptr<const Artwork> artwork;
    AnimalArt sheep;
    AnimalArt dog;
    Look hurdle;  ///< Two metres of fence, along x.
    Look gatepost;
    Look hut;
    Look manger;
    Look flag;

    /// Builds it all from content/art, with the engine's grounds and plants.
    [[nodiscard]] static Result<Art> make(const Packs& packs);
};

}  // namespace tiny
