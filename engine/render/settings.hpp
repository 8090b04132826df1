#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace fh {

enum class Quality : std::uint8_t { Low, Medium, High };
constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// All that sets one quality apart from another. Pixels are those of the scene.
struct RenderSettings {
    float scale = 1;  ///< Of the scene against the window, up to 1; the interface is never scaled.
    int samples = 1;
    /// 0 gives blobs for shadows, and plain texel lookups throughout.
    int shadow_map_side = 0;

    int page_side = 256;        ///< Texels along a terrain page: 128 or 256.
    int pages_per_frame = 16;   ///< That may be started.
    float texel_pixels = 2;     ///< A page whose texels look larger gives way to its children.
    float pixel_error = 1;      ///< How far the drawn ground may stray from the true one.
    int terrain_triangles = 0;  ///< Where that would take more, these go where they show most.

    float lively_sea_m = 100'000;  ///< From the shore, further water has no ripples or foam.
    float swell_range_m = 700;     ///< Further than this, the swell moves no vertices.
    float swell_cell_m = 4;        ///< The widest cell of the near sea.

    float plant_range_m = 0;  ///< Where the woods begin to thin out; at most 900.
    int plant_tiers = 1;      ///< Each reaches twice as far with a quarter of the plants.
    float tuft_range_m = 0;
    float plant_mesh_pixels_per_m = 0;  ///< Plants seen smaller than this are cards.
    int plant_triangles = 0;            ///< Of meshes; the nearest plants have them first.

    float figure_card_pixels = 8;  ///< Figures seen shorter than this are cards.
    int figure_triangles = 0;      ///< Of meshes; the largest figures have them first.

    [[nodiscard]] static RenderSettings of(Quality quality);
    [[nodiscard]] bool is_rich() const { return shadow_map_side > 0; }
};

}  // namespace fh
