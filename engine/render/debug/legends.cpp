#include "engine/render/debug/legends.hpp"

namespace fh {
namespace {

constexpr std::array<Swatch, 2> coverage{
    {{rgb(0xffffff), "Land and water"}, {rgb(0xff00ff), "All else"}}};

/// Neighbours differ in lightness as well as in hue.
constexpr std::array<Swatch, 13> levels{{
    {rgb(0xc4553a), "0"},
    {rgb(0xeb9a55)},
    {rgb(0xf3dc8c), "2"},
    {rgb(0x93c557)},
    {rgb(0x3f8f55), "4"},
    {rgb(0x7fd6c8)},
    {rgb(0x2f86a6), "6"},
    {rgb(0xa9cdf2)},
    {rgb(0x5470cf), "8"},
    {rgb(0xb9a3e8)},
    {rgb(0x8450a8), "10"},
    {rgb(0xe8a0c4)},
    {rgb(0xb5ada0), "12+"},
}};

constexpr std::array<Swatch, 6> distances{{
    {rgb(0xfbf8ef), "1 m"},
    {rgb(0xf3dc8c), "10"},
    {rgb(0xe0783a), "100"},
    {rgb(0xa03a68), "1 km"},
    {rgb(0x4a4a9e), "10"},
    {rgb(0x1d4f7a), "100"},
}};

constexpr std::array<Swatch, 5> heights{{
    {distances[0].colour, "Higher"},
    {distances[1].colour},
    {distances[2].colour, "Middle"},
    {distances[3].colour},
    {distances[4].colour, "Lower"},
}};

constexpr std::array<Swatch, 5> normals{{
    {rgb(0x80ff80), "Up"},
    {rgb(0xff8080), "East"},
    {rgb(0x008080), "West"},
    {rgb(0x8080ff), "South"},
    {rgb(0x808000), "North"},
}};

constexpr std::array<Swatch, 3> grid{{
    {rgb(0xfbf8ef), "Tiles, 1 m"},
    {rgb(0xffc83c), "Chunks, 32 m"},
    {rgb(0xe8405a), "Cells of the field"},
}};

constexpr std::array<Swatch, 4> wireframe{{
    {rgb(0x2f6e3c), "Terrain"},
    {rgb(0x33261f), "Borders of nodes"},
    {rgb(0xb4523a), "Meshes"},
    {rgb(0x4a6fcf), "Cards"},
}};

constexpr std::array<Swatch, 1> light{{{rgb(0xd2d2d2), "Level ground at noon"}}};

constexpr std::array<Swatch, 2> occlusion{{
    {rgb(0x2f6fc4), "Land behind land"},
    {rgb(0xe0552b), "Things out of sight"},
}};

}  // namespace

Legend legend_of(DebugView view, bool overhead) {
    using enum Legend::Form;
    switch (view) {
        case DebugView::Coverage:
            return {"Coverage", List, coverage};
        case DebugView::Levels:
            return {"Terrain levels", Steps, levels, "Hatched: stand-ins. Dots: rings"};
        case DebugView::Depth:
            if (overhead) return {"Depth", Ramp, heights, "Contours at 1, 10 and 100 m"};
            return {"Depth", Ramp, distances, "Lines at 1, 2 ... 10, 20 ..."};
        case DebugView::Normals:
            return {"Normals", List, normals};
        case DebugView::Grid:
            return {"Grid", List, grid};
        case DebugView::Wireframe:
            return {"Wireframe", List, wireframe};
        case DebugView::Light:
            return {"Light, without paint", List, light};
        case DebugView::Occlusion:
            return {"Drawn but hidden", List, occlusion, "Deeper with each layer"};
    }
    return {};
}

}  // namespace fh
