#include "engine/formats/elevation/heightmap.hpp"

#include "engine/core/random.hpp"
#include "engine/formats/elevation/exr.hpp"
#include "engine/formats/elevation/raw_header.hpp"
#include "engine/formats/elevation/scaling.hpp"
#include "engine/formats/elevation/srtm.hpp"
#include "engine/formats/elevation/tiff.hpp"
#include "engine/formats/png.hpp"
#include "engine/world/generator/generator.hpp"

namespace fh {
namespace {

using Options = const HeightmapOptions&;

Result<Elevation> from_png(const Path& path) {
    FH_LET(file, read_file(path));
    FH_LET(picture, decode_grey_png(file));
    FH_LET(header, picture.note.empty() ? RawHeader{} : parse_raw_header(picture.note));
    // An editor may have kept the note while it changed the picture's size or depth.
    const bool holds =
        header.layout.size == Size{picture.width, picture.height} && picture.stored_white == 65'535;
    Elevation elevation = holds ? header.facts : Elevation{};
    elevation.width = picture.width;
    elevation.height = picture.height;
    // Eight bits give the same land whether or not an editor saved them as sixteen.
    constexpr int deep_per_byte = 257;
    const bool is_bytes = !holds && std::ranges::all_of(picture.levels, [](int level) {
        return level % deep_per_byte == 0;
    });
    const int per_value = is_bytes ? deep_per_byte : 1;
    const int white = 65'535 / per_value;
    elevation.levels = {0, static_cast<double>(white)};
    elevation.stored_per_value = picture.stored_white / white;
    elevation.values.resize(picture.levels.size());
    std::ranges::transform(picture.levels, elevation.values.begin(),
                           [&](int level) { return level / per_value; });
    return elevation;
}

Result<Elevation> from_srtm(const Path& path, Options options) {
    if (options.range)
        return fail(ErrorCode::Invalid, "an SRTM tile keeps its own metres, so it takes no range");
    FH_LET(tile, read_srtm(path));
    if (tile.spacing || options.cell_m) return std::move(tile);
    return fail(ErrorCode::Invalid,
                "an SRTM tile's name gives its latitude and so its width; rename it as in "
                "'N43E007.hgt', or give the size of a cell");
}

Result<Elevation> read_elevation(const Path& path, Options options) {
    using enum HeightmapFormat;
    const HeightmapFormat format = heightmap_format_of(path).value_or(Png);
    RawLayout layout = options.raw;
    if (format == Raw16 || format == Raw32 || format == Raw) {
        if (!layout.bits && format != Raw) layout.bits = format == Raw16 ? 16 : 32;
        return read_raw(path, layout);
    }
    if (layout.size || layout.bits || layout.order)
        return fail(ErrorCode::Invalid,
                    "--size, --bits and --byte-order are for .raw, .r16 and .r32 files");
    if (format == Srtm) return from_srtm(path, options);
    if (format == Tiff) return read_tiff(path);
    return format == Exr ? read_exr(path) : from_png(path);
}

Result<Field> read_heights(const Path& path, Options options, std::vector<std::string>& remarks) {
    if (options.range && !(options.range->low < options.range->high))
        return fail(ErrorCode::Invalid, "a range should go from a low height to a higher one");
    Result<Elevation> elevation = read_elevation(path, options);
    if (!elevation && elevation.error().code == ErrorCode::Foreign)
        elevation.error().message +=
            "; a heightmap is a .png, .hgt, .tif, .exr, .r16, .r32 or .raw file";
    FH_TRY(elevation);
    return field_of(std::move(*elevation), options, remarks);
}

}  // namespace

Result<Field> read_heightmap(const Path& path, const HeightmapOptions& options,
                             const TerrainRules& rules, std::vector<std::string>* remarks) {
    FH_TRY(read_file(path, 0));
    std::vector<std::string> unheard;
    FH_LET(field, in_context(fmt::format("cannot import '{}'", path.string()),
                             read_heights(path, options, remarks ? *remarks : unheard)));
    // The same heights grow the same woods, whatever the file is called.
    for (int row = 0; row < field.height; ++row)
        field.seed = hash_place(field.height_at(row % field.width, row), row, field.seed);
    return furnish_land(std::move(field), rules);
}

}  // namespace fh
