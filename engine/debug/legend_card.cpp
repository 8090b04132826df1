#include "engine/debug/legend_card.hpp"

#include <algorithm>
#include <cmath>

namespace fh::debug {
namespace {

/// In lines of text.
constexpr float margin = 0.6F;
constexpr float row_height = 1.1F;
constexpr float strip_width = 12;
constexpr float chip_side = 0.8F;
constexpr float list_indent = 1.2F;
/// Shares of the picture from its bottom left. A legend that would reach a tool bar stands above
/// it.
constexpr glm::vec2 tool_bar_corner{0.27F, 0.11F};

void draw_list(ImDrawList& list, const Legend& legend, glm::vec2 at) {
    const float line = Gui::line();
    for (const Swatch& swatch : legend.swatches) {
        const glm::vec2 chip = at + glm::vec2(0, std::round((1 - chip_side) / 2 * line));
        const ImVec2 end = im(chip + std::round(chip_side * line));
        list.AddRectFilled(im(chip), end, im(swatch.colour));
        list.AddRect(im(chip), end, im(colours::timber));
        Gui::write(list, at + glm::vec2(list_indent * line, 0), {}, colours::ink, swatch.label);
        at.y += std::round(row_height * line);
    }
}

/// The colours side by side, with their labels beneath.
void draw_strip(ImDrawList& list, const Legend& legend, glm::vec2 at, float width) {
    const float line = Gui::line();
    const bool blends = legend.form == Legend::Form::Ramp;
    const int last = static_cast<int>(legend.swatches.size()) - 1;
    const glm::vec2 step{width / (blends ? last : last + 1), std::round(chip_side * line)};
    for (int index = 0; index <= last; ++index) {
        const glm::vec2 from = at + glm::vec2(step.x * index, 0);
        const ImU32 left = im(legend.swatches[index].colour);
        const ImU32 right = blends && index < last ? im(legend.swatches[index + 1].colour) : left;
        if (!blends || index < last)
            list.AddRectFilledMultiColor(im(from), im(from + step), left, right, right, left);
        const float alignment = blends && index == 0 ? 0 : blends && index == last ? 1 : 0.5F;
        Gui::write(list, from + glm::vec2(blends ? 0 : step.x / 2, line), {alignment, 0},
                   colours::ink, legend.swatches[index].label);
    }
    list.AddRect(im(at), im(at + glm::vec2(width, step.y)), im(colours::timber));
}

}  // namespace

void draw_legend(Gui& gui, const Legend& legend) {
    const float line = Gui::line();
    const float row = std::round(row_height * line);
    const bool is_list = legend.form == Legend::Form::List;
    float width = std::max(Gui::width_of(legend.title), Gui::width_of(legend.note));
    for (const Swatch& swatch : legend.swatches) {
        width = std::max(
            width, is_list ? list_indent * line + Gui::width_of(swatch.label) : strip_width * line);
    }
    const float key_height = row * (is_list ? legend.swatches.size() : 2);
    const float inset = std::round(margin * line);
    const glm::vec2 size =
        glm::vec2(std::ceil(width), row + key_height + (legend.note.empty() ? 0 : line)) +
        2 * inset;
    const glm::vec2 picture = from_im(ImGui::GetIO().DisplaySize);
    const float lift = size.x > tool_bar_corner.x * picture.x ? tool_bar_corner.y * picture.y : 0;
    const glm::vec2 corner{inset, std::round(picture.y - lift - inset - size.y)};

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    Gui::draw_card(list, {corner, corner + size});
    const glm::vec2 at = corner + inset;
    Gui::write(list, at, {}, colours::red_ink, legend.title);
    is_list ? draw_list(list, legend, at + glm::vec2(0, row))
            : draw_strip(list, legend, at + glm::vec2(0, row), width);
    Gui::write(list, at + glm::vec2(0, row + key_height), {}, colours::faded_ink, legend.note);
    gui.name_area("legend", legend.title, {corner, corner + size});
}

}  // namespace fh::debug
