#include "engine/debug/gui.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include <glm/common.hpp>
#include <imgui_internal.h>

#include "engine/art/font.hpp"

namespace fh::debug {
namespace {

constexpr Size atlas_size{512, 512};
constexpr std::size_t usual_most_vertices = 1 << 15;
constexpr std::size_t usual_most_controls = 96;

constexpr float line_ems = 1.2F;
constexpr float baseline_ems = 0.92F;
/// Letters grow more slowly than the picture, which leaves a large one more room.
constexpr float least_line_pixels = 15;
constexpr float line_pixels_per_row = 1.0F / 80;
constexpr float line_pixels_at_no_rows = 10;

/// Shares of a line.
constexpr float frame_thickness = 0.2F;
constexpr float card_rounding = 0.4F;

void set_colours(ImGuiStyle& style) {
    using namespace colours;
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses)
            style.Colors[use] = ImGui::ColorConvertU32ToFloat4(im(colour));
    };
    set(ink, {ImGuiCol_Text});
    set(faded_ink, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(cream, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_PopupBg});
    set(mix(cream, gold, 0.5F), {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered});
    set(gold, {ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive});
    set(oak, {ImGuiCol_Border, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    set(hollow, {ImGuiCol_ScrollbarBg});
    set(ember, {ImGuiCol_SliderGrab});
    set(red_ink, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
}

void set_sizes(ImGuiStyle& style, float line) {
    const auto share = [&](float x, float y) { return im(glm::round(glm::vec2(x, y) * line)); };
    style.WindowPadding = share(0.65F, 0.65F);
    style.FramePadding = share(0.3F, 0.13F);
    style.ItemSpacing = share(0.22F, 0.17F);
    style.ItemInnerSpacing = share(0.3F, 0.2F);
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 0.2F * line;
    style.ScrollbarSize = 0.7F * line;
    style.GrabMinSize = 0.6F * line;
    style.FrameBorderSize = 1;
    style.WindowBorderSize = 0;
    style.AntiAliasedLinesUseTex = false;
}

}  // namespace

Gui::Gui() : atlas_(atlas_size, 1), context_(ImGui::CreateContext()), sheet_{.atlas = &atlas_} {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    set_colours(ImGui::GetStyle());
    sheet_.vertices.reserve(usual_most_vertices);
    sheet_.runs.reserve(usual_most_controls);
    controls_.reserve(usual_most_controls);
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

Result<std::unique_ptr<Gui>> Gui::open() {
    FH_LET(font, ui::open_typeface(ui::Typeface::Plain));
    std::unique_ptr<Gui> gui(new Gui);
    gui->add_letters(font);
    return gui;
}

/// ImGui would rasterise the typeface at one size, and with old-style figures. The engine's own
/// distance fields serve every size, and their figures line up.
void Gui::add_letters(Font& font) {
    const auto in_atlas = [](int x, int y) {
        return glm::vec2(x, y) / glm::vec2(atlas_size.width, atlas_size.height);
    };
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    const PixelRect white = atlas_.white();
    fonts.TexUvWhitePixel = im(in_atlas(white.x + white.width / 2, white.y + white.height / 2));
    fonts.TexWidth = atlas_size.width;
    fonts.TexHeight = atlas_size.height;
    fonts.TexReady = true;
    fonts.Fonts.push_back(IM_NEW(ImFont));

    ImFont& letters = *fonts.Fonts.back();
    const auto em = static_cast<float>(font.em_texels());
    letters.ContainerAtlas = &fonts;
    letters.FontSize = line_ems * em;
    std::vector<ShapedGlyph> shaped;
    const auto add = [&](ImWchar letter, std::string_view spelt) {
        font.shape(spelt, shaped);
        const auto [region, corner] = font.picture_of(shaped.at(0), atlas_);
        const glm::vec2 from = corner + glm::vec2(0, baseline_ems * em);
        const glm::vec2 to = from + glm::vec2(region.width, region.height);
        const glm::vec2 first = in_atlas(region.x, region.y);
        const glm::vec2 last = in_atlas(region.x + region.width, region.y + region.height);
        letters.AddGlyph(nullptr, letter, from.x, from.y, to.x, to.y, first.x, first.y, last.x,
                         last.y, shaped[0].advance * em);
    };
    for (char letter = ' '; letter <= '~'; ++letter) add(letter, {&letter, 1});
    add(u'°', "°");
    letters.BuildLookupTable();
}

void Gui::begin(Size size, float elapsed_s, glm::vec2 pointer, bool pressed, float notches) {
    constexpr float shortest_frame_s = 1e-4F;
    ImGui::SetCurrentContext(context_);
    const float line = std::round(
        std::max(least_line_pixels, line_pixels_at_no_rows + line_pixels_per_row * size.height));
    set_sizes(ImGui::GetStyle(), line);
    ImGuiIO& io = ImGui::GetIO();
    io.FontGlobalScale = line / io.Fonts->Fonts[0]->FontSize;
    io.DisplaySize = im(glm::vec2(size.width, size.height));
    io.DeltaTime = std::max(elapsed_s, shortest_frame_s);
    io.MousePos = im(pointer);
    io.MouseDown[ImGuiMouseButton_Left] = pressed;
    io.MouseWheel = notches;
    sheet_.sharpness = 2 * Font::spread_texels * io.FontGlobalScale;
    controls_.clear();
    ImGui::NewFrame();
}

const Sheet& Gui::end() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    const auto on_screen = [&](float x, float y) {
        return glm::ivec2(glm::clamp(glm::vec2(x, y), glm::vec2(0), from_im(data.DisplaySize)));
    };
    sheet_.vertices.clear();
    sheet_.runs.clear();
    for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const glm::ivec2 from = on_screen(command.ClipRect.x, command.ClipRect.y);
            const glm::ivec2 size = on_screen(command.ClipRect.z, command.ClipRect.w) - from;
            const PixelRect clip{from.x, from.y, size.x, size.y};
            if (clip.empty()) continue;
            sheet_.runs.push_back({clip, command.ElemCount});
            for (const ImDrawIdx index :
                 std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImDrawVert& vertex = list->VtxBuffer[index];
                sheet_.vertices.push_back(
                    {from_im(vertex.pos), from_im(vertex.uv), std::bit_cast<Colour>(vertex.col)});
            }
        }
    }
    return sheet_;
}

