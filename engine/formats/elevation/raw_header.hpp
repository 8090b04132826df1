#pragma once

#include "engine/formats/elevation/raw.hpp"

// The lines of an ENVI header, as GDAL reads them from `FILE.hdr` beside a raw file. An exported
// PNG carries the same lines as a note.
namespace fh {

struct RawHeader {
    RawLayout layout;
    bool is_signed = false;
    std::optional<double> no_data;
    Elevation facts;  ///< With no size or samples.
};

[[nodiscard]] Path header_file_of(const Path& raw_file);

[[nodiscard]] Result<RawHeader> parse_raw_header(std::string_view text);
/// One that says nothing, if the file has none.
[[nodiscard]] Result<RawHeader> read_raw_header(const Path& raw_file);

/// For little-endian samples of the field, each of which is `value * scale + offset` metres.
[[nodiscard]] std::string raw_header_of(const Field& field, int bits, double scale, double offset);

}  // namespace fh
