#include <cmath>

#include "engine/formats/elevation/heightmap.hpp"
#include "engine/formats/elevation/raw_header.hpp"
#include "engine/formats/elevation/tiff.hpp"
#include "engine/formats/ending.hpp"
#include "engine/formats/png.hpp"

namespace fh {
namespace {

constexpr int white = 65'535;

template <class Sample>
ByteView bytes_of(const std::vector<Sample>& samples) {
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const std::uint8_t*>(samples.data()), samples.size() * sizeof(Sample)};
}

/// From the lowest height to the highest, or in the field's own steps if those will all fit.
GreyPicture greys_of(const Field& field, HeightmapWritten& written) {
    const auto [lowest, highest] = std::ranges::minmax(field.heights);
    const double low_m = to_metres(lowest);
    const double step_m = to_metres(std::max(highest - lowest, white)) / white;
    GreyPicture greys{
        field.width, field.height, white, {}, raw_header_of(field, 16, step_m, low_m)};
    greys.levels.reserve(field.heights.size());
    Fixed greatest_error = 0;
    for (const Fixed height : field.heights) {
        const auto level =
            static_cast<std::uint16_t>(std::lrint((to_metres(height) - low_m) / step_m));
        greys.levels.push_back(level);
        greatest_error =
            std::max(greatest_error, std::abs(to_fixed(level * step_m + low_m) - height));
    }
    written.range = {low_m, low_m + white * step_m};
    written.greatest_error_m = to_metres(greatest_error);
    return greys;
}

Result<> write_raw(const Path& path, ByteView samples, std::string_view header,
                   HeightmapWritten& written) {
    written.header = header_file_of(path);
    FH_TRY(check_replaceable_by(
        written.header, [&] { return read_raw_header(path).map([](const RawHeader&) {}); }));
    FH_TRY(write_file(path, samples));
    return write_file(written.header, header);
}

}  // namespace

Result<HeightmapWritten> write_heightmap(const Path& path, const Field& field) {
    const std::string ending = ending_of(path);
    const std::string writing = fmt::format("cannot write '{}'", path.string());
    HeightmapWritten written;
    if (ending == ".r32") {
        std::vector<float> metres(field.heights.size());
        std::ranges::transform(field.heights, metres.begin(), to_metres);
        FH_TRY(write_raw(path, bytes_of(metres), raw_header_of(field, 32, 1, 0), written));
    } else if (ending == ".r16") {
        const GreyPicture greys = greys_of(field, written);
        FH_TRY(write_raw(path, bytes_of(greys.levels), greys.note, written));
    } else if (ending == ".png" || ending == ".tif" || ending == ".tiff") {
        FH_LET(file,
               in_context(writing, ending == ".png" ? encode_grey_png(greys_of(field, written))
                                                    : encode_tiff(field)));
        FH_TRY(write_file(path, file));
    } else {
        return fail(ErrorCode::Invalid,
                    "{}: its ending chooses the format, and should be .r32, .r16, .png or .tif",
                    writing);
    }
    return written;
}

}  // namespace fh
