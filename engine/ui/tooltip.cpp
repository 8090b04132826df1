#include "engine/ui/tooltip.hpp"

#include "engine/ui/interface.hpp"

namespace fh::ui {
namespace {

constexpr float widest = 280;
constexpr float clearance = 7;
/// Under anything lower than this, it would hide the bars along the foot of the window.
constexpr float lowest_share = 0.78F;

}  // namespace

Tooltip::Tooltip(Interface& interface, const Options& /*options*/)
    : Panel(interface, {.skin = &interface.theme().slip, .padding = {11, 7}, .gap = 1}),
      heading_(add<Label>({.style = styles::strong, .lines = 3})),
      body_(add<Label>({.style = {.size = 15}, .lines = Text::most_lines})) {
    visible = false;
}

void Tooltip::show(std::string_view words, Rect subject, Colour colour) {
    const std::size_t line_end = words.find('\n');
    heading_.set(words.substr(0, line_end));
    heading_.set_colour(colour);
    body_.visible = line_end != std::string_view::npos;
    if (body_.visible) body_.set(words.substr(line_end + 1));

    visible = true;
    slot.x = slot.y = Align::Start;
    slot.width = 0;
    const glm::vec2 size = measure(widest);
    slot.width = size.x;
    const glm::vec2 furthest = interface_.size() - size - clearance;
    const float under = subject.to.y + clearance;
    const bool low = under > furthest.y || subject.to.y > lowest_share * interface_.size().y;
    const float top = low ? subject.from.y - clearance - size.y : under;
    const float left = std::min(subject.centre().x - size.x / 2, furthest.x);
    slot.offset = {std::max(left, clearance), std::max(top, 0.0F)};
}

}  // namespace fh::ui
