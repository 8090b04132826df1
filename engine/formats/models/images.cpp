#include "engine/formats/models/images.hpp"

#include <algorithm>
#include <memory>

#include <stb_image.h>

#include "engine/formats/png.hpp"

namespace fh::models {
namespace {

bool is_jpeg(const Bytes& file) {
    return file.size() > 2 && file[0] == 0xff && file[1] == 0xd8;
}

tl::unexpected<Error> damaged_jpeg() {
    return fail(ErrorCode::Damaged, "it is a JPEG that is damaged or cut short");
}

Result<Size> size_of_jpeg(const Bytes& file) {
    Size size;
    if (stbi_info_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height,
                              nullptr) == 0)
        return damaged_jpeg();
    return size;
}

}  // namespace

Result<Size> size_of_image(const Bytes& file) {
    Result<Size> size = is_jpeg(file) ? size_of_jpeg(file) : size_of_png(file, longest_image_side);
    if (!size && size.error().code == ErrorCode::Foreign)
        return fail(ErrorCode::Foreign, "it is neither a PNG nor a JPEG");
    if (!size || std::max(size->width, size->height) <= longest_image_side) return size;
    return fail(ErrorCode::TooLarge,
                "it is {}x{} pixels, and the limit is {} a side; scale it down", size->width,
                size->height, longest_image_side);
}

Result<Picture> decode_image(const Bytes& file) {
    if (!is_jpeg(file)) return decode_png(file);
    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height,
                              nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!bytes) return damaged_jpeg();
    Picture picture = Picture::filled(size.width, size.height);
    std::copy_n(bytes.get(), picture.pixels.size() * sizeof(Colour),
                reinterpret_cast<stbi_uc*>(picture.pixels.data()));
    return picture;
}

}  // namespace fh::models
