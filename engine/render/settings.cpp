#include "engine/render/settings.hpp"

namespace fh {

RenderSettings RenderSettings::of(Quality quality) {
    constexpr std::array<RenderSettings, 3> presets{{
        {.scale = 0.5F,
         .page_side = 128,
         .pages_per_frame = 4,
         .texel_pixels = 2,
         .pixel_error = 1,
         .terrain_triangles = 10'000,
         .lively_sea_m = 1'600,
         .swell_range_m = 160,
         .swell_cell_m = 8,
         .plant_range_m = 340,
         .plant_tiers = 4,
         .tuft_range_m = 56,
         .plant_mesh_pixels_per_m = 30,
         .plant_triangles = 2'500,
         .figure_card_pixels = 24,
         .figure_triangles = 3'800},
        {.shadow_map_side = 2048,
         .texel_pixels = 2.4F,
         .pixel_error = 1.2F,
         .terrain_triangles = 150'000,
         .plant_range_m = 480,
         .plant_tiers = 4,
         .tuft_range_m = 80,
         .plant_mesh_pixels_per_m = 14,
         .plant_triangles = 100'000,
         .figure_card_pixels = 18,
         .figure_triangles = 150'000},
        {.samples = 4,
         .shadow_map_side = 4096,
         .texel_pixels = 1.8F,
         .pixel_error = 0.7F,
         .terrain_triangles = 400'000,
         .plant_range_m = 800,
         .plant_tiers = 4,
         .tuft_range_m = 120,
         .plant_mesh_pixels_per_m = 10,
         .plant_triangles = 500'000,
         .figure_card_pixels = 10,
         .figure_triangles = 1'000'000},
    }};
    return presets.at(static_cast<int>(quality));
}

}  // namespace fh
