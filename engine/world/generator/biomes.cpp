#include <bit>

#include "engine/world/generator/climate.hpp"
#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

constexpr Fixed noise_spacing = 48 * metre;
/// Added to the woodland noise, whose positive part is wooded.
constexpr int wooded_slopes = percent(30);
constexpr int copse_woods = percent(80);
constexpr int windswept_shore = -percent(25);
/// Trees thin out between these altitudes.
constexpr Span tree_line{53, 105};

/// Finds the last rule that fits, with one lookup for each factor.
class BiomeChooser {
public:
    explicit BiomeChooser(const std::vector<BiomeRule>& rules) : rules_(rules) {
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            for (std::size_t factor = 0; factor < fitting_.size(); ++factor) {
                const Span span = rules[rule].habitat[factor];
                for (int value = span.low; value <= span.high; ++value)
                    fitting_[factor][value] |= std::uint64_t{1} << rule;
            }
        }
    }

    /// The first rule, if none fits.
    [[nodiscard]] const BiomeRule& choose(const Conditions& conditions) const {
        std::uint64_t fits = ~std::uint64_t{0};
        for (std::size_t factor = 0; factor < fitting_.size(); ++factor)
            fits &= fitting_[factor][conditions[factor]];
        return rules_[std::bit_width(fits | 1) - 1];
    }

private:
    const std::vector<BiomeRule>& rules_;
    std::array<std::array<std::uint64_t, greatest_factor + 1>, factor_names.size()> fitting_{};
};

}  // namespace

void lay_biomes(Draft& draft) {
    Field& field = draft.field;
    const Environs environs(draft);
    const BiomeChooser chooser(draft.rules.biomes);
    const NoiseLayer woodland(field, draft.noise("woodland", 2600, 6, 76), noise_spacing);
    const NoiseLayer copses(field, draft.noise("copses", 330, 2, 50), noise_spacing);
    // A tile takes its biome from any corner of its cell, so the shallows need one too.
    const Fixed shallows = -std::max(field.cell, 8 * metre) / 4;
    parallel_for(field.height, [&](int row) {
        for (int column = 0; column < field.width; ++column) {
            const std::size_t i = std::size_t(row) * field.width + column;
            const Fixed height = field.heights[i];
            field.biomes[i] = draft.rules.biomes.front().biome;
            field.woods[i] = 0;
            if (height < shallows) continue;

            const Conditions here = environs.at(column, row);
            const BiomeRule& rule = chooser.choose(here);
            field.biomes[i] = rule.biome;
            if (height <= 0) continue;
            // Copses stand in open country, and the same noise leaves clearings in the forests.
            const int copse = copses.at(column, row);
            const int woods =
                percent(rule.woods) + woodland.at(column, row) +
                part_of(copse_woods, ramp(copse, percent(24), percent(52)) -
                                         ramp(copse, -percent(26), -percent(54))) +
                part_of(wooded_slopes, ramp(factor_of(here, Factor::Slope), 6, 32)) +
                part_of(windswept_shore, ramp(height, 6 * metre, 0)) -
                2 * ramp(factor_of(here, Factor::Altitude), tree_line.low, tree_line.high);
            // Most samples are one extreme or the other, which costs a save almost nothing.
            field.woods[i] = static_cast<std::uint8_t>(std::clamp(128 + woods / 4, 64, 192) & ~7);
        }
    });
}

}  // namespace fh
