#pragma once

#include <string_view>

#include <fmt/format.h>  // Not core.h: Clang cannot link format_to() to a library built by GCC.

namespace fh::game {

/// Formats a label for the middle of a sentence, without the heap: "House" as "house".
struct Lower {
    std::string_view label;
};

}  // namespace fh::game

template <>
struct fmt::formatter<fh::game::Lower> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }

    static auto format(fh::game::Lower word, format_context& context) {
        if (word.label.empty()) return context.out();
        const char first = word.label.front();
        const bool is_capital = first >= 'A' && first <= 'Z';
        return fmt::format_to(context.out(), "{}{}",
                              is_capital ? static_cast<char>(first - 'A' + 'a') : first,
                              word.label.substr(1));
    }
};
