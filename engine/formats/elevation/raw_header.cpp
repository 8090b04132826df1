#include "engine/formats/elevation/raw_header.hpp"

#include <map>

#include "engine/core/parsing.hpp"

namespace fh {
namespace {

constexpr std::size_t largest_header_bytes = 1 << 16;
constexpr std::string_view own_description = "Heights exported by Farhearth";
// ENVI's numbers for the types.
constexpr int bytes_type = 1;
constexpr int signed_type = 2;
constexpr int float_type = 4;
constexpr int unsigned_type = 12;

class Lines {
public:
    explicit Lines(std::string_view text) {
        for (const std::string_view line : split_words(text, "\r\n")) {
            const std::size_t equals = line.find('=');
            if (equals == std::string_view::npos) continue;
            const std::string_view key = line.substr(0, equals);
            values_[key.substr(0, key.find_last_not_of(" \t") + 1)] = line.substr(equals + 1);
        }
    }

    /// The `item`th of those that the value lists. The first mistake is kept in `outcome`.
    std::optional<double> number(std::string_view key, std::size_t item = 0) {
        const std::vector<std::string_view> items = split_words(values_[key], "{}, \t");
        if (item >= items.size()) return std::nullopt;
        const Result<double> parsed = in_context(key, parse_real(items[item], -1e39, 1e39));
        if (parsed) return *parsed;
        if (outcome) outcome = tl::make_unexpected(parsed.error());
        return std::nullopt;
    }

    Result<> outcome;

private:
    std::map<std::string_view, std::string_view> values_;
};

}  // namespace

Path header_file_of(const Path& raw_file) {
    return raw_file.string() + ".hdr";
}

Result<RawHeader> parse_raw_header(std::string_view text) {
    if (!text.starts_with("ENVI")) return fail(ErrorCode::Foreign, "it does not begin with ENVI");
    Lines lines(text);
    const std::optional<double> width = lines.number("samples");
    const std::optional<double> height = lines.number("lines");
    const double type = lines.number("data type").value_or(0);
    const std::optional<double> gain = lines.number("data gain values");
    RawHeader header{.is_signed = type == signed_type,
                     .no_data = lines.number("data ignore value")};
    if (const std::optional<double> order = lines.number("byte order"))
        header.layout.order = *order == 0 ? std::endian::little : std::endian::big;
    Elevation& facts = header.facts;
    facts.in_metres = gain || header.is_signed;
    facts.scale = gain.value_or(1);
    facts.offset = lines.number("data offset values").value_or(0);
    facts.is_exact = text.find(own_description) != std::string_view::npos;
    const Elevation::Spacing spacing{lines.number("pixel size", 0).value_or(0),
                                     lines.number("pixel size", 1).value_or(0)};
    if (spacing.east_m > 0 && spacing.south_m > 0) facts.spacing = spacing;
    FH_TRY(lines.outcome);

    if (!width || !height || std::min(*width, *height) < 1 || std::max(*width, *height) > 1e9)
        return fail(ErrorCode::Invalid, "it should give 'samples' and 'lines'");
    if (type != bytes_type && type != signed_type && type != float_type && type != unsigned_type)
        return fail(ErrorCode::Invalid, "its 'data type' is {}, but should be 1, 2, 4 or 12", type);
    header.layout.size = {static_cast<int>(*width), static_cast<int>(*height)};
    header.layout.bits = type == bytes_type ? 8 : type == float_type ? 32 : 16;
    return header;
}

Result<RawHeader> read_raw_header(const Path& raw_file) {
    const Path file = header_file_of(raw_file);
    if (holds_nothing(file)) return RawHeader{};
    FH_LET(bytes, read_file(file, largest_header_bytes));
    return in_context(fmt::format("its header '{}'", file.string()),
                      parse_raw_header(std::string(bytes.begin(), bytes.end())));
}

std::string raw_header_of(const Field& field, int bits, double scale, double offset) {
    return fmt::format(
        "ENVI\ndescription = {{{}}}\nsamples = {}\nlines = {}\nbands = 1\nheader offset = 0\n"
        "file type = ENVI Standard\ndata type = {}\ninterleave = bsq\nbyte order = 0\n"
        "pixel size = {{{}, {}, units=Meters}}\ndata gain values = {{{}}}\ndata offset values = "
        "{{{}}}\n",
        own_description, field.width, field.height, bits == 32 ? float_type : unsigned_type,
        to_metres(field.cell), to_metres(field.cell), scale, offset);
}

}  // namespace fh
