#pragma once

#include "engine/core/files.hpp"
#include "engine/scene/picture.hpp"

namespace fh::models {

constexpr int longest_image_side = 8192;

/// Of a PNG or a JPEG, from its header. Fails for any other kind, and for one past the limit.
[[nodiscard]] Result<Size> size_of_image(const Bytes& file);
/// For a file that size_of_image() accepts.
[[nodiscard]] Result<Picture> decode_image(const Bytes& file);

}  // namespace fh::models
