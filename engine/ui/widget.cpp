#include "engine/ui/widget.hpp"

#include "engine/ui/interface.hpp"

namespace fh::ui {

Widget::~Widget() {
    interface_.forget(*this);
}

void Widget::adopt(std::unique_ptr<Widget> child, Slot place) {
    child->slot = std::move(place);
    child->parent_ = this;
    children_.push_back(std::move(child));
}

void Widget::remove(const Widget& child) {
    std::erase_if(children_, [&](const auto& candidate) { return candidate.get() == &child; });
}

void Widget::for_each_visible(FunctionRef<void(Widget&)> visit) {
    if (!visible) return;
    visit(*this);
    for (const auto& child : children_) child->for_each_visible(visit);
}

Widget* Widget::widget_at(glm::vec2 point) {
    if (!visible || !area_.contains(point)) return nullptr;
    for (std::size_t i = children_.size(); i-- > 0;) {
        if (Widget* found = children_[i]->widget_at(point)) return found;
    }
    return stops_pointer() || !slot.tip.empty() ? this : nullptr;
}

bool Widget::is_shown() const {
    return visible && (!parent_ || parent_->is_shown());
}

bool Widget::is_enabled() const {
    return enabled && (!parent_ || parent_->is_enabled());
}

bool Widget::is_within(const Widget& ancestor) const {
    return this == &ancestor || (parent_ && parent_->is_within(ancestor));
}

glm::vec2 Widget::measure(float width_on_offer) {
    wanted_ = measure_contents(slot.width > 0 ? slot.width : width_on_offer);
    if (slot.width > 0) wanted_.x = slot.width;
    if (slot.height > 0) wanted_.y = slot.height;
    return wanted_;
}

void Widget::arrange(Rect area) {
    area_ = {area.from + slot.offset, area.to + slot.offset};
    arrange_contents();
}

void Widget::draw_children(Painter& painter) {
    for (const auto& child : children_) {
        if (child->visible) child->draw(painter);
    }
}

}  // namespace fh::ui
