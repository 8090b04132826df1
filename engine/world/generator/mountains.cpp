#include <cstdlib>

#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

/// Of so many chains, the longest is kept.
constexpr int chain_choices = 14;
constexpr int sharpest_bend = percent(5);
constexpr std::size_t least_peaks = 2;
constexpr int strokes_to_a_peak = 4;

constexpr int plain_uplift = noise_one / 330;
constexpr int hill_uplift = percent(4);
constexpr int table_uplift = percent(4);
constexpr int headland_uplift = percent(3);
constexpr int foothill_uplift = percent(9);
/// In a pass the land rises no faster than this many times the plain.
constexpr int pass_steepness = 9;

class ChainWalker {
public:
    explicit ChainWalker(const Draft& draft)
        : draft_(draft), rules_(draft.recipe.mountains), random_(draft.random("mountains")) {}

    /// It is short, or has no peaks at all, if there is little room.
    [[nodiscard]] Chain next() {
        std::vector<Stamp> longest;
        const int length = random_.between(rules_.length.low, rules_.length.high);
        for (int choice = 0; choice < chain_choices * (longest.size() < least_peaks ? 20 : 1);
             ++choice) {
            std::vector<Stamp> peaks = walk(length / rules_.peak_spacing + 1);
            if (peaks.size() > longest.size()) longest = std::move(peaks);
        }
        Chain chain{std::move(longest)};
        raise(chain);
        return chain;
    }

private:
    [[nodiscard]] bool has_room(Spot spot) const {
        const auto is_near = [&](const Stamp& peak) {
            return spot.distance_to(peak.at) < rules_.spacing;
        };
        return spot.value_in(draft_.inland) > rules_.brush_radius / 5 &&
               std::ranges::none_of(draft_.chains, [&](const Chain& other) {
                   return std::ranges::any_of(other.peaks, is_near);
               });
    }

    [[nodiscard]] std::vector<Stamp> walk(int most_peaks) {
        Stamp peak{.at = Spot::by_chance(random_, 0)};
        peak.heading = random_.between(0, noise_one);
        int bend = 0;
        std::vector<Stamp> peaks;
        while (std::ssize(peaks) < most_peaks && has_room(peak.at)) {
            peaks.push_back(peak);
            bend = bend / 2 + random_.between(-sharpest_bend, sharpest_bend);
            peak.heading += bend;
            peak.at = peak.at.towards(
                peak.heading,
                part_of(rules_.peak_spacing, random_.between(percent(80), percent(120))));
        }
        return peaks;
    }

    /// Gives the peaks their sizes, and adds the spurs and the passes.
    void raise(Chain& chain) {
        const int count = static_cast<int>(chain.peaks.size());
        const int stature =
            draft_.chains.empty() ? noise_one : random_.between(percent(80), noise_one);
        const int first_pass = std::min(rules_.peaks_to_a_pass, (count + 1) / 2);
        for (int index = 0; index < count; ++index) {
            Stamp& peak = chain.peaks[index];
            const int from_end = std::min(index, count - 1 - index);
            const int bulk =
                part_of(stature, percent(78) + part_of(percent(22), ramp(from_end, 0, 2)));
            peak.radius = part_of(rules_.brush_radius,
                                  part_of(bulk, random_.between(percent(85), percent(115))));
            peak.strength = part_of(bulk, random_.between(percent(70), percent(108)));
            if (random_.chance(rules_.spur_percent)) {
                const int aside = random_.between(percent(16), percent(34));
                const int heading = peak.heading + (random_.chance(50) ? aside : -aside);
                chain.spurs.push_back({peak.at.towards(heading, peak.radius * 2 / 5), peak.radius,
                                       part_of(peak.strength, percent(80)), heading, percent(48)});
            }
            if (index < first_pass || (index - first_pass) % rules_.peaks_to_a_pass != 0) continue;
            const Spot before = chain.peaks[index - 1].at;
            chain.passes.push_back({.at = {(before.x + peak.at.x) / 2, (before.z + peak.at.z) / 2},
                                    .radius = rules_.brush_radius * 2,
                                    .heading = peak.heading + noise_one / 4,
                                    .narrowness = percent(9)});
        }
    }

    const Draft& draft_;
    const MountainRules& rules_;
    Random random_;
};

