#include "engine/formats/models/model_file.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/formats/ending.hpp"
#include "engine/store/archive.hpp"

namespace fh {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie");

/// Each one leaves a small model among the test fixtures.
enum class ModelFormat : std::uint32_t { Initial = 1, Current = Initial };

constexpr std::array<std::uint8_t, 8> magic{'F', 'H', 'M', 'O', 'D', 'E', 'L', 0};
constexpr std::size_t largest_file_bytes = std::size_t{1} << 30;

struct Header {
    std::array<std::uint8_t, 8> mark = magic;
    ModelFormat format = ModelFormat::Current;
    std::uint32_t body_bytes = 0;
    std::uint64_t checksum = 0;  ///< Of the body, seeded by the format.
};
static_assert(sizeof(Header) == 24 && sizeof(Motion::Texel) == 8 && sizeof(Colour) == 4);

class Writer {
public:
    template <class... Plain>
    void operator()(const Plain&... values) {
        (put(&values, sizeof values), ...);
    }
    void flag(bool value) { (*this)(static_cast<std::uint8_t>(value)); }
    template <class List>
    void block(const List& list) {
        (*this)(static_cast<std::uint32_t>(list.size()));
        put(list.data(), list.size() * sizeof list[0]);
    }
    template <class List, class Each>
    void list(const List& items, Each each) {
        (*this)(static_cast<std::uint32_t>(items.size()));
        for (const auto& item : items) each(item);
    }

    Bytes bytes;

private:
    void put(const void* from, std::size_t size) {
        if (size == 0) return;
        bytes.resize(bytes.size() + size);
        std::memcpy(&bytes[bytes.size() - size], from, size);
    }
};

/// Any bytes are safe to give it: after the first fault it reads nothing more.
class Reader {
public:
    explicit Reader(ByteView bytes) : rest_(bytes) {}

    template <class... Plain>
    void operator()(Plain&... values) {
        (take(&values, sizeof values), ...);
    }
    void flag(bool& value) { value = next<std::uint8_t>() != 0; }
    template <class List>
    void block(List& list) {
        const std::size_t count = next<std::uint32_t>();
        is_sound_ &= count * sizeof list[0] <= rest_.size();
        list.resize(is_sound_ ? count : 0);
        take(list.data(), list.size() * sizeof list[0]);
    }
    template <class List, class Each>
    void list(List& items, Each each) {
        auto left = next<std::uint32_t>();
        is_sound_ &= left <= most_model_vertices;
        // Grown as items arrive, so that a false count cannot claim memory.
        for (; left > 0 && is_sound_; --left) each(items.emplace_back());
    }

    [[nodiscard]] bool has_read_all() const { return is_sound_ && rest_.empty(); }

private:
    template <class Number>
    Number next() {
        Number number = 0;
        (*this)(number);
        return number;
    }
    void take(void* to, std::size_t size) {
        is_sound_ &= size <= rest_.size();
        if (!is_sound_ || size == 0) return;
        std::memcpy(to, rest_.data(), size);
        rest_ = rest_.subspan(size);
    }

