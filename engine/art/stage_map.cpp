#include "engine/art/stage_map.hpp"

#include <cmath>

#include "engine/art/pen.hpp"
#include "engine/art/relief_map.hpp"

namespace fh {
namespace {

constexpr Colour ink = rgb(0x33261f);
constexpr Colour parchment = rgb(0xf2e6c8);
constexpr Colour sea = rgb(0xa9cfd4);
constexpr Colour deep = rgb(0x2f86a6);
constexpr Colour green = rgb(0x62a940);
constexpr Colour brown = rgb(0x7d5433);
constexpr Colour red = rgb(0xb4523a);
constexpr Colour gold = rgb(0xe3b84f);

struct Marker {
    Colour colour;
    std::string_view name;
};
constexpr std::array<Marker, 8> markers{{{rgb(0xcf3a30), "red"},
                                         {rgb(0x2fc0b0), "teal"},
                                         {rgb(0xffd83c), "yellow"},
                                         {rgb(0xfbf8ef), "white"},
                                         {rgb(0xe08a35), "orange"},
                                         {rgb(0x9a58c8), "violet"},
                                         {rgb(0x3858d8), "blue"},
                                         {rgb(0xf0a0c0), "pink"}}};

float share_of(int value, int whole = noise_one) {
    return std::clamp(static_cast<float>(value) / static_cast<float>(whole), 0.0F, 1.0F);
}

class StagePainter {
public:
    StagePainter(const Draft& draft, const TerrainRules& rules, const Artwork& artwork, int width)
        : draft_(draft), rules_(rules), artwork_(artwork), size_{width, width * 4 / 5} {}

    [[nodiscard]] StageMap points() const {
        Picture picture = Picture::filled(size_.width, size_.height, parchment);
        for (const Stamp& point : draft_.points) wash(picture, point, green.with_alpha(120));
        for (const Stamp& source : draft_.sources)
            wash(picture, source, (source.strength > 0 ? gold : deep).with_alpha(70));
        for (const Stamp& source : draft_.sources)
            dot(picture, source.at, 2, source.strength > 0 ? brown : deep);
        for (const Stamp& point : draft_.points) dot(picture, point.at, 5, ink);
        return {picture, "green: land points; gold: sources of land; blue: sources of bays"};
    }

    [[nodiscard]] StageMap fields() const {
        constexpr int band = noise_one / 4;
        return {by_spot([&](Spot spot) {
                    const int landness = floor_divide(spot.value_in(draft_.landness), band) * band;
                    Colour colour = mix(sea, green, share_of(landness, 2 * noise_one));
                    colour = mix(colour, brown, 0.5F * share_of(spot.value_in(draft_.hills)));
                    colour = mix(colour, gold, 0.6F * share_of(spot.value_in(draft_.tables)));
                    const bool on_hatching = (spot.x + spot.z) * size_.width / chart_width % 6 == 0;
                    return mix(colour, ink,
                               on_hatching ? 0.5F * share_of(spot.value_in(draft_.hardness)) : 0);
                }),
                "green: likely land; brown: hills; gold: tableland; hatched: hard rock"};
    }

    [[nodiscard]] StageMap landmasses() const {
        return {
            by_spot([&](Spot spot) { return spot.value_in(draft_.outline) > 0 ? parchment : sea; }),
            "land and sea"};
    }

    [[nodiscard]] StageMap coasts() const {
        return {by_spot([&](Spot spot) {
                    const int inland = spot.value_in(draft_.inland);
                    if (inland <= 0)
                        return mix(sea, deep, 0.6F * share_of(-inland, chart_width / 20));
                    const Colour shore =
                        spot.value_in(draft_.hardness) > noise_one / 2 ? ink : gold;
                    return inland < 2 * sketch_step ? shore : parchment;
                }),
                "gold: beaches; dark: cliffs"};
    }

    [[nodiscard]] StageMap mountains() const {
        Picture picture = by_spot([&](Spot spot) {
            if (spot.value_in(draft_.inland) <= 0) return sea;
            return mix(parchment, brown, std::sqrt(share_of(spot.value_in(draft_.uplift))));
        });
        for (const Chain& chain : draft_.chains) {
            for (const Stamp& peak : chain.peaks) dot(picture, peak.at, 3, ink);
            for (const Stamp& pass : chain.passes) dot(picture, pass.at, 4, red);
        }
        return {picture, "brown: how fast the land rises; dark dots: peaks; red dots: passes"};
    }

    [[nodiscard]] StageMap eroded() const {
        const Grid& heights = draft_.heights;
        Field field = Field::level(heights.width, heights.height,
                                   draft_.in_world(chart_width / heights.width), 0);
        field.heights = heights.values;
        return {relief_of(field), "the heights so far"};
    }

