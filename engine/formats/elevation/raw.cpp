#include "engine/formats/elevation/raw.hpp"

#include <cmath>
#include <cstring>

#include "engine/formats/elevation/raw_header.hpp"

namespace fh {
namespace {

constexpr int rows_tried = 128;
/// Noise has a roughness of about 1.4, and land far less.
constexpr double roughest_land = 0.6;
constexpr double clearly_smoother = 0.5;
/// Rows that are cut at the wrong width are smooth along themselves, but unlike each other.
constexpr double roughest_between_rows = 0.2;
constexpr double most_grain = 4;

/// One way to read the file.
struct Reading {
    Size size;
    int bits = 0;
    std::endian order = std::endian::little;
    bool is_signed = false;
    /// The mean step between neighbours, over the mean distance from the median.
    double along_rows = 0;
    double between_rows = 0;

    [[nodiscard]] float sample(ByteView bytes, std::size_t index) const {
        const int count = bits / 8;
        std::uint32_t word = 0;
        for (int byte = 0; byte < count; ++byte)
            word = word << 8 |
                   bytes[index * count + (order == std::endian::big ? byte : count - 1 - byte)];
        if (bits == 32) return std::bit_cast<float>(word);
        return is_signed ? static_cast<std::int16_t>(word) : static_cast<float>(word);
    }
};

void measure(ByteView bytes, Reading& reading) {
    const auto [width, height] = reading.size;
    std::vector<double> values;
    double along = 0;
    double between = 0;
    for (int row = 0; row + 1 < height; row += height / rows_tried + 1) {
        for (int column = 0; column + 1 < width; ++column) {
            const std::size_t index = std::size_t(row) * width + column;
            const double here = reading.sample(bytes, index);
            const double east = std::abs(reading.sample(bytes, index + 1) - here);
            const double south = std::abs(reading.sample(bytes, index + width) - here);
            if (!std::isfinite(east + south)) continue;
            values.push_back(here);
            along += east;
            between += south;
        }
    }
    if (values.empty()) return;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    double spread = 0;
    for (const double value : values) spread += std::abs(value - *middle);
    if (spread == 0) return;
    reading.along_rows = along / spread;
    reading.between_rows = between / spread;
}

/// The usual first.
Result<std::vector<Reading>> readings_of(std::uintmax_t length, const RawLayout& given) {
    std::vector<Reading> readings;
    for (const int bits : {16, 32, 8}) {
        if (given.bits.value_or(bits) != bits) continue;
        const std::int64_t side = std::llround(std::sqrt(8 * static_cast<double>(length) / bits));
        const std::int64_t width = given.size ? given.size->width : side;
        const std::int64_t height = given.size ? given.size->height : side;
        if (length == 0 || static_cast<std::uintmax_t>(width * height * (bits / 8)) != length)
            continue;
        if (const Result<> fits = check_sample_count(width, height); !fits) {
            if (readings.empty()) FH_TRY(fits);
            continue;
        }
        for (const std::endian order : {std::endian::little, std::endian::big}) {
            if (bits == 8 ? order == std::endian::little : given.order.value_or(order) == order)
                readings.push_back(
                    {{static_cast<int>(width), static_cast<int>(height)}, bits, order});
        }
    }
    if (!readings.empty()) return readings;
    if (given.size) {
        return fail(ErrorCode::Invalid, "it has {} bytes, which is not {}x{} samples of {} bits",
                    length, given.size->width, given.size->height,
                    given.bits ? std::to_string(*given.bits) : "8, 16 or 32");
    }
    return fail(ErrorCode::Invalid,
                "its {} bytes are no square of samples, so it is cut short or its size is unknown; "
                "give --size WxH",
                length);
}

Result<Reading> choose(ByteView bytes, std::vector<Reading> readings, const RawLayout& given) {
    for (Reading& reading : readings) measure(bytes, reading);
    Reading best = readings.front();
    for (const Reading& other : readings) {
        if (other.along_rows < clearly_smoother * best.along_rows) best = other;
    }
    if (readings.size() > 1 && best.along_rows > roughest_land) {
        const bool bits_in_doubt = readings.front().bits != readings.back().bits;
        return fail(ErrorCode::Invalid,
                    "no way of reading it gives smooth land, so its byte order is unknown; give "
                    "--byte-order little or big{}",
                    bits_in_doubt ? ", and --bits" : "");
    }
    if (!given.size &&
        best.between_rows > std::max(roughest_between_rows, most_grain * best.along_rows)) {
        return fail(ErrorCode::Invalid,
                    "its rows do not join up as a square of {0}x{0}, so its size is unknown; give "
                    "--size WxH",
                    best.size.width);
    }
    return best;
}

}  // namespace

Result<Elevation> read_raw(const Path& path, RawLayout given) {
    FH_TRY(read_file(path, 0));
    FH_LET(header, read_raw_header(path));
    if (!given.size) given.size = header.layout.size;
    if (!given.bits) given.bits = header.layout.bits;
    if (!given.order) given.order = header.layout.order;
    std::error_code error;
    const std::uintmax_t length = std::filesystem::file_size(path, error);
    FH_LET(readings, readings_of(error ? 0 : length, given));
    for (Reading& reading : readings) reading.is_signed = header.is_signed;
    FH_LET(bytes, read_file(path, length));
    if (bytes.size() != length) return fail(ErrorCode::Damaged, "it changed while it was read");
    FH_LET(reading, choose(bytes, readings, given));

    Elevation& elevation = header.facts;
    elevation.width = reading.size.width;
    elevation.height = reading.size.height;
    if (reading.bits < 32) {
        const double lowest = reading.is_signed ? -32'768 : 0;
        elevation.levels = {lowest, lowest + (1 << reading.bits) - 1};
    }
    elevation.values.resize(bytes.size() / (reading.bits / 8));
    for (std::size_t index = 0; index < elevation.values.size(); ++index)
        elevation.values[index] = reading.sample(bytes, index);
    if (header.no_data)
        std::ranges::replace(elevation.values, static_cast<float>(*header.no_data), NAN);
    return std::move(elevation);
}

}  // namespace fh
