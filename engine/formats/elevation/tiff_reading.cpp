#include <cmath>
#include <cstring>

#include <glm/gtc/packing.hpp>

#include "engine/formats/elevation/geo_tags.hpp"
#include "engine/formats/elevation/tiff.hpp"

namespace fh {
namespace {

constexpr std::uint64_t largest_block_bytes = std::uint64_t{1} << 31;

template <class T>
T tag_of(TIFF* file, std::uint32_t tag, T usual) {
    TIFFGetField(file, tag, &usual);
    return usual;
}

struct SampleKind {
    int format = 0;
    int bits = 0;
    float (*read)(const std::uint8_t*) = nullptr;
    std::optional<Interval> levels;
};

template <class T>
float read_as(const std::uint8_t* bytes) {
    T value{};
    std::memcpy(&value, bytes, sizeof(T));
    return static_cast<float>(value);
}

float read_half(const std::uint8_t* bytes) {
    return glm::unpackHalf1x16(static_cast<std::uint16_t>(read_as<std::uint16_t>(bytes)));
}

template <class T>
SampleKind integer_kind() {
    return {std::is_signed_v<T> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT, 8 * sizeof(T), read_as<T>,
            Interval{std::numeric_limits<T>::min(), std::numeric_limits<T>::max()}};
}

Result<SampleKind> kind_of(TIFF* file) {
    const std::array<SampleKind, 9> kinds{{integer_kind<std::uint8_t>(),
                                           integer_kind<std::int8_t>(),
                                           integer_kind<std::uint16_t>(),
                                           integer_kind<std::int16_t>(),
                                           integer_kind<std::uint32_t>(),
                                           integer_kind<std::int32_t>(),
                                           {SAMPLEFORMAT_IEEEFP, 16, read_half},
                                           {SAMPLEFORMAT_IEEEFP, 32, read_as<float>},
                                           {SAMPLEFORMAT_IEEEFP, 64, read_as<double>}}};
    const int format = tag_of<std::uint16_t>(file, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    const int bits = tag_of<std::uint16_t>(file, TIFFTAG_BITSPERSAMPLE, 1);
    for (const SampleKind& kind : kinds) {
        if (kind.format == format && kind.bits == bits) return kind;
    }
    return fail(ErrorCode::Invalid,
                "its samples have {} bits, in format {}; heights are integers of 8, 16 or 32 bits, "
                "or floats",
                bits, format);
}

/// A strip is a tile as wide as the image.
Result<> read_samples(const tiff::File& opened, const SampleKind& kind, bool is_rgb,
                      Elevation& grid) {
    TIFF* file = opened.get();
    const bool tiled = TIFFIsTiled(file) != 0;
    const std::uint32_t width = grid.width;
    const std::uint32_t height = grid.height;
    const std::uint32_t block_width = tiled ? tag_of(file, TIFFTAG_TILEWIDTH, 0U) : width;
    const std::uint32_t block_height =
        tiled ? tag_of(file, TIFFTAG_TILELENGTH, 0U)
              : std::min(tag_of(file, TIFFTAG_ROWSPERSTRIP, height), height);
    const bool interleaved = tag_of<std::uint16_t>(file, TIFFTAG_PLANARCONFIG,
                                                   PLANARCONFIG_CONTIG) == PLANARCONFIG_CONTIG;
    const std::size_t sample_bytes = kind.bits / 8;
    const std::size_t bands =
        interleaved ? tag_of<std::uint16_t>(file, TIFFTAG_SAMPLESPERPIXEL, 1) : 1;
    const std::size_t row_bytes = block_width * bands * sample_bytes;
    if (row_bytes == 0 || block_height == 0 || row_bytes > largest_block_bytes / block_height)
        return fail(ErrorCode::TooLarge, "its blocks of {}x{} are over the limit of 2 GiB",
                    block_width, block_height);
    const float grey_tolerance =
        kind.levels ? static_cast<float>(kind.levels->length() / 127) : 0.01F;

    // Left untouched, and the grid grown only as rows arrive, so a false size costs no memory.
    const auto block = std::make_unique_for_overwrite<std::uint8_t[]>(row_bytes * block_height);
    grid.values.reserve(std::size_t{width} * height);
    for (std::uint32_t top = 0; top < height; top += block_height) {
        const std::uint32_t rows = std::min(block_height, height - top);
        for (std::uint32_t left = 0; left < width; left += block_width) {
            const auto wanted = static_cast<tmsize_t>(row_bytes * (tiled ? block_height : rows));
            const tmsize_t got =
                tiled ? TIFFReadEncodedTile(file, TIFFComputeTile(file, left, top, 0, 0),
                                            block.get(), wanted)
                      : TIFFReadEncodedStrip(file, TIFFComputeStrip(file, top, 0), block.get(),
                                             wanted);
            if (got < wanted)
                return fail(ErrorCode::Damaged, "it is damaged or cut short ({})",
                            opened.complaint());
            grid.values.resize(std::size_t{top + rows} * width);
            for (std::uint32_t y = 0; y < rows; ++y) {
                for (std::uint32_t x = 0; x < std::min(block_width, width - left); ++x) {
                    const std::uint8_t* pixel = &block[y * row_bytes + x * bands * sample_bytes];
                    const float value = grid.values[std::size_t{top + y} * width + left + x] =
                        kind.read(pixel);
                    for (std::size_t band = 1; is_rgb && band < std::min<std::size_t>(bands, 3);
                         ++band) {
                        if (std::abs(kind.read(pixel + band * sample_bytes) - value) >
                            grey_tolerance)
                            return fail(
                                ErrorCode::Invalid,
                                "it should hold only greys, but the pixel at {},{} is coloured",
                                left + x, top + y);
                    }
                }
            }
        }
    }
    return {};
}

bool looks_like_tiff(ByteView start) {
    return start.size() == 2 && start[0] == start[1] && (start[0] == 'I' || start[0] == 'M');
}

}  // namespace

Result<Elevation> read_tiff(const Path& path) {
    FH_LET(start, read_file(path, 2));
    if (!looks_like_tiff(start)) return fail(ErrorCode::Foreign, "it is not a TIFF");
    const tiff::File opened(
        [&](TIFFOpenOptions* options) { return TIFFOpenExt(path.c_str(), "rm", options); });
    TIFF* file = opened.get();
    if (!file)
        return fail(ErrorCode::Damaged, "it is damaged or cut short ({})", opened.complaint());

    const std::uint32_t width = tag_of(file, TIFFTAG_IMAGEWIDTH, 0U);
    const std::uint32_t height = tag_of(file, TIFFTAG_IMAGELENGTH, 0U);
    FH_TRY(check_sample_count(width, height));
    FH_LET(kind, kind_of(file));
    const int photometric =
        tag_of<std::uint16_t>(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (photometric > PHOTOMETRIC_RGB)
        return fail(ErrorCode::Invalid, "it holds colours, not heights; save it as greys");
    const int orientation = tag_of<std::uint16_t>(file, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    if (orientation != ORIENTATION_TOPLEFT && orientation != ORIENTATION_BOTLEFT)
        return fail(ErrorCode::Invalid, "it is stored turned or mirrored; save it upright");

    Elevation elevation{.width = static_cast<int>(width),
                        .height = static_cast<int>(height),
                        .levels = kind.levels};
    FH_TRY(read_samples(opened, kind, photometric == PHOTOMETRIC_RGB, elevation));
    if (const std::optional<double> no_data = tiff::no_data_of(file))
        std::ranges::replace(elevation.values, static_cast<float>(*no_data), NAN);
    if (orientation == ORIENTATION_BOTLEFT) tiff::turn_upside_down(elevation);
    tiff::apply_geo_tags(file, elevation);
    if (photometric == PHOTOMETRIC_MINISWHITE && kind.levels && !elevation.in_metres) {
        for (float& value : elevation.values)
            value = static_cast<float>(kind.levels->low + kind.levels->high - value);
    }
    elevation.is_exact = tag_of(file, TIFFTAG_SOFTWARE, "") == tiff::software;
    return elevation;
}

}  // namespace fh
