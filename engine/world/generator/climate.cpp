#include "engine/world/generator/climate.hpp"

#include <cstdlib>

#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

constexpr int most_columns = 500;
/// Nothing grows near water this deep, so no noise is worked out there.
constexpr Fixed open_sea = -25 * metre;
constexpr Fixed coarsest_unstretched = 24 * metre;
/// A range's lee reaches this share of the way across the world.
constexpr int lee_reach = percent(30);
constexpr int river_rain = percent(20);
/// The lie of the land moves the snow line by no more than this.
constexpr int most_exposure = percent(14);
/// The snow line is this much higher in the warmest place than in the coldest.
constexpr int snow_line_by_warmth = percent(56);

/// Spreads the values on land evenly over the span, keeping their order.
Grid spread(const Grid& raw, const Grid& heights, Span span) {
    std::vector<int> on_land;
    for (std::size_t i = 0; i < raw.values.size(); i += 7) {
        if (heights.values[i] > 0) on_land.push_back(raw.values[i]);
    }
    std::ranges::sort(on_land);
    const auto count = std::max<std::int64_t>(std::ssize(on_land), 1);
    return Grid::of(raw.width, raw.height, [&](int x, int z) {
        const std::int64_t below =
            std::ranges::lower_bound(on_land, raw.at(x, z)) - on_land.begin();
        return percent(span.low) + static_cast<int>(percent(span.high - span.low) * below / count);
    });
}

/// How dry the west wind has become: from crossing land, and more from crossing mountains.
Grid dryness_of(const Grid& heights, Fixed highest) {
    Grid dryness = heights;
    const int longest = std::max(heights.width, heights.height);
    const int fading = std::max(part_of(longest, lee_reach), 1);
    // The air mixes sideways as it goes, so that a lee spreads and fades.
    Grid crests{1, heights.height, std::vector<int>(heights.height)};
    Grid parching = crests;
    const auto mixed = [](const Grid& air, int z) {
        return (air.at(0, z - 2) + air.at(0, z) + air.at(0, z + 2)) / 3;
    };
    for (int x = 0; x < heights.width; ++x) {
        const Grid crests_before = crests;
        const Grid parching_before = parching;
        for (int z = 0; z < heights.height; ++z) {
            const auto height =
                static_cast<int>(std::int64_t{heights.at(x, z)} * noise_one / highest);
            const int crest = mixed(crests_before, z);
            const int parched = mixed(parching_before, z);
            crests.values[z] = std::max(crest - crest / fading, height);
            parching.values[z] = height > 0 ? parched + noise_one / longest : parched * 9 / 10;
            dryness.values[z * heights.width + x] =
                2 * (crests.values[z] - height) - height + parched / 2;
        }
    }
    return blurred(std::move(dryness), 5);
}

/// Greatest along wide rivers and round lakes.
Grid dampness_of(const Field& field, const Grid& heights, int stride) {
    Grid damp{heights.width, heights.height, std::vector<int>(heights.values.size())};
    const auto wet = [&](int column, int row, int share) {
        int& value =
            damp.values[(row + stride / 2) / stride * damp.width + (column + stride / 2) / stride];
        value = std::max(value, share);
    };
    for (const River& river : field.rivers) {
        for (const RiverPoint& point : river.course)
            wet(point.at.x / field.cell, point.at.z / field.cell,
                2 * ramp(point.half_width, -3 * metre, 8 * metre));
    }
    for (const Lake& lake : field.lakes) {
        for (const LakePatch& patch : lake.patches)
            wet(patch.x << lake_patch_bits, patch.z << lake_patch_bits, noise_one);
    }
    return blurred(std::move(damp), 1);
}

}  // namespace

NoiseLayer::NoiseLayer(const Field& field, const Fractal& noise, Fixed spacing) {
    const Fixed cell = std::min(field.cell, coarsest_unstretched);
    const int stride = std::max(spacing / cell, 2);
    grid_ = Grid::of(field.width / stride + 2, field.height / stride + 2, [&](int x, int z) {
        const auto metres = [&](int step) {
            return static_cast<int>(std::int64_t{step} * stride * cell / metre);
        };
        return field.height_at(x * stride, z * stride) < open_sea ? 0
                                                                  : noise.at(metres(x), metres(z));
    });
    step_ = (1 << 24) / stride;
}

