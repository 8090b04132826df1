#include "engine/formats/srtm.hpp"

#include <array>
#include <cctype>
#include <cmath>
#include <numbers>

namespace fh {
namespace {

constexpr std::array sides{1201, 3601};
constexpr int void_height = -32'768;
constexpr int smoothing_rounds = 12;

constexpr std::size_t bytes_of(int side) {
    return std::size_t{2} * side * side;
}

/// Grows the land into each void from its rim, then smooths out the creases where it meets itself.
void fill_voids(SrtmTile& tile) {
    std::vector<float>& heights = tile.heights_m;
    const auto for_each_neighbour = [side = tile.side](int sample, auto visit) {
        if (sample % side > 0) visit(sample - 1);
        if (sample % side < side - 1) visit(sample + 1);
        if (sample >= side) visit(sample - side);
        if (sample < side * (side - 1)) visit(sample + side);
    };
    const auto mean_round = [&](int sample) {
        float sum = 0;
        int known = 0;
        for_each_neighbour(sample, [&](int neighbour) {
            if (heights[neighbour] == void_height) return;
            sum += heights[neighbour];
            ++known;
        });
        return known > 0 ? sum / known : void_height;
    };

    std::vector<int> queue;
    std::vector<bool> queued(heights.size());
    const auto reach = [&](int sample) {
        if (heights[sample] != void_height || queued[sample] || mean_round(sample) == void_height)
            return;
        queued[sample] = true;
        queue.push_back(sample);
    };
    for (int sample = 0; sample < std::ssize(heights); ++sample) reach(sample);
    for (std::size_t next = 0; next != queue.size();) {
        const int sample = queue[next++];
        heights[sample] = mean_round(sample);
        for_each_neighbour(sample, reach);
    }
    std::ranges::sort(queue);
    for (int round = 0; round < smoothing_rounds; ++round) {
        for (const int sample : queue) heights[sample] = mean_round(sample);
    }
}

}  // namespace

Result<SrtmTile> read_srtm(const Path& path) {
    FH_LET(bytes, read_file(path, bytes_of(sides.back()) + 1));
    const auto* const side = std::ranges::find(sides, bytes.size(), bytes_of);
    if (side == sides.end()) {
        return fail(ErrorCode::Damaged,
                    "cannot read '{}': it is cut short or is no SRTM tile, which has {} bytes "
                    "(1201 samples a side) or {} (3601)",
                    path.string(), bytes_of(sides[0]), bytes_of(sides[1]));
    }
    SrtmTile tile{*side, std::vector<float>(bytes.size() / 2)};
    for (std::size_t i = 0; i < tile.heights_m.size(); ++i)
        tile.heights_m[i] = static_cast<std::int16_t>(bytes[2 * i] << 8 | bytes[2 * i + 1]);
    fill_voids(tile);
    if (tile.heights_m[0] == void_height)
        return fail(ErrorCode::Invalid, "cannot read '{}': every sample of it is a void",
                    path.string());
    return tile;
}

std::optional<int> latitude_in_name(const Path& path) {
    // Digits become '0' and letters lower case, which leaves four patterns to look for.
    const std::string name = path.filename().string();
    std::string shape = name;
    for (char& mark : shape) {
        const auto byte = static_cast<unsigned char>(mark);
        mark = std::isdigit(byte) != 0 ? '0' : static_cast<char>(std::tolower(byte));
    }
    for (const std::string_view pattern : {"n00e000", "n00w000", "s00e000", "s00w000"}) {
        const std::size_t at = shape.find(pattern);
        if (at == std::string::npos) continue;
        const int degrees = 10 * (name[at + 1] - '0') + name[at + 2] - '0';
        const int latitude = pattern[0] == 'n' ? degrees : -degrees;
        if (latitude >= -90 && latitude < 90) return latitude;
    }
    return std::nullopt;
}

double degree_width_m(int latitude) {
    return metres_per_degree * std::cos((latitude + 0.5) * std::numbers::pi / 180);
}

}  // namespace fh