void Gui::name_area(std::string_view name, std::string_view words, ui::Rect area) {
    controls_.push_back({ui::Phrase("{}{}", name_prefix, name), ui::Phrase("{}", words), area});
}

void Gui::name_item(std::string_view name, std::string_view words) {
    const ImGuiLastItemData& item = context_->LastItemData;
    name_area(name, words, {from_im(item.Rect.Min), from_im(item.Rect.Max)});
    controls_.back().enabled = (item.InFlags & ImGuiItemFlags_Disabled) == 0;
    controls_.back().in_sight = context_->CurrentWindow->ClipRect.Contains(item.Rect.GetCenter());
}

float Gui::width_of(std::string_view words) {
    return ImGui::CalcTextSize(words.begin(), words.end()).x;
}

void Gui::write(ImDrawList& list, glm::vec2 at, glm::vec2 alignment, Colour colour,
                std::string_view words) {
    list.AddText(im(at - alignment * glm::vec2(width_of(words), line())), im(colour), words.begin(),
                 words.end());
}

void Gui::draw_card(ImDrawList& list, ui::Rect area) {
    const float frame = std::round(frame_thickness * line());
    const float rounding = card_rounding * line();
    // Frames are drawn as lines, since a software device pays for every pixel that is covered.
    const auto outline = [&](glm::vec2 shift, float inset, Colour colour, float thickness) {
        list.AddRect(im(area.from + shift + inset), im(area.to + shift - inset), im(colour),
                     rounding, 0, thickness);
    };
    outline({0, frame}, frame / 2, colours::night.with_alpha(70), 2 * frame);
    list.AddRectFilled(im(area.from + frame / 2), im(area.to - frame / 2), im(colours::parchment),
                       rounding);
    outline({}, frame, colours::oak, frame / 2);
    outline({}, 0, colours::timber, frame + 1);
}

void Gui::heading(const char* words) {
    ImGui::Dummy({0, 0});
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(im(colours::red_ink)), "%s", words);
    const float y = ImGui::GetItemRectMin().y + std::round(0.6F * line());
    ImGui::GetWindowDrawList()->AddLine(
        {ImGui::GetItemRectMax().x + line() / 3, y},
        {ImGui::GetItemRectMin().x + ImGui::GetContentRegionAvail().x, y}, im(colours::hollow));
}

float Gui::cell(int column, int columns) {
    if (column > 0) ImGui::SameLine();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x + gap) / (columns - column) - gap);
}

void Gui::readout(std::string_view name, const char* label, std::string_view value, Colour colour) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, line()});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    write(list, from_im(ImGui::GetItemRectMin()), {0, 0}, colours::faded_ink, label);
    write(list, from_im(ImGui::GetItemRectMax()), {1, 1}, colour, value);
    name_item(name, value);
}

bool Gui::button(std::string_view name, const char* label, float width, bool chosen) {
    if (chosen) {
        ImGui::PushStyleColor(ImGuiCol_Button, im(colours::gold));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, im(colours::gold));
        ImGui::PushStyleColor(ImGuiCol_Border, im(colours::timber));
    }
    ImGui::PushID(name.begin(), name.end());
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::PopID();
    ImGui::PopStyleColor(chosen ? 3 : 0);
    name_item(name, ui::Phrase("{}{}", label, chosen ? ", chosen" : ""));
    return clicked;
}

bool Gui::tick_box(std::string_view name, const char* label, bool& ticked) {
    const bool clicked = ImGui::Checkbox(label, &ticked);
    name_item(name, ticked ? "yes" : "no");
    return clicked;
}

}  // namespace fh::debug
