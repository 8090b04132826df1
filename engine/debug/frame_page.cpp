#include "engine/debug/frame_page.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fh::debug {
namespace {

constexpr float sixty_a_second_ms = 1000.0F / 60;
/// How far a pass's figure moves towards each new time, so that it can be read.
constexpr float steadying = 0.15F;
constexpr float plot_lines = 2.2F;

void show_images_of(const gpu::Pass& pass) {
    ImGui::BeginTooltip();
    const auto show = [](const char* use, const gpu::Image& image) {
        if (!image) return;
        const gpu::ImageDescription& about = gpu::description_of(image);
        ImGui::TextDisabled("%s", use);
        ImGui::SameLine(4 * Gui::line());
        ImGui::Text("%s, %dx%d", about.name.c_str(), about.size.width, about.size.height);
    };
    show("Draws", pass.colour.image);
    show("Draws", pass.depth.image);
    for (const gpu::Image& image : pass.sampled) show("Reads", image);
    ImGui::EndTooltip();
}

void show_counters(Gui& gui, const TerrainCounts& terrain, const gpu::Device& device) {
    const gpu::FrameFigures& figures = device.figures();
    const gpu::DeviceCounts& made = device.counts();
    gui.readout("triangles", "Triangles, draws",
                ui::Phrase("{}, {}", figures.triangles, figures.draw_calls));
    gui.readout("nodes", "Nodes, stand-ins, missing",
                ui::Phrase("{}, {}, {}", terrain.nodes, terrain.standing_in, terrain.missing),
                terrain.missing > 0 ? colours::red_ink : colours::ink);
    gui.readout("rings", "Active, horizon, behind hills",
                ui::Phrase("{}, {}, {}", terrain.by_ring[0], terrain.nodes - terrain.by_ring[0],
                           terrain.behind_hills));
    gui.readout("pages", "Pages made", ui::Phrase("{}", terrain.pages_made));
    gui.readout("resources", "Pipelines, buffers, images",
                ui::Phrase("{}, {}, {}", made.pipelines, made.buffers, made.images));
}

}  // namespace

void FramePage::record(const gpu::FrameFigures& figures) {
    const double device_ms = std::reduce(figures.pass_ms.begin(), figures.pass_ms.end());
    const double frame_ms = std::exchange(since_last_, {}).milliseconds();
    if (frames_ == 0) times_ = {};
    if (frames_ > 0)
        times_[frames_ % times_.size()] = {static_cast<float>(frame_ms),
                                           static_cast<float>(device_ms)};
    for (std::size_t pass = 0; pass < steady_pass_ms_.size(); ++pass) {
        float& steady_ms = steady_pass_ms_[pass];
        const auto ms = static_cast<float>(figures.pass_ms[pass]);
        steady_ms =
            frames_ == 0 || ms == 0 || steady_ms == 0 ? ms : std::lerp(steady_ms, ms, steadying);
    }
    ++frames_;
}

void FramePage::show_plot(Gui& gui) const {
    Times total;
    float worst_ms = 0;
    for (const Times& times : times_) {
        total = {total.frame_ms + times.frame_ms, total.device_ms + times.device_ms};
        worst_ms = std::max(worst_ms, times.frame_ms);
    }
    const int count = std::clamp<int>(frames_ - 1, 1, times_.size());
    gui.readout("frame_ms", "Frame",
                ui::Phrase("{:.1f} ms, worst {:.1f}", total.frame_ms / count, worst_ms));

    ImGui::Dummy({ImGui::GetContentRegionAvail().x, std::round(plot_lines * Gui::line())});
    gui.name_item("plot", "");
    const ui::Rect area{from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())};
    const float top_ms = std::clamp(worst_ms, 1.5F * sixty_a_second_ms,
                                    std::max(3 * total.frame_ms / count, 1.5F * sixty_a_second_ms));
    const auto y_of = [&](float ms) {
        return std::lerp(area.to.y, area.from.y, std::min(ms / top_ms, 1.0F));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(area.from), im(area.to), im(colours::cream));
    const float width = area.size().x / times_.size();
    for (std::size_t column = 0; column < times_.size(); ++column) {
        const Times& times = times_[(frames_ + column) % times_.size()];
        const float x = area.from.x + width * column;
        list.AddRectFilled({x, y_of(times.frame_ms)}, {x + width, area.to.y}, im(colours::gold));
        list.AddRectFilled({x, y_of(times.device_ms)}, {x + width, area.to.y}, im(colours::water));
    }
    const float mark = std::round(y_of(sixty_a_second_ms));
    list.AddLine({area.from.x, mark}, {area.to.x, mark}, im(colours::red_ink));
    list.AddRect(im(area.from), im(area.to), im(colours::oak));
    gui.readout("device_ms", "On the device", ui::Phrase("{:.1f} ms", total.device_ms / count),
                mix(colours::water, colours::night, 0.3F));
}

void FramePage::show_passes(Gui& gui, std::span<const gpu::Pass> passes) const {
    const float total_ms = std::reduce(steady_pass_ms_.begin(), steady_pass_ms_.end());
    for (std::size_t index = 0; index < passes.size(); ++index) {
        const gpu::Pass& pass = passes[index];
        if (!pass.record) continue;
        const float ms = steady_pass_ms_.at(index);
        const glm::vec2 from = from_im(ImGui::GetCursorScreenPos());
        const glm::vec2 bar{ms > 0 ? ImGui::GetContentRegionAvail().x * ms / total_ms : 0,
                            Gui::line()};
        ImGui::GetWindowDrawList()->AddRectFilled(im(from), im(from + bar),
                                                  im(colours::water.with_alpha(70)));
        gui.readout(ui::Phrase("pass/{}", pass.name), pass.name.c_str(),
                    ms > 0 ? ui::Phrase("{:.2f} ms", ms) : ui::Phrase("idle"),
                    ms > 0 ? colours::ink : colours::oak);
        if (ImGui::IsItemHovered()) show_images_of(pass);
    }
}

void FramePage::show(Gui& gui, const Renderer& renderer, const gpu::Device& device) const {
    // Rows lie close, so that the smallest picture has room for them all.
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, std::floor(Gui::line() / 16)});
    show_plot(gui);
    Gui::heading("Passes, in order");
    show_passes(gui, renderer.passes());
    Gui::heading("Counters");
    show_counters(gui, renderer.terrain_counts(), device);
    ImGui::PopStyleVar();
}

}  // namespace fh::debug
