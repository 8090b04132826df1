#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace fh {

/// Errors quote the text and give the range.
[[nodiscard]] Result<std::int64_t> parse_whole(std::string_view text, std::int64_t low,
                                               std::int64_t high);
[[nodiscard]] Result<double> parse_real(std::string_view text, double low, double high);

/// Its index among `known`, in any letter case unless that leaves a doubt. `kind` words the error,
/// which gives the nearest.
[[nodiscard]] Result<int> parse_word(std::string_view kind, std::string_view word,
                                     std::span<const std::string_view> known);

/// The runs of `text` between any of the `separators`. None is empty.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text,
                                                        std::string_view separators);

}  // namespace fh
