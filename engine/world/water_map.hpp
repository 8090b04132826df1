#pragma once

#include <optional>
#include <span>

#include "engine/core/function_ref.hpp"
#include "engine/world/field.hpp"

namespace fh {

/// A river's edge strays by up to this from its line.
constexpr Fixed ragged_bank = 3 * metre / 2;

/// A straight piece of a river.
struct RiverReach {
    RiverPoint from;
    RiverPoint to;
    Fixed length = 0;
    int east = 0;  ///< The way it runs, with a length of noise_one.
    int south = 0;

    [[nodiscard]] constexpr bool is_fordable() const {
        return std::max(from.depth, to.depth) <= wading_depth;
    }
};

/// A place as its nearest river has it.
struct Riverside {
    const RiverReach* reach = nullptr;
    RiverPoint middle;  ///< The nearest point of the river's line.
    Fixed inland = 0;   ///< From the water's edge; negative in the water.
};

/// Finds the rivers and lakes of a field by place. Any thread may ask.
class WaterMap {
public:
    WaterMap() = default;
    /// Expects can_map().
    explicit WaterMap(const Field& field);

    /// Whether the field's rivers and lakes lie on it, and keep their limits.
    [[nodiscard]] static bool can_map(const Field& field);

    /// Nothing outside every river's valley.
    [[nodiscard]] std::optional<Riverside> river_near(Point point) const;
    /// Those whose valleys may touch the area. A reach may come more than once.
    void for_each_reach(TileRect area, FunctionRef<void(const RiverReach&)> visit) const;
    /// Of the lake that has the cell south-east of this sample.
    [[nodiscard]] std::optional<Fixed> lake_level(int column, int row) const;

private:
    /// A list for each square of a grid, all in one array.
    template <class Item>
    struct Squares {
        int across = 0;
        int down = 0;
        std::vector<std::uint32_t> firsts;
        std::vector<Item> items;

        /// `each(add)` calls `add(x, z, item)`, alike both times that it is called.
        template <class Each>
        void fill(int columns, int rows, Each each);
        [[nodiscard]] std::span<const Item> at(int x, int z) const;
    };

    struct Flooded {
        std::uint64_t cells = 0;
        Fixed level = 0;
    };

    [[nodiscard]] TileRect squares_over(TileRect area) const;

    std::vector<RiverReach> reaches_;
    int square_bits_ = 0;  // A square of near_ is 2^this metres a side.
    Squares<std::uint32_t> near_;
    Squares<Flooded> flooded_;
};

}  // namespace fh
