#pragma once

#include <imgui.h>

#include "engine/debug/control.hpp"
#include "engine/render/debug/sheet.hpp"

namespace fh::debug {

namespace colours {
using namespace ui::colours;
constexpr Colour parchment = rgb(0xf2e6c8);
constexpr Colour hollow = rgb(0xd9c49a);
constexpr Colour timber = rgb(0x4d3324);
constexpr Colour oak = rgb(0xb07f4a);
constexpr Colour water = rgb(0x2f86a6);
}  // namespace colours

[[nodiscard]] inline ImVec2 im(glm::vec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline glm::vec2 from_im(ImVec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] constexpr ImU32 im(Colour colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

/// Dear ImGui in the engine's letters and colours, drawing to a Sheet. It touches no file. The
/// controls that are made through it can be found afterwards by name.
class Gui {
public:
    [[nodiscard]] static Result<std::unique_ptr<Gui>> open();
    Gui(const Gui&) = delete;
    ~Gui();

    /// ImGui's own functions may be called between these two.
    void begin(Size size, float elapsed_s, glm::vec2 pointer, bool pressed, float notches);
    [[nodiscard]] const Sheet& end();

    [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
    /// The height of a line of text in pixels, which all else is measured by.
    [[nodiscard]] static float line() { return ImGui::GetFontSize(); }

    static void heading(const char* words);
    /// The next of `columns` equal widths across the panel. It starts a row if `column` is 0.
    [[nodiscard]] static float cell(int column, int columns);
    /// A label on the left, and its value on the right.
    void readout(std::string_view name, const char* label, std::string_view value,
                 Colour colour = colours::ink);
    bool button(std::string_view name, const char* label, float width, bool chosen = false);
    bool tick_box(std::string_view name, const char* label, bool& ticked);
    /// Names the item that ImGui drew last.
    void name_item(std::string_view name, std::string_view words);
    void name_area(std::string_view name, std::string_view words, ui::Rect area);

    /// Parchment in a wooden frame, on its shadow.
    static void draw_card(ImDrawList& list, ui::Rect area);
    /// `alignment` is how much of the words lies left of and above `at`.
    static void write(ImDrawList& list, glm::vec2 at, glm::vec2 alignment, Colour colour,
                      std::string_view words);
    [[nodiscard]] static float width_of(std::string_view words);

private:
    Gui();
    void add_letters(Font& font);

    Atlas atlas_;
    ImGuiContext* context_;
    Sheet sheet_;
    std::vector<Control> controls_;
};

}  // namespace fh::debug
