#include "engine/formats/heightmap.hpp"

#include <cctype>
#include <cmath>

#include "engine/core/jobs.hpp"
#include "engine/core/random.hpp"
#include "engine/formats/png.hpp"
#include "engine/formats/srtm.hpp"
#include "engine/world/generator/cover.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

constexpr double usual_cell_m = 16;
/// Without a range, a picture's relief is this share of its longer side, within these bounds.
constexpr double relief_of_side = 0.12;
constexpr double least_relief_m = 20;
constexpr double greatest_relief_m = 3000;
/// A bed that is made up is no deeper than this share of the land's height.
constexpr int height_to_bed = 25;

std::string importing(const Path& path) {
    return fmt::format("cannot import '{}'", path.string());
}

Result<> check_cell(double cell_m) {
    if (cell_m >= to_metres(smallest_cell) && cell_m <= widest_world_m) return {};
    return fail(ErrorCode::Invalid, "a cell should be from {} to {} m, not {}",
                to_metres(smallest_cell), widest_world_m, cell_m);
}

Result<Field> level_field(double width, double height, double cell_m) {
    FH_TRY(check_cell(cell_m));
    const Fixed cell = to_fixed(cell_m);
    const double longest = std::max(width, height);
    if (longest > most_samples_a_side) {
        return fail(ErrorCode::TooLarge, "it would have {}x{} samples, and the limit is {} a side",
                    width, height, most_samples_a_side);
    }
    if ((longest - 1) * to_metres(cell) > widest_world_m) {
        return fail(ErrorCode::TooLarge, "it would be {:.0f} km across, and the limit is {} km",
                    (longest - 1) * cell_m / 1000, widest_world_m / 1000);
    }
    if ((std::min(width, height) - 1) * to_metres(cell) < 1) {
        return fail(ErrorCode::Invalid, "{}x{} samples, {} m apart, enclose less than a metre",
                    width, height, cell_m);
    }
    return Field::level(static_cast<int>(width), static_cast<int>(height), cell, 0);
}

Result<> check_heights(double lowest_m, double highest_m) {
    if (std::max(-lowest_m, highest_m) <= to_metres(greatest_height)) return {};
    return fail(ErrorCode::TooLarge,
                "its heights would run from {:.0f} to {:.0f} m, and the limit is {} m either side "
                "of the sea",
                lowest_m, highest_m, to_metres(greatest_height));
}

/// Gives a shelving bed to what is exactly at sea level, and keeps any real depths.
void give_bed(Field& field) {
    if (std::ranges::count(field.heights, 0) == 0) return;
    const std::vector<Fixed> surveyed = field.heights;
    const std::int64_t deepest =
        std::clamp(std::ranges::max(surveyed) / height_to_bed, 2 * metre, -outer_sea_bed);
    shelve_sea(field);
    for (std::size_t i = 0; i < surveyed.size(); ++i) {
        Fixed& height = field.heights[i];
        height =
            surveyed[i] != 0 ? surveyed[i] : static_cast<Fixed>(height * deepest / -outer_sea_bed);
    }
}

/// Catmull-Rom, kept between the two nearest samples so that no ripple runs along a coast.
template <class At>
float curve(float place, At at) {
    const int index = static_cast<int>(place);
    const float t = place - index;
    const float before = at(index - 1);
    const float from = at(index);
    const float to = at(index + 1);
    const float after = at(index + 2);
    const float cubic =
        from +
        t / 2 *
            (to - before +
             t * (2 * before - 5 * from + 4 * to - after + t * (3 * (from - to) + after - before)));
    return std::clamp(cubic, std::min(from, to), std::max(from, to));
}

