#pragma once

#include <array>
#include <limits>
#include <span>
#include <utility>

#include "engine/core/fixed.hpp"
#include "engine/world/generator/grid.hpp"

namespace fh {

/// Climbs from the outlets of a grid, lowest sample first, and remembers the way back down.
class Drainage {
public:
    /// Borrows `ground`, whose negative samples are the outlets. The whole border is one.
    explicit Drainage(const Grid& ground);

    /// `height_from(below, sample, length)` is the sample's height if it drains to a neighbour of
    /// the height `below`, and is no less than that. Outlets are at 0, and a step along the grid
    /// has the length noise_one.
    template <class HeightFrom>
    Grid climb(HeightFrom height_from) {
        Grid heights = begin_climb();
        std::vector<std::uint8_t> settled(heights.values.size());
        const auto offer = [&](int sample, int from, Fixed height) {
            if (height >= heights.values[sample] || settled[sample] != 0) return;
            heights.values[sample] = height;
            downstream_[sample] = from;
            const std::size_t bucket = height >> bucket_bits;
            if (bucket >= firsts_.size()) firsts_.resize(2 * bucket + 1, -1);
            waiting_.push_back({sample, firsts_[bucket]});
            firsts_[bucket] = static_cast<int>(waiting_.size()) - 1;
        };
        for (const auto [sample, outlet] : coast_)
            offer(sample, outlet, height_from(0, sample, noise_one / 2));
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

    // These are of the last climb.

    /// Every sample but the outlets, each after the one that it drains to.
    [[nodiscard]] std::span<const int> order() const { return order_; }
    [[nodiscard]] std::span<const int> downstream() const { return downstream_; }
    /// How many samples drain through each.
    [[nodiscard]] std::vector<std::uint32_t> catchments() const;

private:
    static constexpr int diagonal = 5793;  // The root of 2, in noise_one.
    /// Samples less than this many bits of height apart are settled in the order they were reached.
    static constexpr int bucket_bits = 4;

    struct Shore {
        int sample = 0;
        int outlet = 0;
    };
    struct Waiting {
        int sample = 0;
        int next = -1;
    };

    [[nodiscard]] Grid begin_climb();

    const Grid& ground_;
    std::array<int, 8> steps_;
    std::vector<Shore> coast_;
    std::vector<int> downstream_;
    std::vector<int> order_;
    std::vector<int> firsts_;
    std::vector<Waiting> waiting_;
};

}  // namespace fh
