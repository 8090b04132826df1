#include "engine/world/land.hpp"

#include <cstdlib>

#include "engine/core/noise.hpp"

namespace fh {
namespace {

// Everything here is part of tile_function_version.

enum Salt : std::uint32_t {
    Swell = 1,
    Crags,
    Hummocks,
    Ragged,
    Drifts,
    PlotPlace,
    PlotKind,
    Stands,
    Ledges,
    Banks
};

constexpr int cliff_steepness = 256;
constexpr int woodland = 128;

constexpr Fixed hummock_height = metre / 4;
constexpr Fixed crag_height = 3 * metre / 2;
/// Cells wider than this get a swell of their own between the samples.
constexpr Fixed coarse_cell = 40 * metre;
constexpr Fixed swell_height = metre;
/// Detail fades out below this height, so that the field alone draws the coast.
constexpr Fixed full_detail_height = 8 * metre;

/// A river's bank rises by this much from the water, over this far.
constexpr Fixed lip_height = metre / 2;
constexpr Fixed lip_width = 3 * metre;
/// The ground of the bed shows this far above fresh water, and the cover of the banks this far.
constexpr Fixed strand_height = metre / 8;
constexpr Fixed bank_height = 3 * metre / 4;
constexpr Fixed bank_width = 7 * metre;

constexpr int outcrop_reach = 130;
constexpr int ragged_woods = 26;
constexpr int patch_threshold = noise_one * 2 / 5;

/// Catmull-Rom between `b` and `c`.
constexpr std::int64_t cubic(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d,
                             std::int64_t t) {
    std::int64_t sum = (3 * (b - c) + d - a) * t;
    sum = ((sum + (2 * a - 5 * b + 4 * c - d) * noise_one) * t) >> noise_bits;
    sum = (sum + (c - a) * noise_one) * t;
    return b + (sum >> (2 * noise_bits + 1));
}

/// Within 4% of the length of (x, z).
constexpr std::int64_t rough_length(std::int64_t x, std::int64_t z) {
    return (std::max(x, z) * 123 + std::min(x, z) * 51) >> 7;
}

const Cover& cover_of(const Surface& surface, const Biome& biome) {
    if (surface.on_bank && biome.banks) return *biome.banks;
    return surface.wooded ? biome.woods : biome.open;
}

/// Between the values at the corners of the tile under the point.
template <class CornerValue>
Fixed between_tiles(Point point, CornerValue corner_value) {
    const Tile tile = Tile::under(point);
    const std::int64_t east = point.x & (metre - 1);
    const std::int64_t south = point.z & (metre - 1);
    const auto along_row = [&](int z) {
        return corner_value(Tile{tile.x, z}) * (metre - east) +
               corner_value(Tile{tile.x + 1, z}) * east;
    };
    return static_cast<Fixed>(
        (along_row(tile.z) * (metre - south) + along_row(tile.z + 1) * south) >> (2 * fixed_bits));
}

}  // namespace

LandReader::LandReader(const Land& land)
    : field_(land.field()),
      waters_(land.geography->waters()),
      rules_(land.rules()),
      edits_(land.edits),
      bounds_(land.bounds()) {}

void LandReader::enter_cell(int column, int row) {
    if (column == cell_.column && row == cell_.row) return;
    cell_.column = column;
    cell_.row = row;
    auto& heights = cell_.heights;
    for (int z = 0; z < 4; ++z) {
        const Fixed* line = &field_.heights[field_.index(0, row + z - 1)];
        for (int x = 0; x < 4; ++x)
            heights[z][x] = line[std::clamp(column + x - 1, 0, field_.width - 1)];
    }

    const std::int64_t cliff_rise = std::int64_t{2} * field_.cell * rules_.cliff_slope_percent;
    cell_.lake = waters_.lake_level(column, row);
    int dry = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int x = 1 + corner % 2;
        const int z = 1 + corner / 2;
        const std::int64_t rise = rough_length(std::abs(heights[z][x + 1] - heights[z][x - 1]),
                                               std::abs(heights[z + 1][x] - heights[z - 1][x]));
        cell_.steepness[corner] = static_cast<int>(
            std::min<std::int64_t>(rise * 100 * cliff_steepness / cliff_rise, 2 * cliff_steepness));
        cell_.woods[corner] = field_.woods[field_.index(column + x - 1, row + z - 1)];
        dry += heights[z][x] > cell_.lake.value_or(0) ? 1 : 0;
    }
    cell_.all_dry = dry == 4;
    cell_.all_wet = dry == 0;
}

