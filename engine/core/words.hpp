#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fh {

/// The one of `known` that `word` is a slip for, if any.
[[nodiscard]] std::optional<std::string_view> nearest_word(std::string_view word,
                                                           std::span<const std::string_view> known);

/// "unknown material 'plnak'; did you mean 'plank'?", or the list of `known` if none is near.
[[nodiscard]] std::string unknown_word(std::string_view kind, std::string_view word,
                                       std::span<const std::string_view> known);

[[nodiscard]] inline std::vector<std::string_view> views_of(const std::vector<std::string>& words) {
    return {words.begin(), words.end()};
}

/// With commas between.
[[nodiscard]] std::string listed(std::span<const std::string_view> words);
/// "1 gate", "3 gates".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);
/// With a space for each control character.
[[nodiscard]] std::string on_one_line(std::string_view text);

/// Letters, digits, '-' and '_' only, so it is safe in a path and in a link. Spaces become '-',
/// and a name that loses anything else gains a checksum, so that two names stay apart.
[[nodiscard]] std::string file_name_for(std::string_view name);

}  // namespace fh
