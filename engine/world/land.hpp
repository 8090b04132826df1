#pragma once

#include <array>
#include <memory>
#include <optional>

#include "engine/world/edits.hpp"
#include "engine/world/geography.hpp"

namespace fh {

/// The ground as it is now. Cheap to copy; a snapshot holds one that no longer changes.
struct Land {
    std::shared_ptr<const Geography> geography;
    Edits edits;

    [[nodiscard]] const Field& field() const { return geography->field(); }
    [[nodiscard]] const TerrainRules& rules() const { return geography->rules(); }
    [[nodiscard]] TileRect bounds() const { return field().bounds(); }
};

/// The height of everything beyond the world's edge.
constexpr Fixed outer_sea_bed = -60 * metre;

/// Wild plants stand one to a plot at most.
constexpr int plot_side = 4;

struct Plant {
    Tile tile;
    PlantKindId kind = 0;
    PlantState state = PlantState::Wild;  ///< Never Cleared.
    std::uint16_t variety = 0;            ///< Random bits, for its size and shape.
    Fixed height = 0;                     ///< Of the ground beneath it.
};

enum class WaterKind : std::uint8_t { Sea, Lake, River };

/// The water that covers a place, or whose shore it is. Far from any other, that is the sea.
struct Water {
    WaterKind kind = WaterKind::Sea;
    Fixed level = 0;
    /// These are for a river alone.
    const RiverReach* reach = nullptr;
    Fixed inland = 0;  ///< From its edge; negative in the water.
};

/// What the land is like at a tile's north-west corner.
struct Surface {
    Fixed height = 0;
    GroundId ground = 0;
    BiomeId biome = 0;
    bool wooded = false;
    bool cliff = false;
    bool on_bank = false;  ///< It has its biome's cover for banks.
    Water water;

    [[nodiscard]] constexpr bool is_wet() const { return height <= water.level; }
};

/// A ford is water that people wade, but on which nothing is built or grown.
enum class Footing : std::uint8_t { Firm, Water, Cliff, OffWorld, Ford };

[[nodiscard]] constexpr bool is_walkable(Footing footing) {
    return footing == Footing::Firm || footing == Footing::Ford;
}

/// The tile function: the one place where a field and its edits become tiles, in integers, for the
/// simulation and the renderer alike. It remembers the last field cell and chunk it read, so keep
/// one for a run of nearby questions. It borrows the Land, and must not outlive a change to it.
class LandReader {
public:
    explicit LandReader(const Land& land);

    /// At the tile's north-west corner. Any tile may be asked about, also off the world.
    [[nodiscard]] Fixed corner_height(Tile tile);
    [[nodiscard]] Surface surface(Tile tile);
    /// Between the corners of the tile under the point.
    [[nodiscard]] Fixed height_at(Point point);
    /// The same, but of the water where that lies over the ground.
    [[nodiscard]] Fixed top_at(Point point);
    /// A tile is water if any of its corners is. Wild plants never block the way.
    [[nodiscard]] Footing footing(Tile tile);

    /// The plant of the plot whose north-west tile is (`plot_x`, `plot_z`) * plot_side.
    [[nodiscard]] std::optional<Plant> plant_in_plot(int plot_x, int plot_z);
    [[nodiscard]] std::optional<Plant> plant_on(Tile tile);
    /// Plot by plot, from the north-west.
    void for_each_plant(TileRect area, FunctionRef<void(const Plant&)> visit);

    /// Whether the field cell south-east of this sample is dry and gentle at all four corners,
    /// with no lake and no river too deep to wade. Every unedited tile that lies inside such a cell
    /// is walkable, whatever the tile detail does.
    [[nodiscard]] bool is_open_cell(int column, int row);

private:
    /// A field cell, and what the 4 by 4 samples round it say of its corners.
    struct FieldCell {
        int column = -1;
        int row = -1;
        std::array<std::array<Fixed, 4>, 4> heights{};
        std::array<int, 4> steepness{};  ///< 256 is the slope at which cliffs begin.
        std::array<int, 4> woods{};
        std::optional<Fixed> lake;  ///< Its level.
        bool all_dry = false;
        bool all_wet = false;
    };

    struct Relief {
        Fixed height = 0;
        int steepness = 0;
        Water water;
        int cut = 0;  ///< The steepness of a bank that a river has cut.
    };

    void enter_cell(int column, int row);
    [[nodiscard]] Relief relief(Tile tile);
    /// The same for any tile, also off the world.
    [[nodiscard]] Relief corner_relief(Tile tile);
    void cut_channel(Tile tile, Riverside river, Relief& relief) const;
    [[nodiscard]] int between_corners(const std::array<int, 4>& corners) const;
    [[nodiscard]] TileEdit edit_of(Tile tile);
    [[nodiscard]] Tile tile_of_plot(int plot_x, int plot_z) const;

    const Field& field_;
    const WaterMap& waters_;
    const TerrainRules& rules_;
    const Edits& edits_;
    TileRect bounds_;

    FieldCell cell_;
    int east_ = 0;  // Of the last tile asked about, within cell_, from 0 to noise_one.
    int south_ = 0;
    std::optional<ChunkKey> chunk_key_;
    const ChunkEdits* chunk_ = nullptr;
};

}  // namespace fh