int LandReader::between_corners(const std::array<int, 4>& corners) const {
    const int north = corners[0] * noise_one + (corners[1] - corners[0]) * east_;
    const int south = corners[2] * noise_one + (corners[3] - corners[2]) * east_;
    return static_cast<int>(
        (std::int64_t{north} * noise_one + std::int64_t{south - north} * south_) >>
        (2 * noise_bits));
}

TileEdit LandReader::edit_of(Tile tile) {
    if (const ChunkKey key = ChunkKey::of(tile); key != chunk_key_) {
        chunk_key_ = key;
        chunk_ = edits_.find(key);
    }
    return chunk_ ? (*chunk_)[index_in_chunk(tile)] : TileEdit{};
}

LandReader::Relief LandReader::relief(Tile tile) {
    const auto in_cells = [&](int along) {
        return (std::int64_t{along} << (fixed_bits + noise_bits)) / field_.cell;
    };
    const std::int64_t x = in_cells(tile.x);
    const std::int64_t z = in_cells(tile.z);
    enter_cell(static_cast<int>(x >> noise_bits), static_cast<int>(z >> noise_bits));
    east_ = static_cast<int>(x & (noise_one - 1));
    south_ = static_cast<int>(z & (noise_one - 1));

    const auto across = [&](const std::array<Fixed, 4>& line) {
        return cubic(line[0], line[1], line[2], line[3], east_);
    };
    const auto& heights = cell_.heights;
    auto height = static_cast<Fixed>(cubic(across(heights[0]), across(heights[1]),
                                           across(heights[2]), across(heights[3]), south_));
    const int steepness = between_corners(cell_.steepness);

    if (height > 0) {
        const auto noise = [&](int spacing_bits, Salt salt) -> std::int64_t {
            return value_noise(tile.x, tile.z, spacing_bits, field_.seed + salt);
        };
        const int ruggedness = steepness * steepness / cliff_steepness;
        std::int64_t detail = noise(4, Hummocks) * hummock_height +
                              noise(3, Crags) * crag_height * ruggedness / (2 * cliff_steepness);
        if (field_.cell > coarse_cell)
            detail += noise(5, Swell) * (swell_height + swell_height * steepness / 48);
        height += static_cast<Fixed>(
            (detail * std::min(height, full_detail_height) / full_detail_height) >> noise_bits);
    }
    // The curve may overshoot, but it must not dig a pond or raise a shoal that the field lacks.
    const Fixed level = cell_.lake.value_or(0);
    if (cell_.all_dry) height = std::max(height, level + 1);
    if (cell_.all_wet) {
        const Fixed top = std::max({heights[1][1], heights[1][2], heights[2][1], heights[2][2]});
        height = std::min(height, level + (top - level) / 2);
    }
    Relief relief{height, steepness, {cell_.lake ? WaterKind::Lake : WaterKind::Sea, level}};
    if (const auto river = waters_.river_near({tile.x * metre, tile.z * metre}))
        cut_channel(tile, *river, relief);
    const bool was_dry = relief.height > relief.water.level;
    relief.height += edit_of(tile).raise;
    // A foundation that is dug beside a falling stream is behind its bank, and does not flood.
    if (was_dry && relief.height <= relief.water.level) relief.water = {};
    return relief;
}

void LandReader::cut_channel(Tile tile, Riverside river, Relief& relief) const {
    const auto [at, level, half_width, depth, valley] = river.middle;
    const Fixed inland = river.inland + (value_noise(tile.x + tile.z / 2, tile.z - tile.x / 2, 3,
                                                     field_.seed + Banks) *
                                             std::min(half_width / 4, ragged_bank) >>
                                         noise_bits);
    const Fixed natural = relief.height;
    Fixed carved = level - static_cast<Fixed>(std::int64_t{depth} *
                                              std::min(-inland * 3 / 2, half_width) / half_width);
    if (inland > 0) {
        const std::int64_t t = std::min(std::int64_t{inland} * noise_one / (valley - ragged_bank),
                                        std::int64_t{noise_one});
        const std::int64_t eased = t * t * (3 * noise_one - 2 * t) >> (2 * noise_bits);
        const Fixed lip = level + 1 + std::min(inland, lip_width) * lip_height / lip_width;
        carved = lip + static_cast<Fixed>((natural - lip) * eased >> noise_bits);
        relief.cut =
            static_cast<int>((natural - lip) * (6 * t * (noise_one - t) >> noise_bits) / valley *
                                 100 * cliff_steepness / rules_.cliff_slope_percent >>
                             noise_bits);
    }
    // A bank holds the river in where the ground falls away, but is never built out into a lake or
    // the sea.
    const Fixed above_standing = natural - relief.water.level;
    relief.height = std::min(carved, natural + 4 * std::max(above_standing, 0));
    const bool is_nearer = relief.water.kind == WaterKind::Sea || inland < 4 * above_standing;
    if (above_standing > 0 && (inland <= 0 || (relief.height > level && is_nearer)))
        relief.water = {WaterKind::River, level, river.reach, inland};
}

