#include "engine/world/generator/erosion.hpp"

#include <array>
#include <bit>
#include <limits>

namespace fh {
namespace {

/// Slopes count noise_one to 1 in 1.
constexpr int least_slope = noise_one / 220;
constexpr int steepest_hillside = percent(70);
/// The slope under full uplift where a square of one grain drains.
constexpr int headwater_slope = 44 * noise_one;
constexpr int diagonal = 5793;  // The root of 2, in noise_one.

/// Samples less than this many bits of height apart are settled in the order they were reached.
constexpr int bucket_bits = 4;

/// For areas that rise by eighths of a doubling. Streams cut by their area to the power of 3/8,
/// but rivers by 7/8, so that a few deep valleys part a range into long spurs.
constexpr auto slope_by_area = [] {
    constexpr std::int64_t stream_step = 63'441;  // 2^(-3/64), in 16 bits.
    constexpr std::int64_t river_step = 60'751;   // 2^(-7/64)
    constexpr int first_river = 8 * 7;
    std::array<int, 8 * 40> slopes{};
    std::int64_t slope = std::int64_t{headwater_slope} << 16;
    for (int i = 0; i < static_cast<int>(slopes.size()); ++i) {
        slopes[i] = static_cast<int>(slope >> 16);
        slope = slope * (i < first_river ? stream_step : river_step) >> 16;
    }
    return slopes;
}();

int slope_of(int uplift, std::uint64_t area) {
    const int doublings = static_cast<int>(std::bit_width(area)) - 1;
    const int free = part_of(slope_by_area[8 * doublings + ((area << 3 >> doublings) & 7)], uplift);
    // Rock and soil slide before a hillside gets as steep as its small streams would leave it.
    return least_slope + static_cast<int>(std::int64_t{free} * steepest_hillside /
                                          (free + steepest_hillside * 3 / 5));
}

/// Climbs from the sea, lowest sample first, and remembers the way back down.
class Drainage {
public:
    explicit Drainage(const Grid& uplift)
        : uplift_(uplift),
          steps_{-1,
                 1,
                 -uplift.width,
                 uplift.width,
                 -uplift.width - 1,
                 -uplift.width + 1,
                 uplift.width - 1,
                 uplift.width + 1},
          downstream_(uplift.values.size()) {
        for (int i = 0; i < static_cast<int>(uplift.values.size()); ++i) {
            if (uplift.values[i] < 0) continue;
            if (std::ranges::any_of(steps_, [&](int step) { return uplift.values[i + step] < 0; }))
                coast_.push_back(i);
        }
    }

    /// `height_from(below, sample, length)` is the sample's height if it drains to a neighbour of
    /// the height `below`, and is no less than that.
    template <class HeightFrom>
    Grid climb(HeightFrom height_from) {
        Grid heights{uplift_.width, uplift_.height, uplift_.values};
        for (Fixed& height : heights.values)
            height = height < 0 ? 0 : std::numeric_limits<Fixed>::max();
        std::vector<std::uint8_t> settled(heights.values.size());
        std::fill(firsts_.begin(), firsts_.end(), -1);
        waiting_.clear();
        order_.clear();

        const auto offer = [&](int sample, int from, Fixed height) {
            if (height >= heights.values[sample] || settled[sample] != 0) return;
            heights.values[sample] = height;
            downstream_[sample] = from;
            const std::size_t bucket = height >> bucket_bits;
            if (bucket >= firsts_.size()) firsts_.resize(2 * bucket + 1, -1);
            waiting_.push_back({sample, firsts_[bucket]});
            firsts_[bucket] = static_cast<int>(waiting_.size()) - 1;
        };
        for (const int sample : coast_) offer(sample, 0, height_from(0, sample, noise_one / 2));
        // NOLINTNEXTLINE(modernize-loop-convert): offer() lengthens the list.
        for (std::size_t bucket = 0; bucket < firsts_.size(); ++bucket) {
            // Taking a bucket's list whole leaves what is added meanwhile for the next turn.
            while (firsts_[bucket] >= 0) {
                for (int next = std::exchange(firsts_[bucket], -1); next >= 0;) {
                    const int sample = waiting_[next].sample;
                    next = waiting_[next].next;
                    if (std::exchange(settled[sample], 1) != 0) continue;
                    order_.push_back(sample);
                    const Fixed below = heights.values[sample];
                    for (int way = 0; way < 8; ++way) {
                        const int above = sample + steps_[way];
                        if (heights.values[above] <= below) continue;
                        offer(above, sample,
                              height_from(below, above, way < 4 ? noise_one : diagonal));
                    }
                }
            }
        }
        return heights;
    }

    /// How many samples drain through each, by the ways of the last climb.
    [[nodiscard]] std::vector<std::uint32_t> catchments() const {
        std::vector<std::uint32_t> counts(downstream_.size(), 1);
        for (std::size_t i = order_.size(); i-- > 0;)
            counts[downstream_[order_[i]]] += counts[order_[i]];
        return counts;
    }

private:
    struct Waiting {
        int sample = 0;
        int next = -1;
    };

    const Grid& uplift_;
    std::array<int, 8> steps_;
    std::vector<int> coast_;
    std::vector<int> downstream_;
    std::vector<int> order_;
    std::vector<int> firsts_;
    std::vector<Waiting> waiting_;
};

}  // namespace

Grid erode(const Grid& uplift, const Grid& rough, Fixed cell, Fixed grain, int rounds) {
    Drainage drainage(uplift);
    Grid heights = drainage.climb([&](Fixed below, int sample, int length) {
        return std::max(rough.values[sample], below + length / 512);
    });

    const std::uint64_t side = std::max(1, cell / grain);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<std::uint32_t> catchments = drainage.catchments();
        const Grid rises = Grid::of(uplift.width, uplift.height, [&](int column, int row) {
            const int sample = row * uplift.width + column;
            if (uplift.values[sample] < 0) return 0;
            // Harder and softer rock keeps streams from running straight along the grid.
            const int hardness =
                percent(74) + static_cast<int>(hash_place(column, row, cell) % percent(52));
            const int slope = slope_of(uplift.values[sample], catchments[sample] * side * side);
            return part_of(cell, part_of(slope, hardness));
        });
        heights = drainage.climb([&](Fixed below, int sample, int length) {
            return below + 1 + part_of(rises.values[sample], length);
        });
    }
    return heights;
}

}  // namespace fh
