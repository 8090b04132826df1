#include "engine/world/generator/ponds.hpp"

#include "engine/world/generator/draft.hpp"
#include "engine/world/generator/lakes.hpp"
#include "engine/world/water_map.hpp"

namespace fh {
namespace {

constexpr int tries_to_a_pond = 40;
/// In samples: the furthest that a pond's water, and its surroundings, lie from its middle.
constexpr int greatest_radius = 3;
constexpr int surroundings = greatest_radius + 2;
constexpr Fixed lowest_ground = 4 * metre;
constexpr int most_relief_of_cell = percent(42);
constexpr Fixed freeboard = 3 * metre / 8;
constexpr Fixed depth = 3 * metre;

bool has_room(const Field& field, const WaterMap& waters, TileRect samples) {
    Fixed low = greatest_height;
    Fixed high = 0;
    bool is_wet = false;
    samples.for_each([&](Tile sample) {
        low = std::min(low, field.height_at(sample.x, sample.z));
        high = std::max(high, field.height_at(sample.x, sample.z));
        is_wet |= waters.lake_level(sample.x, sample.z).has_value();
    });
    if (is_wet || low < lowest_ground || high - low > part_of(field.cell, most_relief_of_cell))
        return false;
    const auto tile_of = [&](Tile sample) {
        return Tile::under({sample.x * field.cell, sample.z * field.cell});
    };
    waters.for_each_reach({tile_of(samples.begin), tile_of(samples.end)},
                          [&](const RiverReach&) { is_wet = true; });
    return !is_wet;
}

void dig_pond(Field& field, Tile middle, Random& random) {
    const int radius = random.between(percent(160), greatest_radius * percent(85));
    const auto salt = static_cast<std::uint32_t>(random.next());
    // From 1 in the middle to 0 at the shore, and on to -1.
    // It is two pools that have run together, since a round one would look built.
    const Spot apart = Spot{}.towards(static_cast<int>(salt % noise_one), radius * 11 / 20);
    const auto inward = [&](Tile sample) {
        const Spot out{(sample.x - middle.x) * noise_one, (sample.z - middle.z) * noise_one};
        const int away =
            std::min(out.distance_to(apart) * 4 / 3, out.distance_to({-apart.x, -apart.z}) * 7 / 4);
        const int lobe = value_noise(sample.x, sample.z, 0, salt) / 4;
        return std::max(noise_one - part_of(away * noise_one / radius, noise_one + lobe),
                        -noise_one);
    };
    const TileRect samples = TileRect::spanning(middle, middle).grown(greatest_radius);
    Fixed level = greatest_height;
    samples.grown(1).for_each([&](Tile sample) {
        level = std::min(level, field.height_at(sample.x, sample.z) - freeboard);
    });
    std::vector<Tile> wet;
    samples.for_each([&](Tile sample) {
        Fixed& height = field.heights[field.index(sample.x, sample.z)];
        height = std::min(height, level - part_of(depth, inward(sample)));
        if (height <= level) wet.push_back(sample);
    });
    field.lakes.push_back(lake_over(field, level, wet));
}

}  // namespace

void dig_ponds(Field& field, int count) {
    if (count == 0) return;
    const WaterMap waters(field);
    Random random = Random::named(field.seed, "ponds");
    std::vector<TileRect> dug;
    for (int tries = count * tries_to_a_pond; tries > 0 && std::ssize(dug) < count; --tries) {
        Tile middle{random.between(0, field.width - 1), 0};
        middle.z = random.between(0, field.height - 1);
        const TileRect samples = TileRect::spanning(middle, middle).grown(surroundings);
        if (field.height_at(middle.x, middle.z) <= 0 || !has_room(field, waters, samples) ||
            std::ranges::any_of(dug,
                                [&](const TileRect& other) { return other.overlaps(samples); }))
            continue;
        dug.push_back(samples);
        dig_pond(field, middle, random);
    }
}

}  // namespace fh
