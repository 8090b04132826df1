#pragma once

#include "engine/scene/picture.hpp"

namespace fh::render {

constexpr int ripples_side = 256;

/// Smooth noise that tiles, in blobs some eight texels across. Red and green are independent.
[[nodiscard]] const Picture& ripples();

}  // namespace fh::render
