#include "engine/world/geography.hpp"

#include <atomic>
#include <bit>
#include <span>

#include "engine/core/jobs.hpp"

namespace fh {
namespace {

constexpr int band_rows = 64;

/// A band is one byte of shift, then these planes of a byte a sample: four of zigzag height
/// residuals from the lowest byte up, the biomes, and the woods' residuals. Planes that are nearly
/// all zero cost the compressor almost nothing.
constexpr std::size_t height_planes = 4;
constexpr std::size_t planes = height_planes + 2;

struct Header {
    int tile_function = tile_function_version;
    int width = 0;
    int height = 0;
    Fixed cell = 0;
    std::uint32_t seed = 0;
    TerrainRules rules;
    Fixed lowest = 0;
    Fixed highest = 0;
    std::uint64_t hash = 0;

    static constexpr auto fields() {
        return std::tuple{field("tile_function", &Header::tile_function),
                          field("width", &Header::width),
                          field("height", &Header::height),
                          field("cell", &Header::cell),
                          field("seed", &Header::seed),
                          field("rules", &Header::rules),
                          field("lowest", &Header::lowest),
                          field("highest", &Header::highest),
                          field("hash", &Header::hash)};
    }
    [[nodiscard]] bool is_sound() const {
        const int longest = std::max(width, height);
        return std::min(width, height) >= 2 && longest <= most_samples_a_side &&
               cell >= smallest_cell &&
               std::int64_t{longest - 1} * cell <= std::int64_t{widest_world_m} * metre;
    }
};

/// The lists of a Field.
struct Places {
    std::vector<River> rivers;
    std::vector<Lake> lakes;
    std::vector<Feature> features;

    static constexpr auto fields() {
        return std::tuple{field("rivers", &Places::rivers), field("lakes", &Places::lakes),
                          field("features", &Places::features)};
    }
};

constexpr std::string_view places_name = "land/places";

bool has_sound_places(const Field& field) {
    return WaterMap::can_map(field) &&
           std::ranges::all_of(field.features, [&](const Feature& feature) {
               return feature.kind <= FeatureKind::Landmark &&
                      field.bounds().contains(feature.tile);
           });
}

Header header_of(const Geography& geography) {
    const Field& field = geography.field();
    return {.width = field.width,
            .height = field.height,
            .cell = field.cell,
            .seed = field.seed,
            .rules = geography.rules(),
            .lowest = geography.lowest(),
            .highest = geography.highest(),
            .hash = geography.hash()};
}

int band_count(const Field& field) {
    return (field.height + band_rows - 1) / band_rows;
}

std::string band_name(std::size_t band) {
    return fmt::format("land/{}", band);
}

template <class Layer>
auto band_of(Layer& layer, const Field& field, int band) {
    const std::size_t rows = std::min(band_rows, field.height - band * band_rows);
    return std::span(layer).subspan(field.index(0, band * band_rows), rows * field.width);
}

/// Each sample less the plane through its west, north and north-west neighbours: a difference
/// along the rows of a difference down the columns.
Bytes encode_band(const Field& field, int band) {
    const auto heights = band_of(field.heights, field, band);
    const auto woods = band_of(field.woods, field, band);
    const std::size_t count = heights.size();
    const std::size_t width = field.width;

    std::uint32_t bits_used = 1U << fixed_bits;
    for (const Fixed height : heights) bits_used |= static_cast<std::uint32_t>(height);
    const int shift = std::countr_zero(bits_used);

    Bytes bytes(1 + planes * count);
    bytes[0] = static_cast<std::uint8_t>(shift);
    std::uint8_t* out = &bytes[1];
    int rise_before = 0;
    int thickening_before = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const int rise = (heights[i] - (i < width ? 0 : heights[i - width])) >> shift;
        const int residual = rise - std::exchange(rise_before, rise);
        const auto zigzag = static_cast<std::uint32_t>((residual * 2) ^ (residual >> 31));
        for (std::size_t plane = 0; plane < height_planes; ++plane)
            out[plane * count + i] = static_cast<std::uint8_t>(zigzag >> (8 * plane));

        const int thickening = woods[i] - (i < width ? 0 : woods[i - width]);
        out[(planes - 1) * count + i] =
            static_cast<std::uint8_t>(thickening - std::exchange(thickening_before, thickening));
    }
    std::ranges::copy(band_of(field.biomes, field, band), out + height_planes * count);
    return bytes;
}

bool decode_band(const Bytes& bytes, Field& field, int band, std::size_t biome_count) {
    const auto heights = band_of(field.heights, field, band);
    const auto woods = band_of(field.woods, field, band);
    const std::size_t count = heights.size();
    const std::size_t width = field.width;
    if (bytes.size() != 1 + planes * count || bytes[0] > fixed_bits) return false;

    const int shift = bytes[0];
    const std::uint8_t* in = &bytes[1];
    std::uint32_t rise = 0;
    std::uint8_t thickening = 0;
    bool in_range = true;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t zigzag = in[i] | in[count + i] << 8 | in[2 * count + i] << 16 |
                                     std::uint32_t{in[3 * count + i]} << 24;
        rise += (zigzag >> 1) ^ (0 - (zigzag & 1));
        const auto height =
            static_cast<Fixed>((rise << shift) + (i < width ? 0 : heights[i - width]));
        heights[i] = height;
        in_range &= height >= -greatest_height && height <= greatest_height;

        thickening += in[(planes - 1) * count + i];
        woods[i] = thickening + (i < width ? 0 : woods[i - width]);
    }
    const std::span biomes(in + height_planes * count, count);
    std::ranges::copy(biomes, band_of(field.biomes, field, band).begin());
    return in_range && std::ranges::max(biomes) < biome_count;
}

}  // namespace

