#pragma once

#include "game/rules/rules.hpp"

namespace fh::game {

/// Written `{ wood = 4, stone = 2 }`; nothing if absent.
[[nodiscard]] Goods read_goods(const Value& table, const Rules& rules);

}  // namespace fh::game