LandReader::Relief LandReader::corner_relief(Tile tile) {
    const TileRect corners{bounds_.begin, bounds_.end + Tile{1, 1}};
    return corners.contains(tile) ? relief(tile) : Relief{outer_sea_bed};
}

Fixed LandReader::corner_height(Tile tile) {
    return corner_relief(tile).height;
}

Surface LandReader::surface(Tile tile) {
    const auto [height, steepness, water, cut] = corner_relief(tile);
    Surface surface{.height = height, .ground = rules_.shore_ground, .water = water};
    if (!bounds_.contains(tile)) return surface;

    surface.cliff = steepness >= cliff_steepness;
    const bool is_fresh = water.kind != WaterKind::Sea;
    if (surface.is_wet()) {
        if (is_fresh && water.level >= rules_.shore_height) surface.ground = rules_.bed_ground;
        return surface;
    }

    const int ragged = value_noise(tile.x, tile.z, 3, field_.seed + Ragged);
    const int drift =
        value_noise(tile.x + tile.z / 2, tile.z - tile.x / 2, 5, field_.seed + Drifts);
    // The nearest sample's biome, from a place pushed about so that borders are not square.
    const auto nearest = [](int along, int push) {
        return along + push / 2 >= noise_one / 2 ? 1 : 0;
    };
    surface.biome = field_.biomes[field_.index(cell_.column + nearest(east_, ragged),
                                               cell_.row + nearest(south_, drift))];
    const int woods =
        between_corners(cell_.woods) + (ragged + drift) * ragged_woods / (2 * noise_one);

    // Rock breaks out in ledges on the slopes that are nearly cliffs.
    int bareness = std::max(steepness, cut);
    if (bareness + outcrop_reach > cliff_steepness) {
        const int ledge =
            value_noise((tile.x + tile.z) / 3, height / metre, 3, field_.seed + Ledges);
        bareness += (2 * ledge + ragged + drift) * outcrop_reach / (4 * noise_one);
    }

    const Biome& biome = rules_.biomes[surface.biome];
    const auto frayed = [&](Fixed limit) { return limit + limit * ragged / (2 * noise_one); };
    const bool by_fresh_water = is_fresh && water.inland < frayed(bank_width);
    if (surface.cliff || bareness >= cliff_steepness) {
        const bool clings =
            bareness * rules_.cliff_slope_percent / cliff_steepness < biome.clings_percent;
        surface.ground =
            clings ? biome.open.ground : biome.cliff_ground.value_or(rules_.cliff_ground);
    } else if (height < rules_.shore_height + rules_.shore_height * ragged / (4 * noise_one)) {
        surface.ground = biome.shore_ground.value_or(rules_.shore_ground);
    } else if (by_fresh_water &&
               height - water.level < strand_height + strand_height * drift / noise_one) {
        surface.ground = rules_.bed_ground;
    } else {
        surface.wooded = woods >= woodland;
        surface.on_bank =
            by_fresh_water && biome.banks && height - water.level < frayed(bank_height);
        const Cover& cover = cover_of(surface, biome);
        surface.ground = drift + ragged / 3 > patch_threshold ? cover.patches : cover.ground;
    }
    if (const GroundId paint = edit_of(tile).paint; paint < rules_.grounds.size())
        surface.ground = paint;
    return surface;
}

Fixed LandReader::height_at(Point point) {
    return between_tiles(point, [this](Tile corner) { return corner_height(corner); });
}

Fixed LandReader::top_at(Point point) {
    return between_tiles(point, [this](Tile corner) {
        const Relief here = corner_relief(corner);
        return std::max(here.height, here.water.level);
    });
}