std::shared_ptr<const Geography> Geography::make(Field field, TerrainRules rules) {
    auto made = std::make_shared<Geography>();
    made->field_ = std::move(field);
    made->rules_ = std::move(rules);
    const auto [lowest, highest] = std::ranges::minmax(made->field_.heights);
    made->lowest_ = lowest;
    made->highest_ = highest;
    FH_ASSERT(header_of(*made).is_sound() && std::max(-lowest, highest) <= greatest_height);
    FH_ASSERT(has_sound_places(made->field_));
    made->waters_ = WaterMap(made->field_);
    const Bytes places =
        encode(Places{made->field_.rivers, made->field_.lakes, made->field_.features});
    made->places_ = pack(places);

    made->bands_.resize(band_count(made->field_));
    std::vector<std::uint64_t> hashes(made->bands_.size());
    parallel_for(band_count(made->field_), [&](int band) {
        const Bytes bytes = encode_band(made->field_, band);
        hashes[band] = hash_bytes(bytes);
        made->bands_[band] = pack(bytes);
    });
    made->hash_ = hash_of(hashes, hash_of(header_of(*made), hash_bytes(places)));
    return made;
}

Result<std::shared_ptr<const Geography>> Geography::load(const Archive& archive) {
    FH_LET(header, archive.get<Header>("land"));
    if (header.tile_function > tile_function_version)
        return fail(ErrorCode::TooNew, "its land was made by a later release; update Farhearth");

    auto loaded = std::make_shared<Geography>();
    for (int band = 0; band * band_rows < header.height; ++band) {
        FH_LET(packed, archive.find(band_name(band)));
        loaded->bands_.push_back(packed);
    }
    loaded->field_ = Field::level(header.width, header.height, header.cell, header.seed);
    loaded->rules_ = std::move(header.rules);
    loaded->lowest_ = header.lowest;
    loaded->highest_ = header.highest;
    loaded->hash_ = header.hash;

    loaded->places_ = pack(encode(Places{}));
    if (archive.version >= SaveVersion::FreshWater) {
        FH_LET(places, archive.get<Places>(places_name));
        loaded->places_ = *archive.find(places_name);
        loaded->field_.rivers = std::move(places.rivers);
        loaded->field_.lakes = std::move(places.lakes);
        loaded->field_.features = std::move(places.features);
    }

    std::atomic<bool> sound = has_sound_places(loaded->field_);
    parallel_for(band_count(loaded->field_), [&](int band) {
        const Result<Bytes> bytes = unpack(loaded->bands_[band]);
        if (!bytes || !decode_band(*bytes, loaded->field_, band, loaded->rules_.biomes.size()))
            sound = false;
    });
    if (!sound) return fail(ErrorCode::Damaged, "it is damaged: its land holds impossible values");
    loaded->waters_ = WaterMap(loaded->field_);
    return loaded;
}

void Geography::store(Archive& archive) const {
    archive.put("land", header_of(*this));
    for (std::size_t band = 0; band < bands_.size(); ++band)
        archive.sections[band_name(band)] = bands_[band];
    archive.sections[std::string(places_name)] = places_;
}

}  // namespace fh
