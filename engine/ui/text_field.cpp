#include "engine/ui/text_field.hpp"

#include <cmath>
#include <limits>

#include "engine/ui/interface.hpp"

namespace fh::ui {
namespace {

constexpr glm::vec2 padding{9, 6};
constexpr float caret_width = 1.5F;
constexpr double blink_s = 1.1;

bool starts_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

}  // namespace

TextField::TextField(Interface& interface, const Options& options)
    : Widget(interface),
      options_(options),
      text_(interface.make_text({.face = Typeface::Bold, .size = 18})) {
    set(options.text);
}

void TextField::set(std::string_view words) {
    text_.set(words);
    move_caret(words.size());
    all_selected_ = !words.empty();
}

glm::vec2 TextField::measure_contents(float /*width_on_offer*/) {
    constexpr float least_width = 60;
    return glm::vec2(least_width, text_.fit(std::numeric_limits<float>::max(), 1).y) +
           2.0F * padding;
}

void TextField::draw(Painter& painter) {
    const bool focused = interface_.focused() == this;
    painter.skin(area(), interface_.theme().well);
    if (focused) painter.skin(area().inset({-2, -2}), interface_.theme().focus);

    const Rect inner = area().inset(padding);
    const float caret_offset = text_.offset_of(caret_);
    scrolled_ = std::clamp(scrolled_, std::max(0.0F, caret_offset - std::max(0.0F, inner.size().x)),
                           caret_offset);
    const Rect line = Rect::at(inner.from - glm::vec2(scrolled_, 0), inner.size());
    Painter inside = painter.within(area().inset({padding.x - 3, 1}));
    if (focused && all_selected_) {
        inside.fill(Rect::at(line.from, {text_.offset_of(words().size()), line.size().y}),
                    colours::cream);
    }
    text_.draw(inside, line, {is_enabled() ? colours::ink : colours::faded_ink});
    if (focused && std::fmod(interface_.seconds() - caret_moved_s_, blink_s) < blink_s * 0.6) {
        inside.fill(Rect::at(line.from + glm::vec2(caret_offset, 0), {caret_width, line.size().y}),
                    colours::red_ink);
    }
}

void TextField::move_caret(std::size_t byte) {
    caret_ = byte;
    all_selected_ = false;
    caret_moved_s_ = interface_.seconds();
}

void TextField::press(glm::vec2 point) {
    const bool had_focus = interface_.focused() == this;
    interface_.focus(this);
    move_caret(text_.byte_at(point.x - area().from.x - padding.x + scrolled_));
    all_selected_ = !had_focus;
}

std::size_t TextField::letter_before_caret() const {
    std::size_t byte = caret_ > 0 ? caret_ - 1 : 0;
    while (byte > 0 && !starts_letter(words()[byte])) --byte;
    return byte;
}

std::size_t TextField::letter_after_caret() const {
    std::size_t byte = std::min(caret_ + 1, words().size());
    while (byte < words().size() && !starts_letter(words()[byte])) ++byte;
    return byte;
}

void TextField::replace(std::size_t begin, std::size_t end, std::string_view letters) {
    if (all_selected_) {
        begin = 0;
        end = words().size();
    }
    const std::string changed = std::string(words()).replace(begin, end - begin, letters);
    const auto count = static_cast<std::size_t>(std::ranges::count_if(changed, starts_letter));
    if (!letters.empty() && count > options_.most_letters) return;
    text_.set(changed);
    move_caret(begin + letters.size());
    if (options_.on_change) options_.on_change();
}

bool TextField::type(std::string_view letters) {
    const auto is_allowed = [&](unsigned char byte) {
        return options_.digits_only ? byte >= '0' && byte <= '9' : byte >= ' ';
    };
    if (std::ranges::all_of(letters, is_allowed)) replace(caret_, caret_, letters);
    return true;
}

bool TextField::key(const KeyEvent& event) {
    switch (event.key) {
        case Key::Left:
            move_caret(all_selected_ ? 0 : letter_before_caret());
            return true;
        case Key::Right:
            move_caret(all_selected_ ? words().size() : letter_after_caret());
            return true;
        case Key::Home:
        case Key::End:
            move_caret(event.key == Key::Home ? 0 : words().size());
            return true;
        case Key::Backspace:
            replace(letter_before_caret(), caret_, "");
            return true;
        case Key::Delete:
            replace(caret_, letter_after_caret(), "");
            return true;
        case Key::Enter:
            if (options_.on_enter && !event.repeat) options_.on_enter();
            return true;
        case Key::Escape:
        case Key::Tab:
        case Key::Up:
        case Key::Down:
            return false;
        default:
            // A typed letter must not also work as a shortcut.
            if (event.key == Key::A && event.control) all_selected_ = true;
            return true;
    }
}

}  // namespace fh::ui
