#include "engine/ui/label.hpp"

#include <fmt/format.h>  // Not core.h: Clang cannot link format_to() to a library built by GCC.

#include "engine/ui/interface.hpp"

namespace fh::ui {
namespace {

constexpr const char* font_family = "Vollkorn";
constexpr const char* font_package = "fonts-vollkorn";
/// In the order of Typeface.
constexpr std::array<FontRequest, 3> typefaces{{
    {font_family, font_package, 600, 36},
    {font_family, font_package, 800, 40},
    {font_family, font_package, 900, 80},
}};

}  // namespace

Result<Font> open_typeface(Typeface face) {
    return Font::open(typefaces.at(static_cast<int>(face)));
}

std::string words_in(Widget& widget) {
    std::string words;
    widget.for_each_visible([&](Widget& part) {
        if (const auto* label = dynamic_cast<const Label*>(&part))
            words += (words.empty() ? "" : "\n") + label->words();
    });
    return words;
}

void Phrase::append_formatted(fmt::string_view format, fmt::format_args args) {
    const std::size_t room = letters_.size() - size_;
    size_ += std::min(room, fmt::vformat_to_n(letters_.data() + size_, room, format, args).size);
}

Label::Label(Interface& interface, const Options& options)
    : Widget(interface),
      text_(interface.make_text(options.style)),
      ink_{options.style.colour, options.style.outline, options.centred ? 0.5F : 0},
      lines_(options.lines) {
    set(options.text);
}

void Label::draw(Painter& painter) {
    constexpr std::uint8_t disabled_alpha = 150;
    Text::Ink ink = ink_;
    if (!is_enabled()) ink.colour.a = disabled_alpha;
    text_.draw(painter, area(), ink);
}

}  // namespace fh::ui
