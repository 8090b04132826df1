#include "engine/formats/elevation/scaling.hpp"

#include <cmath>

#include "engine/core/jobs.hpp"
#include "engine/core/words.hpp"
#include "engine/formats/elevation/mending.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

constexpr double usual_cell_m = 16;
/// Without a range, a picture's relief is this share of its longer side, within these bounds.
constexpr double relief_of_side = 0.12;
constexpr double least_relief_m = 20;
constexpr double greatest_relief_m = 3000;
/// It is lowered until no more than this share of its slopes are steeper than 45 degrees.
constexpr double share_of_cliffs = 0.02;
/// Floats that span less than this are shares of some height, not metres.
constexpr double least_span_of_metres = 10;
/// Files mark voids with this and below without saying so, and no land or sea floor comes near it.
constexpr float void_mark = -32'767;
/// A bed keeps the shape of land whose relief is made up only if it is shallow beside that.
constexpr double bed_of_relief = 0.02;
constexpr float shore_leeway_m = 5;
/// Where a survey stops at the shore, the sea is taken for a shelf.
constexpr Fixed unsurveyed_depth = 40 * metre;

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
    // What rounds to the limit is within it.
    if (std::max(-lowest_m, highest_m) < to_metres(greatest_height) + to_metres(1) / 4) return {};
    return fail(ErrorCode::TooLarge,
                "its heights would run from {:.0f} to {:.0f} m, and the limit is {} m either side "
                "of the sea",
                lowest_m, highest_m, to_metres(greatest_height));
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

/// A field of the size on the ground that the file has or is given, with square cells.
Result<Field> ground_for(const Elevation& elevation, const HeightmapOptions& options,
                         std::vector<std::string>& remarks) {
    if (!elevation.spacing || std::min(elevation.width, elevation.height) < 2)
        return level_field(elevation.width, elevation.height,
                           options.cell_m.value_or(usual_cell_m));
    auto [east_m, south_m] = *elevation.spacing;
    const double longest_m =
        std::max(east_m * (elevation.width - 1), south_m * (elevation.height - 1));
    // A little within the limit, which rounding the cells must not cross.
    if (const double shrink = 0.99 * widest_world_m / longest_m;
        longest_m > 0.99 * widest_world_m && !elevation.is_exact) {
        east_m *= shrink;
        south_m *= shrink;
        remarks.push_back(
            fmt::format("It is {:.0f} km across and the limit is {}, so distances were divided by "
                        "{:.3g}. Heights were not.",
                        longest_m / 1000, widest_world_m / 1000, 1 / shrink));
    }
    const double width_m = east_m * (elevation.width - 1);
    const double depth_m = south_m * (elevation.height - 1);
    // Near the poles a tile has far more columns than it has detail.
    const double cell_m = options.cell_m.value_or(std::max(
        {std::min(east_m, south_m), std::max(east_m, south_m) / 2, to_metres(smallest_cell),
         std::max(width_m, depth_m) / (most_samples_a_side - 1)}));
    FH_TRY(check_cell(cell_m));
    return level_field(std::round(width_m / cell_m) + 1, std::round(depth_m / cell_m) + 1, cell_m);
}

/// Metres are `value * step_m + zero_m`.
struct Gauge {
    double step_m = 1;
    double zero_m = 0;
    bool is_made_up = false;

    [[nodiscard]] double metres(double value) const { return value * step_m + zero_m; }
    [[nodiscard]] float sea() const { return static_cast<float>(-zero_m / step_m); }
};

bool is_in_metres(const Elevation& elevation, Interval held) {
    if (elevation.is_exact) return true;
    const bool is_shares =
        !elevation.levels && held.low >= 0 && held.high <= 1 && elevation.scale == 1;
    if (elevation.in_metres) return !is_shares;
    return !elevation.levels && held.length() >= least_span_of_metres &&
           std::max(-held.low, held.high) <= to_metres(greatest_height);
}

/// The difference between neighbours that all but the cliffs stay within; level ground is left out.
double steep_step(const Elevation& elevation) {
    constexpr int rows_tried = 256;
    std::vector<float> steps;
    for (int row = 0; row < elevation.height; row += elevation.height / rows_tried + 1) {
        for (int column = 0; column < elevation.width; ++column) {
            const float here = elevation.at(column, row);
            const float step = std::hypot(elevation.at(column + 1, row) - here,
                                          elevation.at(column, row + 1) - here);
            if (step > 0) steps.push_back(step);
        }
    }
    if (steps.empty()) return 0;
    const auto steep =
        steps.begin() + static_cast<std::ptrdiff_t>((1 - share_of_cliffs) * steps.size());
    std::ranges::nth_element(steps, steep);
    return *steep;
}

double relief_for(const Elevation& elevation, Interval held, double cell_m) {
    const double by_size_m = std::max(elevation.width, elevation.height) * cell_m * relief_of_side;
    const double step = steep_step(elevation);
    const double by_slope_m = step > 0 ? held.length() * cell_m / step : by_size_m;
    return std::clamp(std::min(by_size_m, by_slope_m), least_relief_m, greatest_relief_m);
}

