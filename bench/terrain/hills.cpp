// Writes the land of the race: 32 km of hills, as little-endian floats in metres, row 0 north.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <vector>

#include "bench/terrain/race.hpp"
#include "engine/core/noise.hpp"

namespace {

constexpr float lowest_m = 100;
constexpr float highest_m = 1100;
/// Octaves from 4 km down to 64 m, each as high as it is broad.
constexpr int broadest_bits = 9;
constexpr int finest_bits = 3;

std::vector<float> hills() {
    std::vector<float> heights;
    heights.reserve(std::size_t{race::samples} * race::samples);
    for (int row = 0; row < race::samples; ++row) {
        for (int column = 0; column < race::samples; ++column) {
            int sum = 0;
            for (int bits = finest_bits; bits <= broadest_bits; ++bits)
                sum += fh::value_noise(column, row, bits, bits) * (1 << bits);
            heights.push_back(static_cast<float>(sum));
        }
    }
    const auto [least, most] = std::ranges::minmax(heights);
    for (float& height : heights)
        height = lowest_m + (highest_m - lowest_m) * (height - least) / (most - least);
    return heights;
}

}  // namespace

int main(int count, char** words) {
    if (count != 2) {
        std::cerr << "usage: bench_hills FILE.r32\n";
        return 2;
    }
    const std::vector<float> heights = hills();
    std::ofstream file(words[1], std::ios::binary);
    file.write(reinterpret_cast<const char*>(heights.data()),
               static_cast<std::streamsize>(heights.size() * sizeof(float)));
    if (file.flush()) return 0;
    std::cerr << "bench_hills: cannot write '" << words[1] << "'\n";
    return 2;
}
