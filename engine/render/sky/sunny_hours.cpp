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
constexpr std::array courses{0.985F, 0.94F, 0.88F, 0.8F, 0.7F, 0.58F, 0.44F};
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
    /// Between one course of the sun and the next higher one.
    Sweep(const Heights& heights, float course, float next_course)
        : course_(std::abs(course)),
          span_(std::abs(next_course) - course_),
          drop_m_(drop_at(heights, course)),
          steeper_m_(drop_at(heights, next_course) - drop_m_),
          last_(heights.rows + 2 * margin),
          next_(last_) {
        const glm::vec3 to_sun = to_sun_at(course);
        const float rows_per_column = to_sun.z / std::abs(to_sun.x);
        whole_rows_ = static_cast<int>(std::floor(rows_per_column));
        part_row_ = rows_per_column - std::floor(rows_per_column);
    }

    /// Where the next column is in shadow, sets the course at which the sun will have cleared it.
    void advance(const float* ground_m, std::vector<float>& lit_from) {
        const Shadow* sunward = last_.data() + margin + whole_rows_;
        for (std::size_t row = 0; row < lit_from.size(); ++row) {
            const Shadow north = sunward[row];
            const Shadow south = sunward[row + 1];
            const float top_m = north.top_m + (south.top_m - north.top_m) * part_row_ - drop_m_;
            const float columns = north.columns + (south.columns - north.columns) * part_row_ + 1;
            const float depth_m = top_m - ground_m[row];
            next_[margin + row] = depth_m > 0 ? Shadow{top_m, columns} : Shadow{ground_m[row], 0};
            if (depth_m <= slack_m) continue;
            lit_from[row] =
                course_ + span_ * std::min((depth_m - slack_m) / (columns * steeper_m_), 1.0F);
        }
        std::swap(last_, next_);
    }

private:
    static constexpr int margin = 2;

    struct Shadow {
        float top_m = 0;
        float columns = 0;  // From what casts it.
    };

    /// How far a ray falls from one column to the next.
    static float drop_at(const Heights& heights, float course) {
        const glm::vec3 to_sun = to_sun_at(course);
        return heights.texel_m * to_sun.y / std::abs(to_sun.x);
    }

    float course_;
    float span_;
    float drop_m_;
    float steeper_m_;
    int whole_rows_ = 0;
    float part_row_ = 0;
    std::vector<Shadow> last_;
    std::vector<Shadow> next_;
};

/// `half` is -1 for the morning and 1 for the evening.
void map_half_day(const Heights& heights, float half, std::uint8_t Colour::* channel,
                  Picture& picture) {
    std::vector<Sweep> sweeps;
    sweeps.reserve(courses.size());
    for (std::size_t next = 1; next < courses.size(); ++next)
        sweeps.emplace_back(heights, half * courses[next - 1], half * courses[next]);
    std::vector<float> lit_from(heights.rows);
    for (int step = 0; step < heights.columns; ++step) {
        const int column = half > 0 ? step : heights.columns - 1 - step;
        const float* ground_m = &heights.metres[static_cast<std::size_t>(column) * heights.rows];
        std::ranges::fill(lit_from, 1.0F);
        for (Sweep& sweep : sweeps) sweep.advance(ground_m, lit_from);
        for (int row = 0; row < heights.rows; ++row) {
            picture.at(column, row).*channel =
                static_cast<std::uint8_t>(255 * lowness_of(lit_from[row]));
        }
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
