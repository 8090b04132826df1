#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/store/fields.hpp"

namespace fh::game {

/// An index into Rules::items.
using ItemId = std::uint8_t;

constexpr int most_items = 32;
/// Of one item in one place.
constexpr int most_goods = 1'000'000;

/// How many there are of each item.
struct Goods {
    std::array<int, most_items> counts{};

    [[nodiscard]] constexpr int& operator[](ItemId item) { return counts[item]; }
    [[nodiscard]] constexpr int operator[](ItemId item) const { return counts[item]; }
    [[nodiscard]] constexpr bool empty() const { return *this == Goods{}; }

    constexpr Goods& operator+=(const Goods& other) {
        for (int item = 0; item < most_items; ++item) counts[item] += other.counts[item];
        return *this;
    }
    /// What is left after taking away `other`; never below zero.
    [[nodiscard]] constexpr Goods beyond(const Goods& other) const {
        Goods left;
        for (int item = 0; item < most_items; ++item)
            left.counts[item] = std::max(counts[item] - other.counts[item], 0);
        return left;
    }

    /// Calls `visit(item, count)` for each item of which there is any.
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int item = 0; item < most_items; ++item) {
            if (counts[item] != 0) visit(static_cast<ItemId>(item), counts[item]);
        }
    }

    friend constexpr bool operator==(const Goods&, const Goods&) = default;
    static constexpr auto fields() { return std::tuple{field("counts", &Goods::counts)}; }
};

/// Some of one item. A count of 0 is nothing, whatever the item.
struct Load {
    ItemId item = 0;
    int count = 0;

    explicit constexpr operator bool() const { return count > 0; }
    friend constexpr bool operator==(const Load&, const Load&) = default;
    static constexpr auto fields() {
        return std::tuple{field("item", &Load::item), field("count", &Load::count)};
    }
};

}  // namespace fh::game
