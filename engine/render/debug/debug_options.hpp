#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fh {

struct Sheet;

/// What `--debug` shows in place of the world. debug_view.glsl has them in the same order.
enum class DebugView : std::uint8_t {
    Coverage,
    Levels,
    Depth,
    Normals,
    Grid,
    Wireframe,
    Light,
    Occlusion,
};
constexpr std::array<std::string_view, 8> debug_view_names{
    "coverage", "levels", "depth", "normals", "grid", "wireframe", "light", "occlusion"};

/// Left as they are, these cost a frame nothing.
struct DebugOptions {
    /// Choosing another makes its pipelines.
    std::optional<DebugView> view;
    bool grid = false;  ///< Also lays the grid over the view, unless that is Coverage.
    /// Nothing that lies wholly farther off is drawn. It does not apply from overhead.
    std::optional<float> draw_distance_m;
    const Sheet* sheet = nullptr;  ///< Drawn over the interface.

    /// The grid alone is a view too.
    [[nodiscard]] std::optional<DebugView> shown_view() const {
        return grid && !view ? DebugView::Grid : view;
    }
};

}  // namespace fh
