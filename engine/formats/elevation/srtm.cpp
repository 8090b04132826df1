#include "engine/formats/elevation/srtm.hpp"

#include <array>
#include <cctype>
#include <cmath>
#include <numbers>

namespace fh {
namespace {

constexpr std::array sides{1201, 3601};
constexpr int void_height = -32'768;

constexpr std::size_t bytes_of(int side) {
    return std::size_t{2} * side * side;
}

}  // namespace

Result<Elevation> read_srtm(const Path& path) {
    FH_LET(bytes, read_file(path, bytes_of(sides.back()) + 1));
    const auto* const side = std::ranges::find(sides, bytes.size(), bytes_of);
    if (side == sides.end()) {
        return fail(ErrorCode::Damaged,
                    "it is cut short or is no SRTM tile, which has {} bytes (1201 samples a side) "
                    "or {} (3601)",
                    bytes_of(sides[0]), bytes_of(sides[1]));
    }
    Elevation tile{*side, *side, std::vector<float>(bytes.size() / 2)};
    tile.in_metres = true;
    for (std::size_t i = 0; i < tile.values.size(); ++i) {
        const auto height = static_cast<std::int16_t>(bytes[2 * i] << 8 | bytes[2 * i + 1]);
        tile.values[i] = height == void_height ? NAN : static_cast<float>(height);
    }
    if (const std::optional<int> latitude = latitude_in_name(path)) {
        const double step_m = metres_per_degree / (*side - 1);
        tile.spacing = {step_m * std::cos((*latitude + 0.5) * std::numbers::pi / 180), step_m};
    }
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

}  // namespace fh