Footing LandReader::footing(Tile tile) {
    if (!bounds_.contains(tile)) return Footing::OffWorld;
    bool is_cliff = false;
    bool is_wet = false;
    for (const Tile step : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}, Tile{1, 1}}) {
        const Relief corner = corner_relief(tile + step);
        if (step == Tile{}) is_cliff = corner.steepness >= cliff_steepness;
        if (corner.height > corner.water.level) continue;
        if (!corner.water.reach || !corner.water.reach->is_fordable()) return Footing::Water;
        is_wet = true;
    }
    if (is_cliff) return Footing::Cliff;
    return is_wet ? Footing::Ford : Footing::Firm;
}

Tile LandReader::tile_of_plot(int plot_x, int plot_z) const {
    // Never in the last row or column, so two plants always have a tile between them.
    const std::uint32_t bits = hash_place(plot_x, plot_z, field_.seed + PlotPlace);
    constexpr std::uint32_t choices = plot_side - 1;
    return {plot_x * plot_side + static_cast<int>((bits & 0xffff) % choices),
            plot_z * plot_side + static_cast<int>((bits >> 16) % choices)};
}

std::optional<Plant> LandReader::plant_in_plot(int plot_x, int plot_z) {
    const Tile tile = tile_of_plot(plot_x, plot_z);
    if (!bounds_.contains(tile)) return std::nullopt;
    const PlantState state = edit_of(tile).plant;
    if (state == PlantState::Cleared) return std::nullopt;
    const Surface here = surface(tile);
    if (here.cliff || here.height < rules_.shore_height * 5 / 4) return std::nullopt;
    if (here.water.kind != WaterKind::Sea && here.height < here.water.level + 2 * strand_height)
        return std::nullopt;

    const std::vector<PlantChance>& chances = cover_of(here, rules_.biomes[here.biome]).plants;
    int total = 0;
    for (const PlantChance& chance : chances) total += chance.per_mille;
    const std::uint32_t bits = hash_place(plot_x, plot_z, field_.seed + PlotKind);
    int roll = static_cast<int>((bits & 0xffff) * 1000 >> 16);
    if (roll >= total) return std::nullopt;

    // Half of the plants follow their neighbours' choice, so that species grow in stands.
    if (roll % 2 == 0)
        roll = static_cast<int>(hash_place(plot_x >> 3, plot_z >> 3, field_.seed + Stands) % total);
    auto chosen = chances.begin();
    for (; roll >= chosen->per_mille; ++chosen) roll -= chosen->per_mille;
    return Plant{tile, chosen->kind, state, static_cast<std::uint16_t>(bits >> 16), here.height};
}

std::optional<Plant> LandReader::plant_on(Tile tile) {
    const int plot_x = floor_divide(tile.x, plot_side);
    const int plot_z = floor_divide(tile.z, plot_side);
    if (tile_of_plot(plot_x, plot_z) != tile) return std::nullopt;
    return plant_in_plot(plot_x, plot_z);
}

void LandReader::for_each_plant(TileRect area, FunctionRef<void(const Plant&)> visit) {
    area = area.clipped_to(bounds_);
    for (int z = area.begin.z / plot_side; z * plot_side < area.end.z; ++z) {
        for (int x = area.begin.x / plot_side; x * plot_side < area.end.x; ++x) {
            const std::optional<Plant> plant = plant_in_plot(x, z);
            if (plant && area.contains(plant->tile)) visit(*plant);
        }
    }
}

bool LandReader::is_open_cell(int column, int row) {
    if (column < 0 || row < 0 || column >= field_.width - 1 || row >= field_.height - 1)
        return false;
    enter_cell(column, row);
    if (!cell_.all_dry || cell_.lake || std::ranges::max(cell_.steepness) >= cliff_steepness)
        return false;

    const auto corner = [&](int east, int south) {
        return Tile::under({(column + east) * field_.cell, (row + south) * field_.cell});
    };
    const TileRect cell = TileRect::spanning(corner(0, 0), corner(1, 1));
    bool is_barred = false;
    waters_.for_each_reach(cell, [&](const RiverReach& reach) {
        if (reach.is_fordable()) return;
        const Fixed wet = std::max(reach.from.half_width, reach.to.half_width) + ragged_bank;
        is_barred |= TileRect::spanning(Tile::under(reach.from.at), Tile::under(reach.to.at))
                         .grown(wet / metre + 2)
                         .overlaps(cell);
    });
    return !is_barred;
}

}  // namespace fh
