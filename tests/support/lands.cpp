#include "tests/support/lands.hpp"

namespace fh::test {

Land shaped_land(int samples, FunctionRef<double(int x, int z)> height_m, std::uint8_t woods) {
    constexpr int cell_m = 16;
    Field field = Field::level(samples, samples, cell_m * metre, 7);
    std::ranges::fill(field.woods, woods);
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column)
            field.heights[field.index(column, row)] =
                to_fixed(height_m(column * cell_m, row * cell_m));
    }
    return {Geography::make(std::move(field), load_terrain_rules(Packs::base()).value())};
}

Land coast_and_cliffs(std::uint8_t woods) {
    const auto height_m = [](int x, int /*z*/) {
        return std::min(x - 400, 160) / 16.0 + std::max(x - 1600, 0) * 1.5;
    };
    return shaped_land(129, height_m, woods);
}

}  // namespace fh::test
