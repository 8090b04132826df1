#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace fh::evidence {

/// HTML or XML. Only literals are markup: every text that is given to add() is escaped.
class Markup {
public:
    /// `format` has a `{}` for each argument, which is text, a number or other Markup.
    template <class... Args>
    Markup& add(const char* format, const Args&... args) {
        text_ += fmt::format(fmt::runtime(format), made_safe(args)...);
        return *this;
    }

    /// For a literal whose braces are its own, as in a style sheet.
    Markup& add_literal(const char* markup) {
        text_ += markup;
        return *this;
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    [[nodiscard]] static std::string made_safe(std::string_view text);
    [[nodiscard]] static const std::string& made_safe(const Markup& markup) { return markup.text_; }
    template <class Number>
        requires std::is_arithmetic_v<Number>
    [[nodiscard]] static Number made_safe(Number number) {
        return number;
    }

    std::string text_;
};

}  // namespace fh::evidence
