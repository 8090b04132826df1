#pragma once

#include "engine/scene/picture.hpp"

namespace fh::render {

constexpr int ripples_side = 256;

/// Smooth noise that tiles, in blobs some eight texels across. Red and green are independent.
[[nodiscard]] const Picture& ripples();

constexpr int wavelets_side = 2 * ripples_side;

/// The same two noises, and in blue and alpha each of them twice as broad, so that one lookup gives
/// two octaves.
[[nodiscard]] Picture wavelets();

}  // namespace fh::render
