#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/scene/picture.hpp"

namespace fh {

/// A larger PNG is refused before any of it is decoded.
constexpr int longest_png_side = 16'384;

/// Favours speed over size.
[[nodiscard]] Result<Bytes> encode_png(const Picture& picture);
/// Replaces the file whole or not at all. Errors name the file.
[[nodiscard]] Result<> write_png(const Path& path, const Picture& picture);

/// From its header alone. Fails if a side is longer than this.
[[nodiscard]] Result<Size> size_of_png(const Bytes& file, int longest_side);
/// Any kind of PNG, as 8-bit colour.
[[nodiscard]] Result<Picture> decode_png(const Bytes& file);
/// The same from a file, which errors name.
[[nodiscard]] Result<Picture> read_png(const Path& path);

/// Row by row, from the top left. White is 65,535 whatever the file's depth.
struct GreyPicture {
    int width = 0;
    int height = 0;
    int stored_white = 255;  ///< As the file has it, and an editor shows it: 255 or 65,535.
    std::vector<std::uint16_t> levels;
    std::string note;  ///< Kept in the file as text, under the keyword `Farhearth`.
};

/// Any kind of PNG that shows only greys; alpha is ignored.
[[nodiscard]] Result<GreyPicture> decode_grey_png(const Bytes& file);
/// In 16 bits.
[[nodiscard]] Result<Bytes> encode_grey_png(GreyPicture picture);

}  // namespace fh
