#include "engine/core/words.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

#include <fmt/format.h>

namespace fh {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(to[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string unknown_word(std::string_view kind, std::string_view word,
                         std::span<const std::string_view> known) {
    const std::string start = fmt::format("unknown {} '{}'", kind, word);
    if (known.empty()) return fmt::format("{}; there are none here", start);
    const auto distance = [&](std::string_view other) { return edit_distance(word, other); };
    const std::string_view nearest = std::ranges::min(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(2, word.size() / 3))
        return fmt::format("{}; did you mean '{}'?", start, nearest);
    return fmt::format("{}; expected one of: {}", start, fmt::join(known, ", "));
}

}  // namespace fh
