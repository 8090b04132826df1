#include "engine/world/generator/course.hpp"
#include "engine/world/generator/lakes.hpp"
#include "engine/world/generator/ponds.hpp"
#include "engine/world/generator/stages.hpp"

namespace fh {
namespace {

using Course = std::vector<RiverPoint>;

/// On a coarse field, a spring needs this many blocks whatever their area.
constexpr std::int64_t least_spring_blocks = 320;
/// On a small land, a spring needs no more than a share of it.
constexpr int springs_to_a_land = 40;
constexpr int least_spring_hectares = 5;
constexpr std::size_t least_stream_blocks = 6;
constexpr Fixed least_step = 12 * metre;
constexpr Fixed spring_half_width = metre;
constexpr int spring_blocks = 5;
/// A river is half as wide again where it meets the sea, from this height down.
constexpr Fixed estuary_level = 2 * metre;

constexpr Fixed least_freeboard = 5 * metre / 8;
constexpr Fixed least_depth = metre / 3;
constexpr int depth_of_half_width = percent(10);
constexpr Fixed ford_depth = metre / 2;
constexpr Fixed least_valley = 9 * metre;
/// A bank is at least this many times as wide as it is high.
constexpr int valley_per_cut = 3;
constexpr int easing_rounds = 4;

/// Draws each river up from its mouth, so that it is there for its tributaries to join.
class Tracer {
public:
    Tracer(Field& field, const WaterRules& rules)
        : field_(field),
          rules_(rules),
          watershed_(field),
          lake_levels_(fill_lakes(field, watershed_, rules)),
          step_(std::max(watershed_.block_side() / 6, least_step)),
          main_feeder_(lake_levels_.size(), -1),
          river_of_(lake_levels_.size(), -1) {}

    void trace_all() {
        const auto blocks_in = [side =
                                    std::int64_t{watershed_.block_side()}](std::int64_t hectares) {
            return hectares * 10'000 * metre * metre / (side * side);
        };
        const std::int64_t spring =
            std::max({std::min(blocks_in(rules_.spring_hectares),
                               std::ssize(watershed_.order) / springs_to_a_land),
                      blocks_in(least_spring_hectares), least_spring_blocks});
        std::vector<int> running;
        for (const int block : watershed_.order) {
            if (watershed_.catchments[block] < spring) continue;
            int& feeder = main_feeder_[watershed_.downstream[block]];
            if (feeder < 0 || watershed_.catchments[block] > watershed_.catchments[feeder])
                feeder = block;
            if (lake_levels_[block] == 0) running.push_back(block);
        }
        for (const int block : running) {
            if (river_of_[block] < 0) trace(block);
        }
    }

private:
    void trace(int last) {
        std::vector<int> blocks{last};
        while (main_feeder_[blocks.back()] >= 0 && lake_levels_[blocks.back()] == 0)
            blocks.push_back(main_feeder_[blocks.back()]);
        std::ranges::reverse(blocks);
        const Fixed source_lake = lake_levels_[blocks.front()];
        for (const int block : blocks) river_of_[block] = static_cast<int>(field_.rivers.size());

        Course through;
        for (const int block : blocks) {
            const int grown = source_lake > 0
                                  ? noise_one
                                  : ramp(static_cast<int>(through.size()), 0, spring_blocks);
            through.push_back(
                {.at = watershed_.lowest_point(block),
                 .half_width =
                     spring_half_width + part_of(half_width_at(block) - spring_half_width, grown)});
        }
        const RiverPoint mouth = mouth_of(last, through.back());
        through.push_back(mouth);
        // It keeps its number, since a shorter stream may yet look for it.
        Course& course = field_.rivers.emplace_back().course;
        if (source_lake == 0 && blocks.size() < least_stream_blocks && !has_feeders(blocks)) return;
        course = wind_course(field_, std::move(through), step_);
        set_levels(course, source_lake, mouth.level);
        set_channel(course);
    }

    /// Whether another river may run into these blocks.
    [[nodiscard]] bool has_feeders(const std::vector<int>& blocks) const {
        const std::uint32_t spring = watershed_.catchments[blocks.front()];
        return watershed_.catchments[blocks.back()] > spring + spring / 2;
    }

