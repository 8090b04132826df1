#include "engine/formats/elevation/mending.hpp"

#include <cmath>
#include <numeric>

#include "engine/core/jobs.hpp"
#include "engine/world/generator/sea_bed.hpp"
#include "engine/world/land.hpp"

namespace fh {
namespace {

constexpr int smoothing_rounds = 12;
constexpr int most_terraces = 1024;
/// The wide blurs reach across broad terraces, and the narrow ones round off the creases left.
constexpr std::array blur_radii{12, 6, 3, 1, 1};
constexpr int rows_a_job = 128;
/// A bed that is made up is no deeper than this share of the land's height.
constexpr int height_to_bed = 25;

template <class Visit>
void for_each_neighbour(const Elevation& grid, int sample, Visit visit) {
    const int column = sample % grid.width;
    if (column > 0) visit(sample - 1);
    if (column < grid.width - 1) visit(sample + 1);
    if (sample >= grid.width) visit(sample - grid.width);
    if (sample < grid.width * (grid.height - 1)) visit(sample + grid.width);
}

/// 0 if they are not all whole, or take too many steps to show as terraces.
int terrace_step(const std::vector<float>& values) {
    const auto [lowest, highest] = std::ranges::minmax(values);
    int step = 0;
    for (const float value : values) {
        const float above = value - lowest;
        if (above > 65'535 || above != static_cast<float>(static_cast<int>(above))) return 0;
        if (step == 1 || (step > 0 && static_cast<int>(above) % step == 0)) continue;
        step = std::gcd(step, static_cast<int>(above));
        if (step > 0 && highest - lowest > static_cast<float>(step * most_terraces)) return 0;
    }
    return step;
}

/// Calls `put(sample, mean)` with the mean of the square round each sample. Beyond the edge the
/// nearest sample counts. The sums are of doubles, so that they run without drifting.
template <class Put>
void blur(const Elevation& from, int radius, Put put) {
    const int side = 2 * radius + 1;
    const double share = 1.0 / (side * side);
    const auto row_at = [&](int row) {
        return &from.values[std::size_t(std::clamp(row, 0, from.height - 1)) * from.width];
    };
    parallel_for((from.height + rows_a_job - 1) / rows_a_job, [&](int job) {
        const int first = job * rows_a_job;
        std::vector<double> columns(from.width);
        const auto column_at = [&](int x) { return columns[std::clamp(x, 0, from.width - 1)]; };
        for (int row = first - radius - 1; row < first + radius; ++row)
            std::transform(columns.begin(), columns.end(), row_at(row), columns.begin(),
                           std::plus());
        for (int row = first; row < std::min(first + rows_a_job, from.height); ++row) {
            const float* entering = row_at(row + radius);
            const float* leaving = row_at(row - radius - 1);
            for (int x = 0; x < from.width; ++x) columns[x] += double{entering[x]} - leaving[x];
            double sum = 0;
            for (int x = -radius - 1; x < radius; ++x) sum += column_at(x);
            for (int x = 0; x < from.width; ++x) {
                sum += column_at(x + radius) - column_at(x - radius - 1);
                put(std::size_t(row) * from.width + x, static_cast<float>(sum * share));
            }
        }
    });
}

}  // namespace

bool flood_open_voids(Elevation& elevation, float sea, float leeway) {
    std::vector<float>& values = elevation.values;
    std::vector<bool> seen(values.size());
    std::vector<int> patch;
    bool flooded = false;
    const auto flood_from = [&](int start) {
        if (!std::isnan(values[start]) || seen[start]) return;
        seen[start] = true;
        patch = {start};
        std::int64_t low_over_high = 0;
        for (std::size_t next = 0; next != patch.size();) {
            for_each_neighbour(elevation, patch[next++], [&](int neighbour) {
                if (!std::isnan(values[neighbour])) {
                    low_over_high += std::abs(values[neighbour] - sea) <= leeway ? 1 : -1;
                } else if (!seen[neighbour]) {
                    seen[neighbour] = true;
                    patch.push_back(neighbour);
                }
            });
        }
        if (low_over_high <= 0) return;
        for (const int sample : patch) values[sample] = sea;
        flooded = true;
    };
    for (int column = 0; column < elevation.width; ++column) {
        for (const int row : {0, elevation.height - 1}) flood_from(row * elevation.width + column);
    }
    for (int row = 0; row < elevation.height; ++row) {
        for (const int column : {0, elevation.width - 1})
            flood_from(row * elevation.width + column);
    }
    return flooded;
}

void fill_voids(Elevation& elevation) {
    std::vector<float>& values = elevation.values;
    const auto mean_round = [&](int sample) {
        float sum = 0;
        int known = 0;
        for_each_neighbour(elevation, sample, [&](int neighbour) {
            if (std::isnan(values[neighbour])) return;
            sum += values[neighbour];
            ++known;
        });
        return known > 0 ? sum / known : NAN;
    };

    std::vector<int> queue;
    std::vector<bool> queued(values.size());
    const auto reach = [&](int sample) {
        if (!std::isnan(values[sample]) || queued[sample] || std::isnan(mean_round(sample))) return;
        queued[sample] = true;
        queue.push_back(sample);
    };
    for (int sample = 0; sample < std::ssize(values); ++sample) reach(sample);
    for (std::size_t next = 0; next != queue.size();) {
        const int sample = queue[next++];
        values[sample] = mean_round(sample);
        for_each_neighbour(elevation, sample, reach);
    }
    // This smooths out the creases where the land has met itself.
    std::ranges::sort(queue);
    for (int round = 0; round < smoothing_rounds; ++round) {
        for (const int sample : queue) values[sample] = mean_round(sample);
    }
}

void slope_terraces(Elevation& elevation, float sea) {
    const float half_step = static_cast<float>(terrace_step(elevation.values)) / 2;
    if (half_step == 0) return;
    const std::vector<float> stored = elevation.values;
    std::vector<float> next(stored.size());
    for (const int radius : blur_radii) {
        blur(elevation, radius, [&](std::size_t sample, float mean) {
            const float value = stored[sample];
            const float leeway = std::min(half_step, std::abs(value - sea) / 2);
            next[sample] = std::clamp(mean, value - leeway, value + leeway);
        });
        elevation.values.swap(next);
    }
}

void give_bed(Field& field, Fixed deepest) {
    if (std::ranges::count(field.heights, 0) == 0) return;
    const std::vector<Fixed> surveyed = field.heights;
    const std::int64_t depth =
        std::min(std::max(std::ranges::max(surveyed) / height_to_bed, 2 * metre), deepest);
    shelve_sea(field);
    for (std::size_t i = 0; i < surveyed.size(); ++i) {
        Fixed& height = field.heights[i];
        height =
            surveyed[i] != 0 ? surveyed[i] : static_cast<Fixed>(height * depth / -outer_sea_bed);
    }
}

}  // namespace fh
