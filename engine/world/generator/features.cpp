#include "engine/world/dry_land.hpp"
#include "engine/world/generator/climate.hpp"
#include "engine/world/generator/stages.hpp"
#include "engine/world/water_map.hpp"

// Deposits and landmarks.
namespace fh {
namespace {

constexpr int tries_to_a_feature = 600;
constexpr int most_of_a_kind = 400;
/// Land of less than this has none, and any more has at least one of each kind that suits it.
constexpr std::int64_t least_land_m2 = 4'000'000;
constexpr Fixed least_apart = 220 * metre;
constexpr Fixed near_shore = 90 * metre;
constexpr Fixed least_cliff = 9 * metre;
constexpr Fixed deepest_shallows = 12 * metre;
constexpr Fixed summit_reach = 160 * metre;
constexpr std::uint8_t open_land = 64;
constexpr std::uint8_t deep_woods = 192;
constexpr std::array<Tile, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

std::int64_t land_m2_of(const Field& field) {
    return estimate_dry_samples(field) * field.cell / metre * field.cell / metre;
}

class Placer {
public:
    Placer(Draft& draft, FeatureKind kind)
        : draft_(draft),
          field_(draft.field),
          kind_(kind),
          environs_(draft),
          waters_(field_),
          land_m2_(land_m2_of(field_)) {}

    void place(const FeatureRule& rule) {
        if (rule.per_1000_km2 == 0 || land_m2_ < least_land_m2) return;
        const auto wanted = static_cast<int>(std::clamp<std::int64_t>(
            land_m2_ / 1000 * rule.per_1000_km2 / 1'000'000, 1, most_of_a_kind));
        // Those of a kind keep apart, so that every part of the land has some.
        const auto own_apart = static_cast<Fixed>(integer_sqrt(land_m2_ / wanted) / 4 * metre);
        Random random = draft_.random(rule.name);
        for (int placed = 0, tries = 0;
             placed < wanted && tries < (wanted + 8) * tries_to_a_feature; ++tries) {
            Tile sample{random.between(0, field_.width - 2), 0};
            sample.z = random.between(0, field_.height - 2);
            if (rule.situation == Situation::Summit) sample = climbed_from(sample);
            if (!is_situated(rule, sample) || !suits(rule, sample) ||
                !has_room(rule, sample, own_apart))
                continue;
            field_.features.push_back({kind_, rule.name, Tile::under(point_of(sample)),
                                       rule.radius_m, random.between(0, 359)});
            if (rule.cover) lay_cover(sample, rule.radius_m * metre, *rule.cover);
            ++placed;
        }
    }

private:
    [[nodiscard]] Point point_of(Tile sample) const {
        return {sample.x * field_.cell, sample.z * field_.cell};
    }
    [[nodiscard]] Fixed height_of(Tile sample) const {
        return field_.height_at(sample.x, sample.z);
    }

    /// Of the eight samples about this far away.
    [[nodiscard]] Span heights_round(Tile sample, Fixed distance) const {
        const int steps = std::max(distance / field_.cell, 1);
        Span heights{greatest_height, -greatest_height};
        for (const Tile way : compass) {
            const Fixed height = height_of(sample + Tile{way.x * steps, way.z * steps});
            heights = {std::min(heights.low, height), std::max(heights.high, height)};
        }
        return heights;
    }

    [[nodiscard]] Tile climbed_from(Tile sample) const {
        while (height_of(sample) > 0) {
            const Tile way =
                std::ranges::max(compass, {}, [&](Tile step) { return height_of(sample + step); });
            if (height_of(sample + way) <= height_of(sample)) break;
            sample = sample + way;
        }
        return sample;
    }

    [[nodiscard]] bool is_situated(const FeatureRule& rule, Tile sample) const {
        const Fixed height = height_of(sample);
        const Fixed radius = rule.radius_m * metre;
        if (rule.situation == Situation::Shallows) {
            return height <= 0 && height > -deepest_shallows &&
                   heights_round(sample, radius).high <= 0 &&
                   heights_round(sample, radius + near_shore).high > least_cliff;
        }
        if (height <= 0 || heights_round(sample, radius).low <= 0) return false;
        const std::uint8_t woods = field_.woods[field_.index(sample.x, sample.z)];
        switch (rule.situation) {
            case Situation::Summit:
                return heights_round(sample, summit_reach).high < height - least_cliff / 2;
            case Situation::Shore:
                return heights_round(sample, radius + near_shore).low <= 0;
            case Situation::Woods:
                return woods >= deep_woods;
            case Situation::Open:
                return woods <= open_land;
            default:
                return true;
        }
    }

    [[nodiscard]] bool suits(const FeatureRule& rule, Tile sample) const {
        return std::ranges::equal(rule.habitat, environs_.at(sample.x, sample.z), &Span::contains);
    }

    [[nodiscard]] bool has_room(const FeatureRule& rule, Tile sample, Fixed own_apart) const {
        const Point point = point_of(sample);
        const TileRect area =
            TileRect::spanning(Tile::under(point), Tile::under(point)).grown(rule.radius_m);
        bool is_taken = area != area.clipped_to(field_.bounds());
        const int reach = rule.radius_m * metre / field_.cell + 1;
        for (const Tile way : compass)
            is_taken |=
                waters_.lake_level(sample.x + way.x * reach, sample.z + way.z * reach).has_value();
        waters_.for_each_reach(area, [&](const RiverReach&) { is_taken = true; });
        return !is_taken && !waters_.lake_level(sample.x, sample.z) &&
               std::ranges::none_of(field_.features, [&](const Feature& other) {
                   const Fixed apart =
                       length_of(other.tile.x * metre - point.x, other.tile.z * metre - point.z);
                   return apart < least_apart || (apart < own_apart && other.name == rule.name);
               });
    }

    void lay_cover(Tile middle, Fixed radius, BiomeId cover) {
        const TileRect samples =
            TileRect::spanning(middle, middle).grown(radius * 3 / 2 / field_.cell + 1);
        samples.for_each([&](Tile sample) {
            const Point out = point_of(sample - middle);
            const Fixed frayed =
                radius + part_of(radius / 4, value_noise(sample.x, sample.z, 1, field_.seed));
            const Fixed away = length_of(out.x, out.z);
            const std::size_t index = field_.index(sample.x, sample.z);
            if (away <= frayed) field_.biomes[index] = cover;
            if (away <= frayed + field_.cell / 2) field_.woods[index] = open_land;
        });
    }

    const Draft& draft_;
    Field& field_;
    FeatureKind kind_;
    Environs environs_;
    WaterMap waters_;
    std::int64_t land_m2_;
};

}  // namespace

void place_deposits(Draft& draft) {
    Placer placer(draft, FeatureKind::Deposit);
    for (const FeatureRule& rule : draft.rules.deposits) placer.place(rule);
}

void place_landmarks(Draft& draft) {
    Placer placer(draft, FeatureKind::Landmark);
    for (const FeatureRule& rule : draft.rules.landmarks) placer.place(rule);
}

}  // namespace fh
