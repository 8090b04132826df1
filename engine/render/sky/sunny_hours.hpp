#pragma once

#include "engine/scene/picture.hpp"
#include "engine/world/field.hpp"

namespace fh::render {

/// How low the sun is at this point of its course: 0 where no hill can hide it, and 1 as it sets.
[[nodiscard]] float lowness_of(float course);

/// The sun keeps to one arc, so one map holds the shadows of the hills at every hour. Red is the
/// lowness at which the morning sun clears them, and green that at which the evening sun is lost.
/// The picture is a square of `side` texels whose side is the longer of the field's.
[[nodiscard]] Picture map_sunny_hours(const Field& field, int side);

}  // namespace fh::render
