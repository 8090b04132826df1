#pragma once

#include "engine/world/field.hpp"
#include "engine/world/generator/grid.hpp"

namespace fh {

/// How water would leave a field. It is worked out for square blocks of samples, at most 1000 a
/// side, with a ring of blocks round them for the world's edge. A block is as low as its lowest
/// sample, so a narrow gorge still drains.
class Watershed {
public:
    /// Borrows the field. Its sea and its edge are the outlets.
    explicit Watershed(const Field& field);

    /// Makes outlets of these too, from the next drain().
    void add_outlets(const std::vector<int>& blocks);
    void drain();

    [[nodiscard]] bool is_outlet(int block) const { return open_.values[block] < 0; }
    [[nodiscard]] bool is_edge(int block) const;
    /// Into the field's columns and rows.
    [[nodiscard]] TileRect samples_of(int block) const;
    [[nodiscard]] int block_at(Point point) const;
    [[nodiscard]] Point lowest_point(int block) const;
    [[nodiscard]] Fixed block_side() const { return factor_ * field_.cell; }

    Grid floor;
    /// Every block but the outlets, each after the one that it drains to.
    std::vector<int> order;
    std::vector<int> downstream;
    std::vector<std::uint32_t> catchments;  ///< In blocks.
    std::vector<Fixed> spill;  ///< How high water would stand in each before it ran on.

private:
    [[nodiscard]] Tile lowest_sample(int block) const;

    const Field& field_;
    int factor_;
    Grid open_;
};

}  // namespace fh
