#include "engine/render/sky/sunny_hours.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/jobs.hpp"
#include "engine/render/sky/daylight.hpp"

namespace fh::render {
namespace {

/// Closer together near the horizon, where shadows change fastest. In all of them the sun is more
/// east or west than south, so one sweep along x serves.
constexpr std::array courses{0.975F, 0.945F, 0.91F, 0.87F, 0.82F, 0.76F, 0.68F, 0.58F, 0.46F};
constexpr float highest_course = 0.3F;
/// Ground that a shadow only grazes is lit.
constexpr float slack_m = 2;

/// North to south within a column, so that a sweep reads whole runs.
struct Heights {
    int columns = 0;
    int rows = 0;
    float texel_m = 0;
    std::vector<float> metres;
};

Heights sample_heights(const Field& field, int side) {
    const Tile size = field.bounds().end;
    const double texel_m = static_cast<double>(std::max(size.x, size.z)) / side;
    const auto texels = [&](int length_m) {
        return std::clamp(static_cast<int>(std::ceil(length_m / texel_m)), 1, side);
    };
    Heights heights{texels(size.x), texels(size.z), static_cast<float>(texel_m)};
    heights.metres.resize(static_cast<std::size_t>(heights.columns) * heights.rows);
    parallel_for(heights.rows, [&](int row) {
        for (int column = 0; column < heights.columns; ++column) {
            const Point point{to_fixed((column + 0.5) * texel_m), to_fixed((row + 0.5) * texel_m)};
            heights.metres[column * heights.rows + row] =
                static_cast<float>(to_metres(std::max(ground_at(field, point), 0)));
        }
    });
    return heights;
}

/// Carries the top of the shadow from column to column, away from the sun.
class Sweep {
public:
    Sweep(const Heights& heights, float course) : top_m_(heights.rows + 2 * margin) {
        const glm::vec3 to_sun = to_sun_at(course);
        const float rows_per_column = to_sun.z / std::abs(to_sun.x);
        whole_rows_ = static_cast<int>(std::floor(rows_per_column));
        part_row_ = rows_per_column - std::floor(rows_per_column);
        drop_m_ = heights.texel_m * to_sun.y / std::abs(to_sun.x);
    }

    /// Gives how far each place of the next column stands above the shadow.
    void advance(const float* ground_m, std::vector<float>& clearance_m) {
        const float* sunward = top_m_.data() + margin + whole_rows_;
        const std::size_t rows = clearance_m.size();
        for (std::size_t row = 0; row < rows; ++row) {
            const float top = sunward[row] + (sunward[row + 1] - sunward[row]) * part_row_;
            clearance_m[row] = ground_m[row] + slack_m - (top - drop_m_);
        }
        for (std::size_t row = 0; row < rows; ++row)
            top_m_[margin + row] = ground_m[row] + std::max(slack_m - clearance_m[row], 0.0F);
    }

private:
    static constexpr int margin = 2;

    std::vector<float> top_m_;
    int whole_rows_;
    float part_row_;
    float drop_m_;
};

/// `half` is -1 for the morning and 1 for the evening.
void map_half_day(const Heights& heights, float half, std::uint8_t Colour::* channel,
                  Picture& picture) {
    std::vector<Sweep> sweeps;
    sweeps.reserve(courses.size());
    for (const float course : courses) sweeps.emplace_back(heights, half * course);
    std::vector<float> lower(heights.rows);
    std::vector<float> higher(heights.rows);
    std::vector<float> lit_from(heights.rows);
    for (int step = 0; step < heights.columns; ++step) {
        const int column = half > 0 ? step : heights.columns - 1 - step;
        const float* ground_m = &heights.metres[static_cast<std::size_t>(column) * heights.rows];
        std::ranges::fill(lit_from, 1.0F);
        sweeps[0].advance(ground_m, lower);
        for (std::size_t next = 1; next < courses.size(); ++next) {
            sweeps[next].advance(ground_m, higher);
            const float from = courses[next - 1];
            const float span = courses[next] - from;
            for (int row = 0; row < heights.rows; ++row) {
                if (lower[row] >= 0) continue;
                const float share = lower[row] / (lower[row] - std::max(higher[row], 0.0F));
                lit_from[row] = from + span * share;
            }
            std::swap(lower, higher);
        }
        for (int row = 0; row < heights.rows; ++row)
            picture.at(column, row).*channel =
                static_cast<std::uint8_t>(255 * lowness_of(lit_from[row]));
    }
}

}  // namespace

float lowness_of(float course) {
    return (std::abs(course) - highest_course) / (1 - highest_course);
}

Picture map_sunny_hours(const Field& field, int side) {
    const Heights heights = sample_heights(field, side);
    Picture picture = Picture::filled(side, side, no_tint);
    parallel_for(2, [&](int half) {
        map_half_day(heights, half == 0 ? -1 : 1, half == 0 ? &Colour::r : &Colour::g, picture);
    });
    return picture;
}

}  // namespace fh::render