Result<Gauge> gauge_for(const Elevation& elevation, Interval held, double cell_m,
                        const HeightmapOptions& options) {
    const bool fits_shares = held.low >= 0 && held.high <= 1;
    const Interval format = elevation.levels.value_or(fits_shares ? Interval{0, 1} : held);
    const double sea = options.sea_level.value_or(format.low) / elevation.stored_per_value;
    if (elevation.levels && !elevation.in_metres && (sea < format.low || sea > format.high)) {
        return fail(ErrorCode::Invalid,
                    "its greys run from {} to {}, so the sea level cannot be {}", format.low,
                    format.high * elevation.stored_per_value, *options.sea_level);
    }
    Gauge gauge;
    if (options.range && format.length() > 0) {
        gauge.step_m = options.range->length() / format.length();
        gauge.zero_m = options.range->low - format.low * gauge.step_m;
    } else if (is_in_metres(elevation, held)) {
        gauge = {elevation.scale, elevation.offset};
    } else if (held.length() == 0) {
        return fail(ErrorCode::Invalid,
                    "it is all one grey; give a range to say what height that is");
    } else {
        gauge.step_m = relief_for(elevation, held, cell_m) / held.length();
        // Values on both sides of 0 say where the sea is.
        gauge.zero_m = held.low < 0 && held.high > 0 ? 0 : -held.low * gauge.step_m;
        gauge.is_made_up = true;
    }
    if (options.sea_level) gauge.zero_m = -sea * gauge.step_m;
    if (!std::isnormal(gauge.step_m) || !std::isfinite(gauge.zero_m))
        return fail(ErrorCode::Invalid, "its scale of {} metres a step makes no sense",
                    gauge.step_m);
    const std::array ends{gauge.metres(held.low), gauge.metres(held.high)};
    FH_TRY(check_heights(std::ranges::min(ends), std::ranges::max(ends)));
    return gauge;
}

struct Survey {
    Interval held{INFINITY, -INFINITY};
    std::int64_t voids = 0;
};

/// Every void is then NaN.
Survey survey_values(Elevation& elevation) {
    const float lowest_meant = elevation.in_metres || !elevation.levels ? void_mark : -INFINITY;
    Survey survey;
    for (float& value : elevation.values) {
        if (std::isfinite(value) && value > lowest_meant) {
            survey.held = {std::min<double>(survey.held.low, value),
                           std::max<double>(survey.held.high, value)};
        } else {
            value = NAN;
            ++survey.voids;
        }
    }
    return survey;
}

void pour(const Elevation& from, const Gauge& gauge, Field& field) {
    const bool resampled = from.width != field.width || from.height != field.height;
    parallel_for(field.height, [&](int row) {
        std::vector<float> line(from.width);
        const double south = static_cast<double>(row) * (from.height - 1) / (field.height - 1);
        for (int x = 0; x < from.width; ++x)
            line[x] =
                resampled ? curve(south, [&](int z) { return from.at(x, z); }) : from.at(x, row);
        const auto in_line = [&](int x) { return line[std::clamp(x, 0, from.width - 1)]; };
        for (int column = 0; column < field.width; ++column) {
            const double east = static_cast<double>(column) * (from.width - 1) / (field.width - 1);
            field.heights[field.index(column, row)] =
                to_fixed(gauge.metres(resampled ? curve(east, in_line) : line[column]));
        }
    });
}

}  // namespace

Result<Field> field_of(Elevation elevation, const HeightmapOptions& options,
                       std::vector<std::string>& remarks) {
    FH_LET(field, ground_for(elevation, options, remarks));
    const auto [held, voids] = survey_values(elevation);
    if (voids == std::ssize(elevation.values))
        return fail(ErrorCode::Invalid, "every sample of it is a void");
    FH_LET(gauge, gauge_for(elevation, held, to_metres(field.cell), options));
    if (gauge.is_made_up) {
        remarks.push_back(
            fmt::format("It does not say how high it is, so it was given a relief of {:.0f} m; "
                        "--range sets that.",
                        held.length() * gauge.step_m));
    }

    bool flooded = false;
    if (voids > 0) {
        flooded = flood_open_voids(elevation, gauge.sea(),
                                   static_cast<float>(shore_leeway_m / std::abs(gauge.step_m)));
        fill_voids(elevation);
        remarks.push_back(fmt::format("Filled {}{}.", counted(voids, "void sample"),
                                      flooded ? ", as sea where they meet the shore" : ""));
    }
    if (gauge.is_made_up) slope_terraces(elevation, gauge.sea());
    pour(elevation, gauge, field);
    // A range is a promise of exact heights, and floats that go below the sea have a bed already.
    const bool has_bed = !elevation.in_metres && !elevation.levels && held.low < gauge.sea();
    Fixed deepest = flooded ? unsurveyed_depth : -outer_sea_bed;
    if (gauge.is_made_up)
        deepest = std::min(deepest, to_fixed(bed_of_relief * held.length() * gauge.step_m));
    if (!options.range && !elevation.is_exact && !has_bed) give_bed(field, deepest);
    return std::move(field);
}

}  // namespace fh