/// What the chains' stamps leave, each from 0 to noise_one.
struct Relief {
    Grid foothills;
    Grid body;
    Grid knots;
    Grid passes;
};

Relief relief_of(const std::vector<Chain>& chains) {
    const Grid blank = chart_grid(sketch_columns, [](Spot) { return 0; });
    Relief relief{blank, blank, blank, blank};
    const auto press = [](Stamp stamp, int size, int strength, Grid& grid) {
        stamp.radius = std::max(part_of(stamp.radius, size), 1);
        stamp.press(grid, [&](int& value, int nearness) {
            value = std::max(value, part_of(strength, ramp(nearness, 0, noise_one)));
        });
    };
    for (const Chain& chain : chains) {
        for (std::size_t index = 0; index < chain.peaks.size(); ++index) {
            const Stamp& peak = chain.peaks[index];
            press(peak, percent(165), noise_one, relief.foothills);
            press(peak, percent(66), peak.strength, relief.knots);
            const Stamp& next = chain.peaks[std::min(index + 1, chain.peaks.size() - 1)];
            for (int stroke = 0; stroke < strokes_to_a_peak; ++stroke) {
                const auto between = [&](int from, int to) {
                    return from + (to - from) * stroke / strokes_to_a_peak;
                };
                press({{between(peak.at.x, next.at.x), between(peak.at.z, next.at.z)},
                       between(peak.radius, next.radius)},
                      noise_one, noise_one, relief.body);
            }
        }
        for (const Stamp& spur : chain.spurs) {
            press(spur, noise_one, percent(92), relief.body);
            press(spur, percent(75), spur.strength, relief.knots);
        }
        for (const Stamp& pass : chain.passes) press(pass, noise_one, noise_one, relief.passes);
    }
    return relief;
}

}  // namespace

void stamp_mountains(Draft& draft) {
    const Recipe& recipe = draft.recipe;
    ChainWalker walker(draft);
    for (int count = 0; count < recipe.mountains.chains; ++count) {
        if (Chain chain = walker.next(); chain.peaks.size() >= least_peaks)
            draft.chains.push_back(std::move(chain));
    }

    const Relief relief = relief_of(draft.chains);
    const int brush = recipe.mountains.brush_radius;
    const Fractal east = draft.noise("fold east", brush, 3, 50);
    const Fractal south = draft.noise("fold south", brush, 3, 50);
    const Fractal glens = draft.noise("glens", brush, 2, 35);
    const int lowland_uplift = percent(recipe.erosion.lowland_uplift);
    const int retreat = recipe.coasts.cliff_retreat;
    draft.uplift = chart_grid(sketch_columns, [&](Spot spot) {
        const int inland = spot.value_in(draft.inland);
        if (inland < -retreat - 4 * sketch_step) return 0;
        const Spot folded{spot.x + part_of(brush / 3, east.at(spot.x, spot.z)),
                          spot.z + part_of(brush / 3, south.at(spot.x, spot.z))};
        const int foothills = folded.value_in(relief.foothills);
        const int headland =
            part_of(spot.value_in(draft.hardness), ramp(inland, 3 * retreat + 1, 0));
        const int lowland = plain_uplift + part_of(hill_uplift, spot.value_in(draft.hills)) +
                            part_of(table_uplift, spot.value_in(draft.tables)) +
                            part_of(headland_uplift, headland) +
                            part_of(foothill_uplift, part_of(foothills, foothills));

        const int body = folded.value_in(relief.body);
        const int range = part_of(body, body);
        const int knot = folded.value_in(relief.knots);
        const int peaks =
            part_of(part_of(range, percent(30) + range), percent(14) + 2 * part_of(knot, knot));
        // Glens cut into it along seams of softer rock, and leave ridges between them.
        const int seam = ramp(std::abs(glens.at(spot.x, spot.z)), percent(22), percent(2));
        const int ridges = part_of(peaks, noise_one - part_of(percent(80), seam));
        const int uplift = part_of(lowland, lowland_uplift) +
                           part_of(percent(recipe.erosion.range_uplift), ridges);

        const int in_pass =
            std::min(uplift, part_of(pass_steepness * plain_uplift, lowland_uplift));
        const int open = ramp(folded.value_in(relief.passes), percent(55), percent(5));
        return in_pass + part_of(uplift - in_pass, part_of(open, open));
    });
}

}  // namespace fh
