#include "engine/render/water/tints.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace fh::render {
namespace {

struct Stop {
    float depth_m;
    std::uint32_t colour;
    std::uint8_t opacity;
};
using Stops = std::array<Stop, 6>;

constexpr Stops sea_stops{{{0, 0x7fd6d0, 70},
                           {0.5F, 0x5cc9cc, 165},
                           {1.8F, 0x45b4c2, 215},
                           {4.5F, 0x329aae, 238},
                           {11, 0x2a7ba2, 255},
                           {open_sea_depth_m, 0x226294, 255}}};
constexpr Stops fresh_stops{{{0, 0x5cb4c4, 100},
                             {0.25F, 0x42a4bc, 155},
                             {0.8F, 0x3494b4, 215},
                             {2.2F, 0x2f86a6, 245},
                             {7, 0x276e94, 255},
                             {open_sea_depth_m, 0x1d4f7a, 255}}};

/// By the root of the depth, which gives most entries to the shallows. Alpha is opacity.
using Table = std::array<Colour, 256>;

Table table_of(const Stops& stops) {
    Table table{};
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
        const float root = static_cast<float>(entry) / (table.size() - 1);
        const float depth_m = root * root * open_sea_depth_m;
        const auto deeper = std::ranges::lower_bound(stops.begin() + 1, stops.end() - 1, depth_m,
                                                     {}, &Stop::depth_m);
        const Stop& shallower = *(deeper - 1);
        table[entry] = mix(rgb(shallower.colour).with_alpha(shallower.opacity),
                           rgb(deeper->colour).with_alpha(deeper->opacity),
                           (depth_m - shallower.depth_m) / (deeper->depth_m - shallower.depth_m));
    }
    return table;
}

}  // namespace

Colour seen_through_water(Colour bed, float depth_m, float salt) {
    static const std::array<Table, 2> tables{table_of(fresh_stops), table_of(sea_stops)};
    const auto entry = static_cast<std::uint8_t>(
        255 * std::sqrt(std::clamp(depth_m / open_sea_depth_m, 0.0F, 1.0F)));
    const Colour water = mix(tables[0][entry], tables[1][entry], salt);
    return mix(bed, water.with_alpha(bed.a), water.a / 255.0F);
}

}  // namespace fh::render