void find_climate(Draft& draft) {
    const Field& field = draft.field;
    const ClimateRules& rules = draft.recipe.climate;
    Climate& climate = draft.climate;
    climate.stride = (std::max(field.width, field.height) + most_columns - 1) / most_columns;
    const Grid heights = Grid::of(
        field.width / climate.stride + 2, field.height / climate.stride + 2, [&](int x, int z) {
            return std::max(field.height_at(x * climate.stride, z * climate.stride), 0);
        });
    const Fixed highest = std::ranges::max(heights.values);
    climate.snow_line = std::clamp(part_of(highest, percent(rules.snow_line_of_peak)),
                                   rules.snow_line_m.low * metre, rules.snow_line_m.high * metre);

    const int longest = std::max(heights.width, heights.height);
    const auto noisy = [&](std::string_view name, int strength, auto value_at) {
        const Fractal noise = draft.noise(name, chart_width / 4, 6, 58);
        return Grid::of(heights.width, heights.height, [&](int x, int z) {
            return value_at(x, z) + part_of(strength, noise.at(x * chart_width / longest,
                                                               z * chart_width / longest));
        });
    };
    climate.warmth = spread(
        noisy("warmth", percent(22), [&](int /*x*/, int z) { return z * noise_one / longest; }),
        heights, rules.warmth);

    const Grid dryness = dryness_of(heights, std::max(highest, climate.snow_line));
    const Grid rain =
        spread(noisy("rain", percent(70),
                     [&](int x, int z) {
                         const Spot spot{x * chart_width / longest, z * chart_width / longest};
                         return -dryness.at(x, z) -
                                (draft.tables.values.empty() ? 0 : spot.value_in(draft.tables) / 3);
                     }),
               heights, rules.rain);
    const Grid damp = dampness_of(field, heights, climate.stride);
    climate.rain = Grid::of(rain.width, rain.height, [&](int x, int z) {
        return rain.at(x, z) +
               part_of(noise_one - rain.at(x, z), part_of(river_rain, damp.at(x, z)));
    });
}

Environs::Environs(const Draft& draft)
    : field_(draft.field),
      climate_(draft.climate),
      step_((1 << 24) / climate_.stride),
      waver_(field_, draft.noise("waver", 800, 4, 78), 64 * metre) {}

Conditions Environs::at(int column, int row) const {
    const auto slope_of = [&](Fixed rise) {
        const Fixed run = 2 * field_.cell;
        return static_cast<int>(std::int64_t{std::clamp(rise, -3 * run, 3 * run)} * noise_one /
                                run);
    };
    const auto height_by = [&](int east, int south) {
        return field_.height_at(column + east, row + south);
    };
    const Fixed height = height_by(0, 0);
    const int east = slope_of(height_by(1, 0) - height_by(-1, 0));
    const int south = slope_of(height_by(0, 1) - height_by(0, -1));
    const int hollow = slope_of(
        (height_by(-3, 0) + height_by(3, 0) + height_by(0, -3) + height_by(0, 3)) / 4 - height);

    const int x = static_cast<int>(column * step_ >> 16);
    const int z = static_cast<int>(row * step_ >> 16);
    const int waver = waver_.at(column, row);
    // Slopes that face north are colder, and hollows damper, so that borders follow the land. On a
    // cliff that would give each rib another biome's rock.
    const int slope = length_of(east, south);
    const int gentleness = ramp(slope, percent(60), percent(25));
    const int warmth = climate_.warmth.between(x, z);
    const int rain = climate_.rain.between(x, z) +
                     part_of(gentleness, waver / 12 + std::clamp(hollow, -percent(7), percent(7)));
    const Fixed snow_line = part_of(
        climate_.snow_line, noise_one + part_of(warmth - noise_one / 2, snow_line_by_warmth));
    int altitude = static_cast<int>(std::int64_t{std::max(height, 0)} * noise_one / snow_line);
    // Snow lies lower on the slopes that face north, and reaches down the gullies.
    const int exposure = std::clamp(south / 10 + hollow / 3, -most_exposure, most_exposure);
    altitude += part_of(waver / 6 + exposure, std::min(2 * altitude, noise_one));

    const auto in_percent = [](int share, int most) {
        return std::clamp(part_of(100, share), 0, most);
    };
    return {in_percent(warmth - part_of(gentleness, waver / 16 + std::clamp(south / 6, -percent(4),
                                                                            percent(4))),
                       100),
            in_percent(rain, 100), in_percent(altitude, greatest_factor),
            in_percent(slope, greatest_factor), std::clamp(height / metre, 0, greatest_factor)};
}

}  // namespace fh