Result<Field> field_of_tile(const SrtmTile& tile, std::optional<int> latitude,
                            const HeightmapOptions& options) {
    if (options.range)
        return fail(ErrorCode::Invalid, "an SRTM tile keeps its own metres, so it takes no range");
    if (!latitude && !options.cell_m) {
        return fail(ErrorCode::Invalid,
                    "an SRTM tile's name gives its latitude and so its width; rename it as in "
                    "'N43E007.hgt', or give the size of a cell");
    }
    const int steps = tile.side - 1;
    const double depth_m = latitude ? metres_per_degree : *options.cell_m * steps;
    const double width_m = latitude ? degree_width_m(*latitude) : depth_m;
    // Near the poles a tile has far more columns than it has detail.
    const double cell_m = options.cell_m.value_or(std::max(width_m, depth_m / 2) / steps);
    FH_TRY(check_cell(cell_m));
    FH_LET(field,
           level_field(std::round(width_m / cell_m) + 1, std::round(depth_m / cell_m) + 1, cell_m));
    const double sea_m = options.sea_level.value_or(0);
    const auto [lowest, highest] = std::ranges::minmax(tile.heights_m);
    FH_TRY(check_heights(lowest - sea_m, highest - sea_m));

    parallel_for(field.height, [&](int row) {
        std::vector<float> line(tile.side);
        for (int x = 0; x < tile.side; ++x)
            line[x] = curve(static_cast<double>(row) * steps / (field.height - 1),
                            [&](int z) { return tile.at(x, z); });
        for (int column = 0; column < field.width; ++column) {
            const float height_m = curve(static_cast<double>(column) * steps / (field.width - 1),
                                         [&](int x) { return line[std::clamp(x, 0, steps)]; });
            field.heights[field.index(column, row)] = to_fixed(height_m - sea_m);
        }
    });
    give_bed(field);
    return std::move(field);
}

Result<Field> field_of_picture(const GreyPicture& picture, const HeightmapOptions& options) {
    constexpr double white = 65'535;
    const double cell_m = options.cell_m.value_or(usual_cell_m);
    FH_LET(field, level_field(picture.width, picture.height, cell_m));
    const auto [darkest, lightest] = std::ranges::minmax(picture.levels);
    if (options.sea_level &&
        (*options.sea_level < 0 || *options.sea_level > picture.stored_white)) {
        return fail(ErrorCode::Invalid, "its greys run from 0 to {}, so the sea level cannot be {}",
                    picture.stored_white, *options.sea_level);
    }
    if (!options.range && darkest == lightest)
        return fail(ErrorCode::Invalid,
                    "it is all one grey; give a range to say what height that is");

    const double side_m = std::max(picture.width, picture.height) * cell_m;
    const double step_m =
        options.range ? (options.range->high_m - options.range->low_m) / white
                      : std::clamp(side_m * relief_of_side, least_relief_m, greatest_relief_m) /
                            (lightest - darkest);
    double black_m = options.range ? options.range->low_m : -darkest * step_m;
    if (options.sea_level) black_m = -*options.sea_level * white / picture.stored_white * step_m;
    FH_TRY(check_heights(black_m + darkest * step_m, black_m + lightest * step_m));
    std::ranges::transform(picture.levels, field.heights.begin(),
                           [&](std::uint16_t level) { return to_fixed(black_m + level * step_m); });
    // A range is a promise of exact heights.
    if (!options.range) give_bed(field);
    return std::move(field);
}

Result<Field> read_heights(const Path& path, const HeightmapOptions& options) {
    if (options.range && !(options.range->low_m < options.range->high_m))
        return in_context(
            importing(path),
            Result<Field>(
                fail(ErrorCode::Invalid, "a range should go from a low height to a higher one")));
    std::string ending = path.extension().string();
    for (char& letter : ending)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (ending == ".hgt") {
        FH_LET(tile, read_srtm(path));
        return in_context(importing(path), field_of_tile(tile, latitude_in_name(path), options));
    }
    Result<GreyPicture> picture = read_grey_png(path);
    if (!picture && picture.error().code == ErrorCode::Foreign)
        picture.error().message += "; a heightmap is a grey PNG or an SRTM .hgt tile";
    FH_TRY(picture);
    return in_context(importing(path), field_of_picture(*picture, options));
}

}  // namespace

Result<Field> read_heightmap(const Path& path, const HeightmapOptions& options,
                             const TerrainRules& rules) {
    FH_LET(field, read_heights(path, options));
    // The same heights grow the same woods, whatever the file is called.
    for (int row = 0; row < field.height; ++row)
        field.seed = hash_place(field.height_at(row % field.width, row), row, field.seed);
    cover_land(field, rules);
    return std::move(field);
}

}  // namespace fh
