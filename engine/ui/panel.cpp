#include "engine/ui/panel.hpp"

#include <glm/common.hpp>

#include "engine/ui/interface.hpp"
#include "engine/ui/scroll_thumb.hpp"

namespace fh::ui {
namespace {

constexpr float scroll_per_notch = 44;

/// Narrows one axis of `area` to `length`.
void align(Rect& area, int axis, Align alignment, float length) {
    if (alignment == Align::Usual || alignment == Align::Fill) return;
    const float spare = std::max(0.0F, area.size()[axis] - length);
    const float share = alignment == Align::Start ? 0 : alignment == Align::Centre ? 0.5F : 1;
    area.from[axis] += spare * share;
    area.to[axis] -= spare * (1 - share);
}

}  // namespace

Panel& Panel::add_row(float gap, Slot place) {
    return add<Panel>({.flow = Flow::Row, .gap = gap}, std::move(place));
}

Panel& Panel::add_column(float gap, Slot place) {
    return add<Panel>({.gap = gap}, std::move(place));
}

glm::vec2 Panel::measure_contents(float width_on_offer) {
    const float inner_width = width_on_offer - 2 * options_.padding.x;
    const bool row = options_.flow == Flow::Row;
    const int along = row ? 0 : 1;
    float length = -options_.gap;
    total_grow_ = 0;
    for (const auto& child : children_) {
        if (!child->visible) continue;
        length += options_.gap;
        total_grow_ += child->slot.grow;
    }
    length = std::max(length, 0.0F);

    // In a row, those that grow are offered what the others leave.
    contents_ = {};
    for (const bool growing : {false, true}) {
        const float left_over = inner_width - length;
        for (const auto& child : children_) {
            if (!child->visible || (child->slot.grow > 0) != growing) continue;
            const float in_row =
                growing ? left_over * child->slot.grow / total_grow_ : inner_width - length;
            const glm::vec2 size = child->measure(row ? in_row : inner_width);
            contents_ = glm::max(contents_, size);
            length += size[along];
        }
    }
    if (options_.flow != Flow::Layers) contents_[along] = length;
    return contents_ + 2.0F * options_.padding;
}

void Panel::arrange_within(Rect inner) {
    const bool row = options_.flow == Flow::Row;
    const int along = row ? 0 : 1;
    const float spare = inner.size()[along] - contents_[along];
    float next = inner.from[along];
    for (const auto& child : children_) {
        if (!child->visible) continue;
        const Slot& place = child->slot;
        Rect given = inner;
        if (options_.flow != Flow::Layers) {
            const float extra = place.grow > 0 ? spare * place.grow / total_grow_ : 0;
            given.from[along] = next;
            given.to[along] = next + std::max(0.0F, child->wanted()[along] + extra);
            next = given.to[along] + options_.gap;
        }
        align(given, 0, place.x, child->wanted().x);
        align(given, 1, row && place.y == Align::Usual ? Align::Centre : place.y,
              child->wanted().y);
        child->arrange(given);
    }
}

void Panel::draw(Painter& painter) {
    if (options_.skin && inlay) {
        const Rect hole = inlay->area();
        const Rect all = area().inset(glm::vec2(-options_.skin->overhang));
        for (const Rect band : {Rect{all.from, {all.to.x, hole.from.y}},
                                Rect{{all.from.x, hole.from.y}, {hole.from.x, hole.to.y}},
                                Rect{{hole.to.x, hole.from.y}, {all.to.x, hole.to.y}},
                                Rect{{all.from.x, hole.to.y}, all.to}})
            painter.within(band).skin(area(), *options_.skin);
    } else if (options_.skin) {
        painter.skin(area(), *options_.skin);
    }
    draw_children(painter);
}

void Modal::draw(Painter& painter) {
    painter.fill(area(), modal_.veil);
    Panel::draw(painter);
}

bool Modal::key(const KeyEvent& event) {
    if (event.key == Key::Escape && !event.repeat && modal_.on_escape) modal_.on_escape();
    if (event.key == Key::Up || event.key == Key::Down)
        interface_.move_focus(event.key == Key::Down);
    return true;
}

ScrollList::ScrollList(Interface& interface, const Options& options)
    : Panel(interface, {.skin = &interface.theme().well, .padding = {4, 4}, .gap = options.gap}) {}

float ScrollList::hidden_height() const {
    return std::max(0.0F, contents_.y - window().size().y);
}

glm::vec2 ScrollList::measure_contents(float width_on_offer) {
    return Panel::measure_contents(width_on_offer - ScrollThumb::gutter) +
           glm::vec2(ScrollThumb::gutter, 0);
}

void ScrollList::arrange_contents() {
    scrolled_ = std::clamp(scrolled_, 0.0F, hidden_height());
    const float width = window().size().x - (hidden_height() > 0 ? ScrollThumb::gutter : 0);
    arrange_within(Rect::at(window().from - glm::vec2(0, scrolled_), {width, contents_.y}));
}

void ScrollList::draw(Painter& painter) {
    painter.skin(area(), *options_.skin);
    Painter inside = painter.within(area().inset({1, 1}));
    draw_children(inside);
    ScrollThumb{window(), window().size().y, contents_.y}.draw(painter, interface_.theme(),
                                                               scrolled_);
}

void ScrollList::press(glm::vec2 point) {
    holds_thumb_ = point.x > window().to.x - ScrollThumb::gutter;
    drag(point);
}

void ScrollList::drag(glm::vec2 point) {
    const float height = window().size().y;
    if (holds_thumb_ && height > 0)
        scrolled_ = ScrollThumb{window(), height, contents_.y}.scrolled_by(point);
}

bool ScrollList::scroll(float notches) {
    scrolled_ -= notches * scroll_per_notch;
    return true;
}

void ScrollList::reveal(Rect part) {
    scrolled_ += std::max(0.0F, part.to.y - window().to.y);
    scrolled_ -= std::max(0.0F, window().from.y - part.from.y);
}

}  // namespace fh::ui
