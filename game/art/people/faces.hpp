#pragma once

#include "engine/scene/picture.hpp"

namespace fh::game {

/// A cell is as wide as the head.
constexpr int face_side = 64;
constexpr int face_columns = 4;
constexpr Size face_sheet_size{face_columns * face_side, 3 * face_side};

struct FaceStyle {
    Colour eyes;
    Colour brows;
    float brow_width = 1;  ///< In texels.
    bool has_lashes = false;
    bool has_wrinkles = false;
};

/// A cell for each Feeling, in rows, on a clear ground.
[[nodiscard]] Picture paint_faces(const FaceStyle& style);

}  // namespace fh::game
