#pragma once

#include <fmt/core.h>

#include "engine/ui/text.hpp"
#include "engine/ui/widget.hpp"

namespace fh::ui {

enum class Typeface : std::uint8_t { Plain, Bold, Title };

struct TextStyle {
    Typeface face = Typeface::Plain;
    float size = 16;
    Colour colour = colours::ink;
    Colour outline{};
};

namespace styles {
constexpr TextStyle body{};
constexpr TextStyle note{.size = 14, .colour = colours::faded_ink};
constexpr TextStyle strong{.face = Typeface::Bold};
constexpr TextStyle heading{.face = Typeface::Bold, .size = 25};
constexpr TextStyle on_wood{.face = Typeface::Bold, .size = 17, .colour = colours::cream};
}  // namespace styles

/// A few words put together without allocating; any beyond its room are dropped.
class Phrase {
public:
    Phrase() = default;
    template <class... Args>
    explicit Phrase(fmt::format_string<Args...> format, Args&&... args) {
        append_formatted(format, fmt::make_format_args(args...));
    }

    template <class... Args>
    void append(fmt::format_string<Args...> format, Args&&... args) {
        append_formatted(format, fmt::make_format_args(args...));
    }

    [[nodiscard]] std::string_view view() const { return {letters_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    void append_formatted(fmt::string_view format, fmt::format_args args);

    std::array<char, Text::reserved_bytes> letters_{};
    std::size_t size_ = 0;
};

/// Fails if the font is not installed.
[[nodiscard]] Result<Font> open_typeface(Typeface face);

/// Of all the labels shown within the widget, a line each.
[[nodiscard]] std::string words_in(Widget& widget);

class Label : public Widget {
public:
    struct Options {
        std::string_view text;
        TextStyle style{};
        int lines = 1;  ///< It wraps to at most this many, and then ends with an ellipsis.
        bool centred = false;
    };

    Label(Interface& interface, const Options& options);

    void set(std::string_view words) { text_.set(words); }
    void set_colour(Colour colour) { ink_.colour = colour; }
    [[nodiscard]] const std::string& words() const { return text_.words(); }
    [[nodiscard]] bool is_cut() const { return text_.is_cut(); }

    void draw(Painter& painter) override;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override {
        return text_.fit(width_on_offer, lines_);
    }

private:
    Text text_;
    Text::Ink ink_;
    int lines_;
};

}  // namespace fh::ui
