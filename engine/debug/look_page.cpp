#include "engine/debug/look_page.hpp"

#include <algorithm>
#include <cctype>

#include <glm/common.hpp>

namespace fh::debug {
namespace {

constexpr float shortest_distance_m = 10;
/// The far end of the slider, which stands for no limit.
constexpr float longest_distance_m = 200'000;

}  // namespace

void LookPage::alter(Scene& scene) {
    hidden_by_game_ = scene.hidden;
    scene.hidden.bits ^= switched_.bits;
    if (!scene.land) return;
    if (options_.view == DebugView::Coverage) scene.canvas.quads.clear();
    if (!bare_) return;
    for (const Layer layer : {Layer::Ocean, Layer::Horizon, Layer::Nature, Layer::Shadows})
        scene.hidden.add(layer);
    scene.props.clear();
    scene.cards.clear();
    scene.overlay.clear();
    scene.lights.clear();
}

void LookPage::show_views(Gui& gui) {
    constexpr int columns = 3;
    if (gui.button("view/none", "Picture", Gui::cell(0, columns), !options_.view))
        options_.view.reset();
    for (int index = 0; const std::string_view name : debug_view_names) {
        const auto view = static_cast<DebugView>(index++);
        std::array<char, 16> label{};
        name.copy(label.data(), label.size() - 1);
        label[0] = static_cast<char>(std::toupper(label[0]));
        if (gui.button(ui::Phrase("view/{}", name), label.data(),
                       Gui::cell(index % columns, columns), options_.view == view))
            options_.view = view;
    }
}

void LookPage::show_layers(Gui& gui) {
    const float second_column = ImGui::GetWindowWidth() / 2;
    const auto show_layer = [&](std::string_view name, const char* label, Layer layer) {
        bool shown = !bare_ && hidden_by_game_.has(layer) == switched_.has(layer);
        if (gui.tick_box(name, label, shown)) switched_.bits ^= 1U << static_cast<int>(layer);
    };
    ImGui::BeginDisabled(bare_);
    show_layer("ocean", "Ocean", Layer::Ocean);
    ImGui::SameLine(second_column);
    show_layer("horizon", "Horizon", Layer::Horizon);
    ImGui::EndDisabled();
    gui.tick_box("grid", "Grid", options_.grid);
    ImGui::SameLine(second_column);
    gui.tick_box("bare", "Bare terrain", bare_);
}

void LookPage::show_distance(Gui& gui) {
    std::optional<float>& limit_m = options_.draw_distance_m;
    float distance_m = limit_m.value_or(longest_distance_m);
    ImGui::SetNextItemWidth(Gui::cell(0, 1));
    if (ImGui::SliderFloat("##distance", &distance_m, shortest_distance_m, longest_distance_m, "",
                           ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput |
                               ImGuiSliderFlags_NoRoundToFormat))
        limit_m = distance_m < longest_distance_m ? std::optional(distance_m) : std::nullopt;
    const ui::Phrase words = limit_m ? length_words(*limit_m) : ui::Phrase("No limit");
    gui.name_item("distance", words);
    Gui::write(*ImGui::GetWindowDrawList(),
               (from_im(ImGui::GetItemRectMin()) + from_im(ImGui::GetItemRectMax())) / 2.0F,
               {0.5F, 0.5F}, colours::ink, words);

    if (gui.button("fit", "Drag to fit", Gui::cell(0, 2), wants_picture))
        wants_picture = !wants_picture;
    if (gui.button("reset", "Reset", Gui::cell(1, 2))) limit_m.reset();
    if (wants_picture) ImGui::TextDisabled("Drag a box round what to keep.");
}

void LookPage::fit_distance(const Surveyor& surveyor, const Hand& hand) {
    if (!hand.pressed_at) return;
    const ui::Rect box{glm::min(*hand.pressed_at, hand.pointer),
                       glm::max(*hand.pressed_at, hand.pointer)};
    if (const std::optional<double> farthest_m = surveyor.farthest_in(box)) {
        options_.draw_distance_m =
            std::clamp(static_cast<float>(*farthest_m), shortest_distance_m, longest_distance_m);
    }
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRect(im(box.from), im(box.to), im(colours::ink), 0, 0, 4);
    list.AddRect(im(box.from), im(box.to), im(colours::gold), 0, 0, 2);
    wants_picture = !hand.released;
}

void LookPage::show(Gui& gui, const Surveyor& surveyor, const Hand& hand) {
    const bool overhead = surveyor.camera().projection == Projection::Overhead;
    wants_picture &= !overhead;
    if (wants_picture) fit_distance(surveyor, hand);

    Gui::heading("View");
    show_views(gui);
    Gui::heading("Layers");
    show_layers(gui);
    Gui::heading(overhead ? "Draw distance: not from overhead" : "Draw distance");
    ImGui::BeginDisabled(overhead);
    show_distance(gui);
    ImGui::EndDisabled();
}

}  // namespace fh::debug
