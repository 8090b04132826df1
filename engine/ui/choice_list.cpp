#include "engine/ui/choice_list.hpp"

#include "engine/ui/interface.hpp"
#include "engine/ui/scroll_thumb.hpp"

namespace fh::ui {
namespace {

constexpr float row_height = 27;
constexpr float gap = 2;
constexpr float rows_per_notch = 2;
constexpr TextStyle entry_style{.face = Typeface::Bold, .size = 15};

}  // namespace

ChoiceList::ChoiceList(Interface& interface, const Options& options)
    : Panel(interface, {.skin = &interface.theme().well, .padding = {4, 4}}),
      list_(options),
      prefix_(options.prefix) {
    for (int cell = 0; cell < options.rows * options.columns; ++cell) {
        auto& button = add<PushButton>({.finish = Finish::Token, .on_click = [this, cell] {
                                            if (index_of(cell) < count)
                                                list_.on_click(index_of(cell));
                                        }});
        button.slot.name.reserve(Text::reserved_bytes);
        button.slot.tip.reserve(Text::reserved_bytes);
        cells_.emplace_back(&button, &button.add<Label>({.style = entry_style, .centred = true}));
    }
}

void ChoiceList::scroll_to(int index) {
    const int row = index / list_.columns;
    first_row_ = std::clamp(first_row_, float(row - list_.rows + 1), float(row));
}

glm::vec2 ChoiceList::measure_contents(float width_on_offer) {
    first_row_ = std::clamp(first_row_, 0.0F, float(std::max(total_rows() - list_.rows, 0)));
    const int rows = std::clamp(total_rows(), 1, list_.rows);
    return {width_on_offer, float(rows) * (row_height + gap) - gap + 2 * options_.padding.y};
}

void ChoiceList::arrange_contents() {
    const Rect window = area().inset(options_.padding);
    const float width = window.size().x - (total_rows() > list_.rows ? ScrollThumb::gutter : 0);
    const glm::vec2 step{(width + gap) / static_cast<float>(list_.columns), row_height + gap};
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        const auto [button, label] = cells_[cell];
        button->visible = index_of(cell) < count;
        if (!button->visible) continue;
        const Entry entry = list_.entry(index_of(cell));
        button->chosen = entry.chosen;
        button->slot.name = Phrase("{}{}", prefix_, entry.words).view();
        label->set(Phrase("{}", entry.words));
        button->measure(step.x - gap);
        button->slot.tip = label->is_cut() ? std::string_view(label->words()) : "";
        const glm::ivec2 place{cell % list_.columns, cell / list_.columns};
        button->arrange(Rect::at(window.from + glm::vec2(place) * step, step - gap));
    }
}

void ChoiceList::draw(Painter& painter) {
    Panel::draw(painter);
    const Rect window = area().inset(options_.padding);
    ScrollThumb{window, float(list_.rows), float(total_rows())}.draw(painter, interface_.theme(),
                                                                     first_row_);
}

void ChoiceList::press(glm::vec2 point) {
    holds_thumb_ = point.x > area().to.x - options_.padding.x - ScrollThumb::gutter;
    drag(point);
}

void ChoiceList::drag(glm::vec2 point) {
    const Rect window = area().inset(options_.padding);
    if (holds_thumb_ && !window.empty())
        first_row_ = ScrollThumb{window, float(list_.rows), float(total_rows())}.scrolled_by(point);
}

bool ChoiceList::scroll(float notches) {
    first_row_ = std::max(first_row_ - notches * rows_per_notch, 0.0F);
    return true;
}

}  // namespace fh::ui
