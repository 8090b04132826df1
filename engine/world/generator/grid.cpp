#include "engine/world/generator/grid.hpp"

namespace fh {
namespace {

/// The lattice is noise_one apart.
int gradient_noise(std::int64_t x, std::int64_t z, std::uint32_t salt) {
    const auto column = static_cast<std::int32_t>(x >> noise_bits);
    const auto row = static_cast<std::int32_t>(z >> noise_bits);
    const auto east = static_cast<int>(x & (noise_one - 1));
    const auto south = static_cast<int>(z & (noise_one - 1));
    const auto corner = [&](int right, int down) {
        const std::uint32_t bits = hash_place(column + right, row + down, salt);
        return (static_cast<std::int8_t>(bits) * (east - right * noise_one) +
                static_cast<std::int8_t>(bits >> 8) * (south - down * noise_one)) >>
               6;
    };
    const auto eased = [](int t) {
        return (((t * t) >> noise_bits) * (3 * noise_one - 2 * t)) >> noise_bits;
    };
    const auto blend = [](int from, int to, int t) {
        return from + (((to - from) * t) >> noise_bits);
    };
    const int across = eased(east);
    return blend(blend(corner(0, 0), corner(1, 0), across),
                 blend(corner(0, 1), corner(1, 1), across), eased(south));
}

}  // namespace

std::int32_t Grid::between_at_edge(int x, int z) const {
    const int column = x >> 8;
    const int row = z >> 8;
    return blend(
        {at(column, row), at(column + 1, row), at(column, row + 1), at(column + 1, row + 1)},
        x & 255, z & 255);
}

Grid blurred(Grid grid, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        grid = Grid::of(grid.width, grid.height, [&](int x, int z) {
            const auto line = [&](int row) {
                return grid.at(x - 1, row) + 2 * grid.at(x, row) + grid.at(x + 1, row);
            };
            return (line(z - 1) + 2 * line(z) + line(z + 1) + 8) >> 4;
        });
    }
    return grid;
}

Grid distances_from(int width, int height, FunctionRef<bool(std::size_t)> is_source) {
    constexpr int slanted = 7;
    constexpr int far = 1 << 20;
    const int stride = width + 2;
    Grid padded = Grid::of(stride, height + 2, [&](int x, int z) {
        const bool inside = x > 0 && z > 0 && x <= width && z <= height;
        return inside && is_source(std::size_t(z - 1) * width + x - 1) ? 0 : far;
    });
    for (const int way : {1, -1}) {
        for (int z = 0; z < height; ++z) {
            const int row = way > 0 ? z + 1 : height - z;
            int* here = &padded.values[std::size_t(row) * stride + (way > 0 ? 1 : width)];
            for (int x = 0; x < width; ++x, here += way) {
                const int* before = here - way * stride;
                *here = std::min({*here, std::min(here[-way], *before) + distance_step,
                                  std::min(before[-1], before[1]) + slanted});
            }
        }
    }
    return Grid::of(width, height, [&](int x, int z) { return padded.at(x + 1, z + 1); });
}

int quantile(std::vector<std::int32_t> values, int share) {
    const auto nth = values.begin() + part_of(std::ssize(values) - 1, share);
    std::ranges::nth_element(values, nth);
    return *nth;
}

int Fractal::at(int x, int z) const {
    // The shift keeps the lattice's zeros from lying at the same places for every salt.
    const std::uint32_t shift = hash_place(0, 0, salt);
    std::int64_t u = std::int64_t{x} * noise_one / wavelength + (shift & 0xffff);
    std::int64_t v = std::int64_t{z} * noise_one / wavelength + (shift >> 16);
    int sum = 0;
    int strength = noise_one * 3 / 4;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += part_of(gradient_noise(u, v, salt + 101 * octave), strength);
        const std::int64_t turned = (13 * u + 9 * v) >> 3;
        v = (13 * v - 9 * u) >> 3;
        u = turned;
        strength = strength * roughness_percent / 100;
    }
    return sum;
}

}  // namespace fh
