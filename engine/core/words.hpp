#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fh {

/// "unknown material 'plnak'; did you mean 'plank'?", or the list of `known` if none is near.
[[nodiscard]] std::string unknown_word(std::string_view kind, std::string_view word,
                                       std::span<const std::string_view> known);

}  // namespace fh