    ByteView rest_;
    bool is_sound_ = true;
};

/// The body's layout, for both writing and reading. The motion's texels come last.
template <class Stream, class Model>
void transfer(Stream& stream, Model& model) {
    auto& figure = model.figure;
    stream(model.picture.width, model.picture.height);
    stream.block(model.picture.pixels);
    stream.list(figure.vertices, [&](auto& vertex) {
        stream(vertex.position, vertex.normal, vertex.texel, vertex.colour, vertex.sway,
               vertex.glow, vertex.tint, vertex.unlit);
    });
    stream.list(figure.levels, [&](auto& level) {
        stream(level.error_m);
        stream.block(level.surface);
        stream.block(level.outline);
    });
    stream.list(figure.clips, [&](auto& clip) {
        stream.block(clip.name);
        stream(clip.seconds, clip.frames_per_second, clip.stride_m, clip.first_row);
        stream.flag(clip.loops);
    });
    stream.list(figure.sockets, [&](auto& socket) {
        stream.block(socket.name);
        stream.list(socket.rows, [&](auto& place) {
            stream(place.at, place.turn.x, place.turn.y, place.turn.z, place.turn.w);
        });
    });
    stream(figure.motion.columns, figure.motion.low, figure.motion.step);
    stream.block(figure.motion.texels);
}

// Each byte of a row is stored less the one above it, so that what is still compresses to nothing.
void subtract_rows(std::span<std::uint8_t> rows, std::size_t row_bytes) {
    for (std::size_t at = rows.size(); at-- > row_bytes;) rows[at] -= rows[at - row_bytes];
}

void add_rows(std::span<std::uint8_t> rows, std::size_t row_bytes) {
    for (std::size_t at = row_bytes; at < rows.size(); ++at) rows[at] += rows[at - row_bytes];
}

std::uint64_t checksum_of(ByteView body, ModelFormat format) {
    return hash_bytes(body, static_cast<std::uint64_t>(format));
}

tl::unexpected<Error> damaged(std::string_view cause) {
    return fail(ErrorCode::Damaged, "it is damaged: {}", cause);
}

Result<Header> read_header(ByteView start) {
    if (start.empty()) return damaged("the file is empty");
    if (std::memcmp(start.data(), magic.data(), std::min(start.size(), magic.size())) != 0)
        return fail(ErrorCode::Foreign, "it is not a Farhearth model, as `import model` makes");
    if (start.size() < sizeof(Header)) return damaged("the file is cut short");
    Header header;
    Reader{start}(header);
    if (header.format > ModelFormat::Current) {
        return fail(ErrorCode::TooNew,
                    "it has format {}, and this release reads up to {}; update Farhearth",
                    static_cast<std::uint32_t>(header.format),
                    static_cast<std::uint32_t>(ModelFormat::Current));
    }
    return header;
}

Result<BakedModel> read_body(const Header& header, Bytes file) {
    if (file.size() < sizeof(Header) + header.body_bytes) return damaged("the file is cut short");
    file.erase(file.begin(), file.begin() + sizeof(Header));
    if (checksum_of(file, header.format) != header.checksum || file.size() != header.body_bytes)
        return damaged("it does not match its checksum");
    FH_LET(body, unpack(std::make_shared<const Bytes>(std::move(file))));

    BakedModel model;
    Reader reader(body);
    transfer(reader, model);
    if (!reader.has_read_all()) return damaged("its parts do not add up to its length");
    FH_TRY(check_soundness(model));
    Motion& motion = model.figure.motion;
    add_rows({reinterpret_cast<std::uint8_t*>(motion.texels.data()),
              motion.texels.size() * sizeof(Motion::Texel)},
             motion.columns * sizeof(Motion::Texel));
    return model;
}

}  // namespace

bool is_model_file(const Path& path) {
    return ending_of(path) == ".fhmodel" ||
           std::ranges::equal(read_file(path, magic.size()).value_or(Bytes{}), magic);
}

Result<> write_model_file(const Path& path, const BakedModel& model) {
    FH_TRY(in_context(fmt::format("cannot write '{}'", path.string()), check_soundness(model)));
    const Motion& motion = model.figure.motion;
    Writer body;
    transfer(body, model);
    subtract_rows(std::span(body.bytes).last(motion.texels.size() * sizeof(Motion::Texel)),
                  motion.columns * sizeof(Motion::Texel));
    const Packed packed = pack(body.bytes);

    Writer file;
    file(Header{.body_bytes = static_cast<std::uint32_t>(packed->size()),
                .checksum = checksum_of(*packed, ModelFormat::Current)});
    file.bytes.insert(file.bytes.end(), packed->begin(), packed->end());
    return write_file(path, file.bytes);
}

Result<BakedModel> read_model_file(const Path& path) {
    // The header alone turns away a foreign file, however large it is.
    FH_LET(start, read_file(path, sizeof(Header)));
    FH_LET(header, in_context(opening(path), read_header(start)));
    FH_LET(file, read_file(path, largest_file_bytes));
    return in_context(opening(path), read_body(header, std::move(file)));
}

Result<> check_replaceable_by_model(const Path& path) {
    return check_replaceable_by(path, [&]() -> Result<> {
        FH_LET(start, read_file(path, sizeof(Header)));
        FH_TRY(in_context(opening(path), read_header(start)));
        return {};
    });
}

}  // namespace fh