    [[nodiscard]] Fixed half_width_at(int block) const {
        const std::int64_t root_of_area =
            integer_sqrt(watershed_.catchments[block]) * watershed_.block_side();
        auto half = static_cast<Fixed>(root_of_area * rules_.width_at_one_km2 / (2000 * metre));
        half += part_of(half / 2, ramp(watershed_.spill[block], estuary_level, 0));
        return std::clamp(half, spring_half_width, widest_river / 2);
    }

    /// Where the river whose last block this is runs into other water, and that water's level.
    [[nodiscard]] RiverPoint mouth_of(int last, const RiverPoint& before) const {
        const int into = watershed_.downstream[last];
        RiverPoint mouth{.at = watershed_.lowest_point(into),
                         .level = lake_levels_[into],
                         .half_width = before.half_width};
        if (mouth.level > 0 || river_of_[into] < 0 || field_.rivers[river_of_[into]].course.empty())
            return mouth;
        const RiverPoint nearest = std::ranges::min(
            field_.rivers[river_of_[into]].course, {}, [&](const RiverPoint& point) {
                return length_of(point.at.x - before.at.x, point.at.z - before.at.z);
            });
        mouth.at = nearest.at;
        mouth.level = nearest.level;
        return mouth;
    }

    /// The water lies just under the lowest ground that it has yet crossed.
    void set_levels(Course& course, Fixed source_lake, Fixed mouth_level) const {
        Fixed level = source_lake > 0 ? source_lake : greatest_height;
        for (RiverPoint& point : course) {
            const Fixed under_ground =
                ground_at(field_, point.at) - least_freeboard - point.half_width / 16;
            level = std::min(level,
                             std::max(under_ground, lake_levels_[watershed_.block_at(point.at)]));
            point.level = std::max(level, mouth_level);
        }
        if (!is_on_edge(course.back().at)) course.back().level = mouth_level;
        for (int round = 0; round < easing_rounds; ++round) {
            for (std::size_t i = course.size() - 1; i-- > 1;)
                course[i].level =
                    std::min(course[i].level, (course[i - 1].level + course[i + 1].level) / 2);
        }
    }

    [[nodiscard]] bool is_on_edge(Point point) const {
        return !field_.bounds().grown(-1).contains(Tile::under(point));
    }

    void set_channel(Course& course) const {
        // A ford is long enough for a whole cell of the field to lie across it.
        const int ford_spacing = std::max(rules_.ford_spacing, 40 * field_.cell) / step_;
        const Fixed least_ford = 3 * field_.cell + 2 * step_;
        for (int i = 0; i < std::ssize(course); ++i) {
            RiverPoint& point = course[i];
            const bool is_ford =
                (i + ford_spacing / 2) % ford_spacing * step_ < least_ford + 3 * point.half_width;
            point.depth = least_depth + part_of(point.half_width, depth_of_half_width);
            if (is_ford) point.depth = std::min(point.depth, ford_depth);
            const Fixed cut = std::abs(ground_at(field_, point.at) - point.level);
            point.valley = std::min(
                std::max(least_valley + point.half_width / 2, valley_per_cut * cut), widest_valley);
        }
        // Where the nearest piece of a river changes, a sudden change of valley would leave a step.
        const Fixed narrowing = step_ / 4;
        for (std::size_t i = 1; i < course.size(); ++i)
            course[i].valley = std::max(course[i].valley, course[i - 1].valley - narrowing);
        for (std::size_t i = course.size() - 1; i-- > 0;)
            course[i].valley = std::max(course[i].valley, course[i + 1].valley - narrowing);
    }

    Field& field_;
    const WaterRules& rules_;
    Watershed watershed_;
    std::vector<Fixed> lake_levels_;
    Fixed step_;
    std::vector<int> main_feeder_;  // Of each block: the one that brings it the most water.
    std::vector<int> river_of_;
};

}  // namespace

void water_land(Draft& draft) {
    Field& field = draft.field;
    Tracer(field, draft.recipe.waters).trace_all();
    std::erase_if(field.rivers, [](const River& river) { return river.course.empty(); });
    dig_ponds(field, draft.recipe.waters.ponds);
}

}  // namespace fh
