#pragma once

// Private to engine/formats: it includes libtiff.

#include <memory>
#include <string>

#include <tiffio.h>

#include "engine/core/result.hpp"

namespace fh::tiff {

constexpr std::uint32_t pixel_scale_tag = 33'550;
constexpr std::uint32_t tie_point_tag = 33'922;
constexpr std::uint32_t transformation_tag = 34'264;
constexpr std::uint32_t geo_keys_tag = 34'735;
constexpr std::uint32_t gdal_metadata_tag = 42'112;
constexpr std::uint32_t gdal_no_data_tag = 42'113;

constexpr std::uint16_t model_key = 1024;
constexpr std::uint16_t raster_key = 1025;
constexpr std::uint16_t projection_key = 3072;
constexpr std::uint16_t linear_unit_key = 3076;
constexpr std::uint16_t vertical_unit_key = 4099;
constexpr std::uint16_t metre_unit = 9001;

/// In the Software tag of what encode_tiff() writes.
constexpr std::string_view software = "Farhearth";

/// An open TIFF, which keeps its first complaint instead of printing it.
class File {
public:
    /// `open` is given the options to open it with.
    template <class Open>
    explicit File(Open open) {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
            TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep, &complaint_);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep, nullptr);
        tiff_.reset(open(options.get()));
    }
    File(const File&) = delete;

    /// nullptr if it would not open.
    [[nodiscard]] TIFF* get() const { return tiff_.get(); }
    [[nodiscard]] const std::string& complaint() const { return complaint_; }

private:
    static int keep(TIFF* /*tiff*/, void* kept, const char* /*module*/, const char* format,
                    va_list arguments) {
        auto* complaint = static_cast<std::string*>(kept);
        if (complaint && complaint->empty()) {
            complaint->resize(200);
            std::vsnprintf(complaint->data(), complaint->size(), format, arguments);
            complaint->resize(complaint->find('\0'));
        }
        return 1;
    }

    std::string complaint_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

}  // namespace fh::tiff
