#pragma once

#include "engine/world/field.hpp"

namespace fh {

/// Lowers what is not above the sea to a bed that shelves away from the shore, and leaves alone
/// what is already deeper.
void shelve_sea(Field& field);

}  // namespace fh
