#pragma once

#include "engine/world/field.hpp"

namespace fh {

/// Digs up to so many ponds in level ground, away from other water.
void dig_ponds(Field& field, int count);

}  // namespace fh
