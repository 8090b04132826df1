#include "engine/art/relief_map.hpp"

#include <cmath>

#include "engine/art/pen.hpp"
#include "engine/core/jobs.hpp"
#include "engine/world/water_map.hpp"

namespace fh {
namespace {

constexpr Colour deep_water = rgb(0x1d4f7a);
constexpr Colour open_water = rgb(0x2f86a6);
constexpr Colour shallow_water = rgb(0x6cc5c0);
constexpr Colour fresh_water = rgb(0x429bbb);
constexpr Colour sand = rgb(0xe3cb8f);
constexpr Colour rock = rgb(0x9a9494);
constexpr Colour woodland = rgb(0x2f6e3c);
constexpr Colour cool_shade = rgb(0x24344f);
constexpr Colour warm_light = rgb(0xfbf3cf);

constexpr float shelf_depth_m = 22;
constexpr float deep_depth_m = 60;
/// Rivers are drawn this much wider than they are, and still fade where they are thin.
constexpr float river_emphasis = 5;
/// Gentle land is drawn steeper than it is, or only the ranges would show.
constexpr float exaggeration = 3.2F;

Colour colour_of(const GroundKind& ground, const Artwork& artwork) {
    const auto art = std::ranges::find(artwork.grounds, ground.name, &GroundArt::name);
    return art == artwork.grounds.end() ? rock : mix(art->shade, art->light, 0.7F);
}

float share(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

struct BiomeLook {
    Colour open;
    Colour woods;
    float bare_slope = 0;
};

class MapPainter {
public:
    MapPainter(const Field& field, const TerrainRules& rules, const Artwork& artwork,
               float samples_per_pixel)
        : field_(field), waters_(field), reach_(std::max(0.6F, samples_per_pixel * 0.6F)) {
        for (const Biome& biome : rules.biomes) {
            const int bare_percent = std::max(rules.cliff_slope_percent, biome.clings_percent);
            const auto ground = [&](GroundId id) { return colour_of(rules.grounds[id], artwork); };
            biomes_.push_back({mix(ground(biome.open.ground), ground(biome.open.patches), 0.3F),
                               mix(woodland, ground(biome.woods.ground), 0.45F),
                               static_cast<float>(bare_percent) / 100});
        }
    }

    /// `x` and `z` count samples.
    [[nodiscard]] Colour colour_at(float x, float z) const {
        const float height = height_m(x, z);
        if (height <= 0) {
            if (-height < shelf_depth_m)
                return mix(shallow_water, open_water, std::sqrt(-height / shelf_depth_m));
            return mix(open_water, deep_water, 0.8F * share(-height, shelf_depth_m, deep_depth_m));
        }
        if (const auto level = waters_.lake_level(static_cast<int>(x), static_cast<int>(z));
            level && height * metre <= static_cast<float>(*level))
            return fresh_water;
        const float west = height_m(x - reach_, z);
        const float east = height_m(x + reach_, z);
        const float north = height_m(x, z - reach_);
        const float south = height_m(x, z + reach_);
        const float run = 2 * reach_ * static_cast<float>(to_metres(field_.cell));
        const float slope = std::hypot(east - west, south - north) / run;

        auto [colour, woods, bare_slope] = biomes_[field_.biomes[field_.index(
            static_cast<int>(std::lround(x)), static_cast<int>(std::lround(z)))]];
        colour = mix(colour, woods, 0.85F * share(between(field_.woods, x, z), 112, 144));
        colour = mix(colour, rock, 0.8F * share(slope, 0.75F * bare_slope, 1.15F * bare_slope));
        if (std::min({west, east, north, south}) <= 0) colour = mix(colour, sand, 0.8F);

        const float facing = exaggeration * (east - west + south - north) / run * 0.707F;
        const float lit = facing / (1 + std::abs(facing));
        return lit > 0 ? mix(colour, warm_light, 0.5F * lit)
                       : mix(colour, cool_shade, -0.75F * lit);
    }

private:
    template <class Sample>
    [[nodiscard]] float between(const std::vector<Sample>& layer, float x, float z) const {
        const int column = static_cast<int>(x + 1) - 1;
        const int row = static_cast<int>(z + 1) - 1;
        const auto along = [&](int line) {
            const float west = layer[field_.index(column, line)];
            return west + (layer[field_.index(column + 1, line)] - west) * (x - column);
        };
        const float north = along(row);
        return north + (along(row + 1) - north) * (z - row);
    }

    [[nodiscard]] float height_m(float x, float z) const {
        return between(field_.heights, x, z) / metre;
    }

    const Field& field_;
    WaterMap waters_;
    float reach_;
    std::vector<BiomeLook> biomes_;
};

}  // namespace

Picture paint_relief_map(const Field& field, const TerrainRules& rules, const Artwork& artwork,
                         TileRect area, Size size) {
    const auto cell_m = static_cast<float>(to_metres(field.cell));
    const float across = area.width() / cell_m / size.width;
    const float down = area.depth() / cell_m / size.height;
    const MapPainter painter(field, rules, artwork, std::max(across, down));
    Picture picture = Picture::filled(size.width, size.height);
    parallel_for(size.height, [&](int y) {
        for (int x = 0; x < size.width; ++x) {
            const auto within = [&](float offset) {
                return painter.colour_at(area.begin.x / cell_m + (x + offset) * across,
                                         area.begin.z / cell_m + (y + offset) * down);
            };
            picture.at(x, y) = mix(within(0.25F), within(0.75F), 0.5F);
        }
    });
    Pen pen(picture, area);
    for (const River& river : field.rivers) {
        for (std::size_t point = 1; point < river.course.size(); ++point) {
            const RiverPoint& to = river.course[point];
            const float half_width_m = static_cast<float>(to_metres(to.half_width));
            pen.stroke(river.course[point - 1].at, to.at,
                       std::max(half_width_m,
                                std::min(river_emphasis * half_width_m, 0.7F * pen.pixel_m())),
                       fresh_water);
        }
    }
    pen.lay_ink();
    return picture;
}

}  // namespace fh
