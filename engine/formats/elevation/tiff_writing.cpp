#include <cstring>

#include "engine/formats/elevation/tiff.hpp"
#include "engine/formats/elevation/tiff_file.hpp"

namespace fh {
namespace {

constexpr std::uint32_t rows_a_strip = 64;
constexpr int quick_compression = 1;
constexpr std::uint16_t user_defined_model = 32'767;
constexpr std::uint16_t pixel_is_point = 2;

/// What libtiff writes to in place of a file.
struct Memory {
    Bytes bytes;
    std::size_t place = 0;

    static tmsize_t write(thandle_t handle, void* data, tmsize_t size) {
        Memory& memory = *static_cast<Memory*>(handle);
        memory.bytes.resize(std::max(memory.bytes.size(), memory.place + size));
        std::memcpy(memory.bytes.data() + memory.place, data, size);
        memory.place += size;
        return size;
    }
    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        Memory& memory = *static_cast<Memory*>(handle);
        return memory.place = offset + (from == SEEK_END   ? memory.bytes.size()
                                        : from == SEEK_CUR ? memory.place
                                                           : 0);
    }
    static toff_t size(thandle_t handle) { return static_cast<Memory*>(handle)->bytes.size(); }
    static tmsize_t read(thandle_t /*handle*/, void* /*data*/, tmsize_t /*size*/) { return 0; }
    static int close(thandle_t /*handle*/) { return 0; }
};

template <class T, std::size_t Count>
void set_list(TIFF* file, std::uint32_t tag, TIFFDataType type,
              const std::array<T, Count>& values) {
    static std::string name = "GeoTIFF";
    const TIFFFieldInfo field{tag, TIFF_VARIABLE, TIFF_VARIABLE, type, FIELD_CUSTOM, 1,
                              1,   name.data()};
    TIFFMergeFieldInfo(file, &field, 1);
    TIFFSetField(file, tag, static_cast<int>(Count), values.data());
}

void set_tags(TIFF* file, const Field& field) {
    using namespace tiff;
    TIFFSetField(file, TIFFTAG_IMAGEWIDTH, field.width);
    TIFFSetField(file, TIFFTAG_IMAGELENGTH, field.height);
    TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(file, TIFFTAG_SAMPLESPERPIXEL, 1);
    TIFFSetField(file, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(file, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(file, TIFFTAG_ROWSPERSTRIP, rows_a_strip);
    TIFFSetField(file, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(file, TIFFTAG_ZIPQUALITY, quick_compression);
    TIFFSetField(file, TIFFTAG_PREDICTOR, PREDICTOR_FLOATINGPOINT);
    TIFFSetField(file, TIFFTAG_SOFTWARE, std::string(software).c_str());
    const double cell_m = to_metres(field.cell);
    set_list(file, pixel_scale_tag, TIFF_DOUBLE, std::array{cell_m, cell_m, 1.0});
    set_list(file, tie_point_tag, TIFF_DOUBLE, std::array<double, 6>{});
    // clang-format off
    set_list(file, geo_keys_tag, TIFF_SHORT, std::to_array<std::uint16_t>({
        1, 1, 0, 4,
        model_key, 0, 1, user_defined_model,
        raster_key, 0, 1, pixel_is_point,
        linear_unit_key, 0, 1, metre_unit,
        vertical_unit_key, 0, 1, metre_unit}));
    // clang-format on
}

Result<> write_into(Memory& memory, const Field& field) {
    const tiff::File opened([&](TIFFOpenOptions* options) {
        return TIFFClientOpenExt("heights", "w", &memory, Memory::read, Memory::write, Memory::seek,
                                 Memory::close, Memory::size, nullptr, nullptr, options);
    });
    bool written = opened.get() != nullptr;
    if (written) set_tags(opened.get(), field);
    const std::span heights(field.heights);
    const std::size_t strip_samples = std::size_t{rows_a_strip} * field.width;
    std::vector<float> strip;
    for (std::size_t first = 0; written && first < heights.size(); first += strip_samples) {
        strip.clear();
        for (const Fixed height :
             heights.subspan(first, std::min(strip_samples, heights.size() - first)))
            strip.push_back(static_cast<float>(to_metres(height)));
        written = TIFFWriteEncodedStrip(opened.get(), first / strip_samples, strip.data(),
                                        strip.size() * sizeof(float)) >= 0;
    }
    if (written && TIFFFlush(opened.get()) != 0) return {};
    return fail(ErrorCode::WriteFailed, "no TIFF can be made ({})", opened.complaint());
}

}  // namespace

Result<Bytes> encode_tiff(const Field& field) {
    Memory memory;
    FH_TRY(write_into(memory, field));
    return std::move(memory.bytes);
}

}  // namespace fh
