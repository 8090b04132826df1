#include "engine/core/parsing.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <memory>

#include "engine/core/words.hpp"

namespace fh {
namespace {

template <class Number>
Result<Number> parse_number(std::string_view text, Number low, Number high, std::string_view kind) {
    Number number{};
    const char* end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error == std::errc{} && stop == end && number >= low && number <= high) return number;
    return fail(ErrorCode::Invalid, "'{}' should be {} from {} to {}", text, kind, low, high);
}

}  // namespace

Result<std::int64_t> parse_whole(std::string_view text, std::int64_t low, std::int64_t high) {
    return parse_number(text, low, high, "a whole number");
}

Result<double> parse_real(std::string_view text, double low, double high) {
    return parse_number(text, low, high, "a number");
}

Result<int> parse_word(std::string_view kind, std::string_view word,
                       std::span<const std::string_view> known) {
    const auto is_alike = [&](std::string_view other) {
        const auto lower = [](unsigned char letter) { return std::tolower(letter); };
        return std::ranges::equal(other, word, {}, lower, lower);
    };
    const auto found = std::ranges::count_if(known, is_alike) == 1
                           ? std::ranges::find_if(known, is_alike)
                           : std::ranges::find(known, word);
    if (found == known.end())
        return fail(ErrorCode::Invalid, "{}", unknown_word(kind, word, known));
    return static_cast<int>(found - known.begin());
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

}  // namespace fh
