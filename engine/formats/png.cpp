#include "engine/formats/png.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <spng.h>

namespace fh {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;
using DeepColour = std::array<std::uint16_t, 4>;

constexpr int quick_compression = 2;
constexpr int deep_per_byte = 257;
/// Editors that convert between colour spaces leave the channels of a grey this far apart.
constexpr int grey_tolerance = 2 * deep_per_byte;

struct Header {
    int width = 0;
    int height = 0;
    int stored_white = 0;
    std::string note;
};

constexpr std::string_view note_keyword = "Farhearth";

std::string note_in(spng_ctx* context) {
    std::uint32_t count = 0;
    if (spng_get_text(context, nullptr, &count) != 0) return {};
    std::vector<spng_text> texts(count);
    spng_get_text(context, texts.data(), &count);
    for (const spng_text& text : texts) {
        if (text.keyword == note_keyword && text.text) return text.text;
    }
    return {};
}

tl::unexpected<Error> damaged(int code) {
    return fail(ErrorCode::Damaged, "it is damaged or cut short ({})", spng_strerror(code));
}

Result<spng_ihdr> read_header(const Context& context, const Bytes& file,
                              std::uint32_t longest_side) {
    spng_set_png_buffer(context.get(), file.data(), file.size());
    spng_ihdr header{};
    if (const int code = spng_get_ihdr(context.get(), &header)) {
        if (code == SPNG_ESIGNATURE || file.size() < 8 || file[1] != 'P')
            return fail(ErrorCode::Foreign, "it is not a PNG picture");
        return damaged(code);
    }
    if (std::max(header.width, header.height) > longest_side) {
        return fail(ErrorCode::TooLarge, "it is {}x{} pixels, and the limit is {} a side",
                    header.width, header.height, longest_side);
    }
    return header;
}

/// Decodes a row at a time, so that a file which lies about its size fails before it costs much.
/// `take` is given each pixel's place and colour, and may refuse it.
template <class Pixel, class Take>
Result<Header> decode(const Bytes& file, std::vector<Pixel>& pixels, Take take) {
    const Context context(spng_ctx_new(0), spng_ctx_free);
    FH_LET(header, read_header(context, file, longest_png_side));

    int code = spng_decode_image(context.get(), nullptr, 0, SPNG_FMT_RGBA16,
                                 SPNG_DECODE_PROGRESSIVE | SPNG_DECODE_TRNS);
    // The pixels of each pass of an interlaced file: the first, and the step to the next.
    constexpr std::array<std::uint32_t, 7> pass_start{0, 4, 0, 2, 0, 1, 0};
    constexpr std::array<std::uint32_t, 7> pass_step{8, 8, 4, 4, 2, 2, 1};
    std::vector<DeepColour> row(header.width);
    pixels.reserve(std::size_t{header.width} * header.height);
    while (code == 0) {
        spng_row_info at{};
        if (code = spng_get_row_info(context.get(), &at); code != 0) break;
        code = spng_decode_row(context.get(), row.data(), row.size() * sizeof(DeepColour));
        if (code != 0 && code != SPNG_EOI) break;
        const std::size_t first = std::size_t{at.row_num} * header.width;
        pixels.resize(std::max(pixels.size(), first + header.width));
        const int pass = header.interlace_method == 0 ? 6 : at.pass;
        for (std::uint32_t x = pass_start[pass]; x < header.width; x += pass_step[pass]) {
            if (!take(row[x], pixels[first + x])) {
                return fail(ErrorCode::Invalid,
                            "it should hold only greys, but the pixel at {},{} is coloured", x,
                            at.row_num);
            }
        }
    }
    if (code != SPNG_EOI) return damaged(code);
    return Header{static_cast<int>(header.width), static_cast<int>(header.height),
                  header.bit_depth == 16 ? 65'535 : 255, note_in(context.get())};
}

std::string reading(const Path& path) {
    return fmt::format("cannot read '{}'", path.string());
}

Result<Bytes> encode(spng_ihdr header, std::span<const std::byte> pixels, std::string note) {
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    Bytes file;
    const auto append = [](spng_ctx*, void* user, void* data, std::size_t size) {
        Bytes& bytes = *static_cast<Bytes*>(user);
        const auto* first = static_cast<const std::uint8_t*>(data);
        bytes.insert(bytes.end(), first, first + size);
        return 0;
    };
    spng_set_png_stream(context.get(), append, &file);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, quick_compression);
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB);
    int code = spng_set_ihdr(context.get(), &header);
    spng_text text{.type = SPNG_TEXT, .length = note.size(), .text = note.data()};
    note_keyword.copy(text.keyword, note_keyword.size());
    if (code == 0 && !note.empty()) code = spng_set_text(context.get(), &text, 1);
    if (code == 0)
        code = spng_encode_image(context.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG,
                                 SPNG_ENCODE_FINALIZE);
    if (code != 0) return fail(ErrorCode::Invalid, "no PNG can be made ({})", spng_strerror(code));
    return file;
}

}  // namespace

Result<Bytes> encode_png(const Picture& picture) {
    return encode({static_cast<std::uint32_t>(picture.width),
                   static_cast<std::uint32_t>(picture.height), 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA},
                  std::as_bytes(std::span(picture.pixels)), "");
}

Result<Bytes> encode_grey_png(GreyPicture picture) {
    return encode({static_cast<std::uint32_t>(picture.width),
                   static_cast<std::uint32_t>(picture.height), 16, SPNG_COLOR_TYPE_GRAYSCALE},
                  std::as_bytes(std::span(picture.levels)), std::move(picture.note));
}

Result<> write_png(const Path& path, const Picture& picture) {
    FH_LET(file, in_context(fmt::format("cannot write '{}'", path.string()), encode_png(picture)));
    return write_file(path, file);
}

Result<Size> size_of_png(const Bytes& file, int longest_side) {
    FH_LET(header, read_header(Context(spng_ctx_new(0), spng_ctx_free), file, longest_side));
    return Size{static_cast<int>(header.width), static_cast<int>(header.height)};
}

Result<Picture> decode_png(const Bytes& file) {
    std::vector<Colour> pixels;
    const auto take = [](const DeepColour& deep, Colour& colour) {
        const auto byte = [&](int channel) {
            return static_cast<std::uint8_t>(deep[channel] >> 8);
        };
        colour = {byte(0), byte(1), byte(2), byte(3)};
        return true;
    };
    FH_LET(size, decode(file, pixels, take));
    return Picture{size.width, size.height, std::move(pixels)};
}

Result<Picture> read_png(const Path& path) {
    FH_LET(file, read_file(path));
    return in_context(reading(path), decode_png(file));
}

Result<GreyPicture> decode_grey_png(const Bytes& file) {
    std::vector<std::uint16_t> levels;
    const auto take = [](const DeepColour& deep, std::uint16_t& level) {
        level = deep[0];
        const auto [darkest, lightest] = std::minmax({deep[0], deep[1], deep[2]});
        return lightest - darkest <= grey_tolerance;
    };
    FH_LET(size, decode(file, levels, take));
    return GreyPicture{size.width, size.height, size.stored_white, std::move(levels), size.note};
}

}  // namespace fh
