#include "engine/formats/elevation/geo_tags.hpp"

#include <cmath>
#include <numbers>
#include <span>

namespace fh::tiff {
namespace {

constexpr int geographic_model = 2;
constexpr int web_mercator = 3857;
constexpr double mercator_radius_m = 6'378'137;

/// Empty unless the file has the tag, with values of this type.
template <class T>
std::span<const T> values_of(TIFF* file, std::uint32_t tag, TIFFDataType type) {
    const TIFFField* field = TIFFFindField(file, tag, type);
    const T* values = nullptr;
    if (!field) return {};
    // How a tag is handed over depends on whether this libtiff knows it.
    if (TIFFFieldPassCount(field) == 0) {
        if (type != TIFF_ASCII || TIFFGetField(file, tag, &values) == 0) return {};
        return {values, std::char_traits<char>::length(reinterpret_cast<const char*>(values))};
    }
    const auto fetch = [&](auto count) {
        const bool is_there = TIFFGetField(file, tag, &count, &values) != 0;
        return is_there ? std::span(values, count) : std::span<const T>();
    };
    return TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? fetch(std::uint32_t{})
                                                       : fetch(std::uint16_t{});
}

std::string text_of(TIFF* file, std::uint32_t tag) {
    const std::span<const char> text = values_of<char>(file, tag, TIFF_ASCII);
    return {text.begin(), text.end()};
}

std::optional<double> number_at(const std::string& text, std::size_t place) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str() + place, &end);
    return end == text.c_str() + place ? std::nullopt : std::optional(number);
}

/// Of the first band, from GDAL's `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
std::optional<double> gdal_item(const std::string& metadata, std::string_view role) {
    const std::string opening = fmt::format("role=\"{}\">", role);
    const std::size_t place = metadata.find(opening);
    return place == std::string::npos ? std::nullopt : number_at(metadata, place + opening.size());
}

/// 0 if it is absent. A directory has four numbers of its own, and then four for each key.
int geo_key(std::span<const std::uint16_t> directory, std::uint16_t key) {
    for (std::size_t at = 4; at + 4 <= directory.size(); at += 4) {
        if (directory[at] == key && directory[at + 1] == 0) return directory[at + 3];
    }
    return 0;
}

double metres_in(int unit) {
    constexpr int foot = 9002;
    constexpr int survey_foot = 9003;
    constexpr int kilometre = 9036;
    return unit == foot          ? 0.3048
           : unit == survey_foot ? 1200.0 / 3937
           : unit == kilometre   ? 1000
                                 : 1;
}

/// In the units of the file's own coordinates.
struct Placing {
    double east_a_column = 0;
    double south_a_row = 0;
    double middle_north = 0;
};

std::optional<Placing> placing_of(TIFF* file, int rows) {
    const auto scale = values_of<double>(file, pixel_scale_tag, TIFF_DOUBLE);
    const auto tie = values_of<double>(file, tie_point_tag, TIFF_DOUBLE);
    if (scale.size() >= 2)
        return Placing{scale[0], scale[1],
                       tie.size() >= 6 ? tie[4] - (rows / 2.0 - tie[1]) * scale[1] : 0};
    const auto matrix = values_of<double>(file, transformation_tag, TIFF_DOUBLE);
    if (matrix.size() < 8) return std::nullopt;
    return Placing{std::hypot(matrix[0], matrix[4]),
                   std::copysign(std::hypot(matrix[1], matrix[5]), -matrix[5]),
                   matrix[7] + matrix[5] * rows / 2};
}

}  // namespace

std::optional<double> no_data_of(TIFF* file) {
    return number_at(text_of(file, gdal_no_data_tag), 0);
}

void apply_geo_tags(TIFF* file, Elevation& elevation) {
    const auto keys = values_of<std::uint16_t>(file, geo_keys_tag, TIFF_SHORT);
    const std::optional<Placing> placing = placing_of(file, elevation.height);
    if (keys.empty() && !placing) return;

    const std::string metadata = text_of(file, gdal_metadata_tag);
    const double unit_m = metres_in(geo_key(keys, vertical_unit_key));
    elevation.in_metres = true;
    elevation.scale = unit_m * gdal_item(metadata, "scale").value_or(1);
    elevation.offset = unit_m * gdal_item(metadata, "offset").value_or(0);
    if (!placing) return;

    if (placing->south_a_row < 0) turn_upside_down(elevation);
    double east_m = metres_in(geo_key(keys, linear_unit_key));
    double south_m = east_m;
    if (geo_key(keys, model_key) == geographic_model) {
        south_m = metres_per_degree;
        east_m = south_m * std::cos(placing->middle_north * std::numbers::pi / 180);
    } else if (geo_key(keys, projection_key) == web_mercator) {
        east_m = south_m = 1 / std::cosh(placing->middle_north / mercator_radius_m);
    }
    east_m *= std::abs(placing->east_a_column);
    south_m *= std::abs(placing->south_a_row);
    if (std::isnormal(east_m) && std::isnormal(south_m) && east_m > 0)
        elevation.spacing = {east_m, south_m};
}

void turn_upside_down(Elevation& elevation) {
    const auto row_at = [&](int row) {
        return elevation.values.begin() + std::ptrdiff_t{row} * elevation.width;
    };
    for (int row = 0; row < elevation.height / 2; ++row)
        std::swap_ranges(row_at(row), row_at(row + 1), row_at(elevation.height - 1 - row));
}

}  // namespace fh::tiff
