#include "engine/formats/elevation/exr.hpp"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfStdIO.h>
#include <ImfVersion.h>

#include "engine/core/words.hpp"

namespace fh {
namespace {

constexpr int rows_at_a_time = 256;

Result<std::string> channel_of(const Imf::Header& header) {
    std::vector<std::string_view> names;
    for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel)
        names.emplace_back(channel.name());
    for (const std::string_view wanted : {"Y", "R", "Z"}) {
        if (std::ranges::count(names, wanted) > 0) return std::string(wanted);
    }
    if (names.size() == 1) return std::string(names.front());
    return fail(ErrorCode::Invalid, "heights are in the channel Y, R or Z, but it has only: {}",
                listed(names));
}

/// Apart from opening it, which makes room for every row that the header claims.
Imf::Header header_of(const Path& path) {
    Imf::StdIFStream stream(path.c_str());
    std::array<int, 2> magic_and_version{};
    stream.read(reinterpret_cast<char*>(magic_and_version.data()), sizeof(magic_and_version));
    Imf::Header header;
    header.readFrom(stream, magic_and_version[1]);
    return header;
}

Result<Elevation> read_or_throw(const Path& path) {
    const Imf::Header header = header_of(path);
    const Imath::Box2i& window = header.dataWindow();
    FH_TRY(check_sample_count(std::int64_t{window.max.x} - window.min.x + 1,
                              std::int64_t{window.max.y} - window.min.y + 1));
    FH_LET(channel, channel_of(header));

    Imf::InputFile file(path.c_str());
    Elevation elevation{window.size().x + 1, window.size().y + 1};
    // Grown only as rows arrive, so that a false size costs no memory.
    elevation.values.reserve(std::size_t(elevation.width) * elevation.height);
    Imf::FrameBuffer buffer;
    buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, elevation.values.data(), window));
    file.setFrameBuffer(buffer);
    for (int row = 0; row < elevation.height; row += rows_at_a_time) {
        const int end = std::min(row + rows_at_a_time, elevation.height);
        elevation.values.resize(std::size_t(end) * elevation.width);
        file.readPixels(window.min.y + row, window.min.y + end - 1);
    }
    return elevation;
}

}  // namespace

Result<Elevation> read_exr(const Path& path) {
    FH_LET(start, read_file(path, 4));
    if (start.size() < 4 || !Imf::isImfMagic(reinterpret_cast<const char*>(start.data())))
        return fail(ErrorCode::Foreign, "it is not an OpenEXR picture");
    try {
        return read_or_throw(path);
    } catch (const Iex::BaseExc& error) {
        return fail(ErrorCode::Damaged, "it is damaged or cut short ({})", error.what());
    }
}

}  // namespace fh