    [[nodiscard]] StageMap relief(std::string key) const {
        return {relief_of(draft_.field), std::move(key)};
    }

    [[nodiscard]] StageMap climate() const {
        const Field& field = draft_.field;
        return {by_spot([&](Spot spot) {
                    const int column = spot.x * field.width / chart_width;
                    const int row = spot.z * field.width / chart_width;
                    if (field.height_at(column, row) <= 0) return sea;
                    const auto share_in = [&](const Grid& grid) {
                        return share_of(grid.between(column * 256 / draft_.climate.stride,
                                                     row * 256 / draft_.climate.stride));
                    };
                    const float warmth = share_in(draft_.climate.warmth);
                    return mix(mix(parchment, red, warmth), mix(deep, green, warmth),
                               share_in(draft_.climate.rain));
                }),
                "pale: cold and dry; red: warm and dry; blue: cold and wet; green: warm and wet"};
    }

    [[nodiscard]] StageMap features(const std::vector<FeatureRule>& kinds,
                                    FeatureKind which) const {
        StageMap map{relief_of(draft_.field)};
        for (Colour& pixel : map.picture.pixels) pixel = mix(pixel, parchment, 0.45F);
        Pen pen(map.picture, draft_.field.bounds());
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            const Marker& marker = markers[kind % markers.size()];
            map.key +=
                fmt::format("{}{}: {}", kind == 0 ? "" : "; ", marker.name, kinds[kind].name);
            for (const auto& [radius, colour] : {std::pair{4.5F, ink}, {3.2F, marker.colour}}) {
                for (const Feature& feature : draft_.field.features) {
                    if (feature.kind == which && feature.name == kinds[kind].name)
                        pen.stroke(feature.tile.centre(), feature.tile.centre(),
                                   radius * pen.pixel_m(), colour);
                }
                pen.lay_ink();
            }
        }
        return map;
    }

private:
    template <class ColourAt>
    [[nodiscard]] Picture by_spot(ColourAt colour_at) const {
        Picture picture = Picture::filled(size_.width, size_.height);
        parallel_for(size_.height, [&](int y) {
            for (int x = 0; x < size_.width; ++x) picture.at(x, y) = colour_at(spot_of(x, y));
        });
        return picture;
    }

    [[nodiscard]] Spot spot_of(int x, int y) const {
        return {x * chart_width / size_.width, y * chart_width / size_.width};
    }

    [[nodiscard]] Picture relief_of(const Field& field) const {
        return paint_relief_map(field, rules_, artwork_, field.bounds(), size_);
    }

    void wash(Picture& picture, const Stamp& stamp, Colour colour) const {
        parallel_for(size_.height, [&](int y) {
            if (std::abs(spot_of(0, y).z - stamp.at.z) > stamp.radius) return;
            for (int x = 0; x < size_.width; ++x) {
                if (stamp.nearness_of(spot_of(x, y)) > 0)
                    picture.at(x, y) =
                        mix(picture.at(x, y), colour.with_alpha(255), share_of(colour.a, 255));
            }
        });
    }

    void dot(Picture& picture, Spot spot, int radius, Colour colour) const {
        const Tile middle{spot.x * size_.width / chart_width, spot.z * size_.width / chart_width};
        TileRect::spanning(middle, middle).grown(radius).for_each([&](Tile pixel) {
            if (picture.contains(pixel.x, pixel.z) &&
                length_of(pixel.x - middle.x, pixel.z - middle.z) < radius)
                picture.at(pixel.x, pixel.z) = colour;
        });
    }

    const Draft& draft_;
    const TerrainRules& rules_;
    const Artwork& artwork_;
    Size size_;
};

}  // namespace

StageMap paint_stage(LandStage stage, const Draft& draft, const TerrainRules& rules,
                     const Artwork& artwork, int width) {
    const StagePainter painter(draft, rules, artwork, width);
    switch (stage) {
        case LandStage::Points:
            return painter.points();
        case LandStage::Fields:
            return painter.fields();
        case LandStage::Landmasses:
            return painter.landmasses();
        case LandStage::Coasts:
            return painter.coasts();
        case LandStage::Mountains:
            return painter.mountains();
        case LandStage::Erosion:
        case LandStage::Landforms:
            return painter.eroded();
        case LandStage::Weathering:
            return painter.relief("the finished heights");
        case LandStage::Waters:
            return painter.relief("rivers, lakes and ponds");
        case LandStage::Climate:
            return painter.climate();
        case LandStage::Biomes:
            return painter.relief("each biome in the colour of its ground, and the woods");
        case LandStage::Deposits:
            return painter.features(draft.rules.deposits, FeatureKind::Deposit);
        case LandStage::Landmarks:
            break;
    }
    return painter.features(draft.rules.landmarks, FeatureKind::Landmark);
}

}  // namespace fh
