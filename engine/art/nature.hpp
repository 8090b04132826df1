#pragma once

#include "engine/art/studio.hpp"

namespace fh {

/// Reads the `grounds`, `canopy` and `plants` of a document.
void order_nature(const ArtStudio& studio, const Value& root);

/// Once the workshop has finished.
void measure_plants(Artwork& artwork);

}  // namespace fh
