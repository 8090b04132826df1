#include "engine/core/words.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "engine/core/random.hpp"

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

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> known) {
    if (known.empty()) return std::nullopt;
    const auto distance = [&](std::string_view other) { return edit_distance(word, other); };
    const std::string_view nearest = std::ranges::min(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(2, word.size() / 3)) return nearest;
    // Among too many to list, a word is most likely a part of one: "dragon".
    constexpr std::size_t most_listed = 40;
    if (known.size() <= most_listed || word.empty()) return std::nullopt;
    const auto whole = std::ranges::find_if(
        known, [&](std::string_view other) { return other.find(word) != std::string_view::npos; });
    return whole == known.end() ? std::nullopt : std::optional(*whole);
}

std::string unknown_word(std::string_view kind, std::string_view word,
                         std::span<const std::string_view> known) {
    const std::string start = fmt::format("unknown {} '{}'", kind, word);
    if (known.empty()) return fmt::format("{}; there are none here", start);
    if (const auto nearest = nearest_word(word, known))
        return fmt::format("{}; did you mean '{}'?", start, *nearest);
    return fmt::format("{}; expected one of: {}", start, listed(known));
}

std::string listed(std::span<const std::string_view> words) {
    return fmt::to_string(fmt::join(words, ", "));
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    return line;
}

std::string file_name_for(std::string_view name) {
    constexpr std::size_t longest = 100;
    constexpr std::size_t checksum_letters = 9;
    std::string kept;
    std::uint64_t checksum = 0;
    for (const unsigned char letter : name) {
        checksum = scramble(checksum + letter);
        if (letter == ' ' || letter == '-') kept += '-';
        if (letter == '_' || (letter < 0x80 && std::isalnum(letter) != 0))
            kept += static_cast<char>(letter);
    }
    if (!kept.empty() && kept.size() == name.size() && kept.size() <= longest) return kept;
    return fmt::format("{}_{:08x}", kept.substr(0, longest - checksum_letters), checksum >> 32);
}

}  // namespace fh
