#pragma once

#include <array>
#include <optional>

#include "engine/formats/ending.hpp"

// Needs nothing linked, so that code with no graphics can tell a heightmap by its name.
namespace fh {

enum class HeightmapFormat : std::uint8_t { Png, Srtm, Tiff, Exr, Raw16, Raw32, Raw };

/// By its ending, in any letter case.
[[nodiscard]] inline std::optional<HeightmapFormat> heightmap_format_of(const Path& path) {
    using enum HeightmapFormat;
    constexpr std::array<std::pair<std::string_view, HeightmapFormat>, 8> endings{{
        {".png", Png},
        {".hgt", Srtm},
        {".tif", Tiff},
        {".tiff", Tiff},
        {".exr", Exr},
        {".r16", Raw16},
        {".r32", Raw32},
        {".raw", Raw},
    }};
    const std::string wanted = ending_of(path);
    for (const auto& [ending, format] : endings) {
        if (ending == wanted) return format;
    }
    return std::nullopt;
}

/// Whether its ending is that of a format that read_heightmap() knows.
[[nodiscard]] inline bool is_heightmap_name(const Path& path) {
    return heightmap_format_of(path).has_value();
}

}  // namespace fh
