#pragma once

#include "engine/core/result.hpp"
#include "engine/platform/input.hpp"

namespace fh {

/// The press of "W", "F2", "PageUp" or "Ctrl+S", in any letter case. An error gives the nearest.
[[nodiscard]] Result<KeyEvent> parse_key(std::string_view text);

}  // namespace fh
