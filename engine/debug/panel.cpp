#include "engine/debug/panel.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "engine/debug/frame_page.hpp"
#include "engine/debug/legend_card.hpp"
#include "engine/debug/look_page.hpp"
#include "engine/debug/measure_page.hpp"
#include "engine/debug/panel_input.hpp"

namespace fh::debug {
namespace {

enum class Tab : std::uint8_t { Look, Measure, Frame };

/// In lines of text.
constexpr float panel_width = 17;
constexpr float margin = 0.5F;
/// Where there is room, the panel leaves this share of the picture above it to a game's top bar.
constexpr float top_bar_share = 0.1F;

}  // namespace

struct Panel::Parts {
    /// nullptr unless the panel is open on a page that works on the land.
    [[nodiscard]] Page* page();
    void place_window(Size size);
    void show_tabs();
    void show_window(const Scene& scene, Size size, const Hand& hand);

    const Renderer& renderer;
    const gpu::Device& device;
    LookPage look;
    MeasurePage measure;
    FramePage frame;
    PanelInput input;
    std::unique_ptr<Gui> gui;
    Tab tab = Tab::Look;
    std::optional<glm::vec2> moved_to;
    std::optional<glm::vec2> grip;  // From its corner, while it is being moved.
    ui::Rect area;
    bool has_land = false;
    bool is_drawn = false;
};

Page* Panel::Parts::page() {
    if (!input.is_open() || !has_land || tab == Tab::Frame) return nullptr;
    return tab == Tab::Look ? static_cast<Page*>(&look) : &measure;
}

void Panel::Parts::place_window(Size size) {
    const float gap = std::round(margin * Gui::line());
    const glm::vec2 picture(size.width, size.height);
    const float width = panel_width * Gui::line();
    const glm::vec2 usual{picture.x - gap - width, std::round(top_bar_share * picture.y)};
    const glm::vec2 corner = glm::max(
        glm::min(moved_to.value_or(usual), picture - gap - glm::vec2(width, area.size().y)),
        glm::vec2(gap));
    ImGui::SetNextWindowPos(im(corner));
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(picture.y - 2 * gap, 1.0F)});
}

void Panel::Parts::show_tabs() {
    constexpr std::array<std::pair<const char*, const char*>, 3> tabs{
        {{"look", "Look"}, {"measure", "Measure"}, {"frame", "Frame"}}};
    ImGui::PushStyleColor(ImGuiCol_Button, im(colours::hollow));
    for (int index = 0; const auto& [name, label] : tabs) {
        const auto its = static_cast<Tab>(index);
        if (gui->button(name, label, Gui::cell(index++, tabs.size()), tab == its)) {
            look.wants_picture = measure.wants_picture = false;
            tab = its;
        }
    }
    ImGui::PopStyleColor();
}

void Panel::Parts::show_window(const Scene& scene, Size size, const Hand& hand) {
    place_window(size);
    ImGui::Begin("Debug", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    const glm::vec2 corner = from_im(ImGui::GetWindowPos());
    area = {corner, corner + from_im(ImGui::GetWindowSize())};
    input.set_area(area);
    gui->name_area("panel", "", area);
    show_tabs();
    if (tab == Tab::Frame) {
        frame.show(*gui, renderer, device);
    } else if (Page* shown = page()) {
        shown->show(*gui, Surveyor(scene, {size, renderer.scene_size()}), hand);
    } else {
        ImGui::TextDisabled("No land is shown.");
    }
    // Any part of the card that is no control is a handle to move it by.
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemHovered() &&
        !ImGui::IsAnyItemActive())
        grip = hand.pointer - corner;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) grip.reset();
    if (grip) moved_to = hand.pointer - *grip;
    ImGui::End();
    // Over the marks that the page drew on the picture.
    Gui::draw_card(*ImGui::GetBackgroundDrawList(), area);
}

Panel::Panel(const Renderer& renderer, const gpu::Device& device, std::optional<DebugView> view)
    : parts_(new Parts{renderer, device, LookPage(view)}) {}

Panel::~Panel() = default;

bool Panel::take(const InputEvent& event, bool typing) {
    return parts_->input.take(event, typing, parts_->page());
}

Result<DebugOptions> Panel::frame(Scene& scene, Size size, float elapsed_s) {
    Parts& parts = *parts_;
    parts.has_land = scene.land && scene.artwork;
    parts.look.alter(scene);
    DebugOptions options = parts.look.options();
    const std::optional<DebugView> view = options.shown_view();
    const bool has_legend =
        view && view != DebugView::Coverage && parts.has_land && !scene.hidden.has(Layer::Ui);
    parts.input.is_open() ? parts.frame.record(parts.device.figures()) : parts.frame.forget();
    parts.is_drawn = parts.input.is_open() || has_legend;
    if (!parts.is_drawn) return options;

    if (!parts.gui) {
        FH_LET(gui, Gui::open());
        parts.gui = std::move(gui);
    }
    const PanelInput::Turn turn = parts.input.next_turn();
    parts.gui->begin(size, elapsed_s, turn.hand.pointer, turn.pressing_panel, turn.notches);
    if (has_legend)
        draw_legend(*parts.gui, legend_of(*view, scene.camera.projection == Projection::Overhead));
    if (parts.input.is_open()) parts.show_window(scene, size, turn.hand);
    options.sheet = &parts.gui->end();
    return options;
}

bool Panel::covers(glm::vec2 pixel) const {
    return parts_->input.covers(pixel);
}

bool Panel::has_pointer() const {
    const Page* page = parts_->page();
    return covers(parts_->input.pointer()) || (page && page->wants_picture);
}

std::span<const Control> Panel::controls() const {
    if (!parts_->is_drawn) return {};
    return parts_->gui->controls();
}

std::optional<ui::Phrase> Panel::take_copied() {
    return parts_->measure.take_copied();
}

}  // namespace fh::debug
