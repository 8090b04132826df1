#include "engine/formats/models/gltf_file.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "engine/core/words.hpp"
#include "engine/formats/confined.hpp"
#include "engine/formats/models/gltf_json.hpp"

namespace fh::models {
namespace {

constexpr std::size_t most_bytes = std::size_t{1} << 30;
constexpr std::size_t glb_header_bytes = 12;
constexpr std::size_t chunk_header_bytes = 8;

struct Chunks {
    std::string_view json;
    std::optional<std::string_view> binary;
};

tl::unexpected<Error> too_many_bytes() {
    return fail(ErrorCode::TooLarge, "the model's files are over the limit of 1 GiB in all");
}

std::string_view text_of(const Bytes& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

bool may_be_gltf(std::string_view start) {
    const std::size_t first = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
    return start.starts_with("glTF") || (first != std::string_view::npos && start[first] == '{');
}

Result<Chunks> chunks_of(std::string_view file) {
    if (!file.starts_with("glTF")) return Chunks{file};
    if (file.size() < glb_header_bytes + chunk_header_bytes)
        return fail(ErrorCode::Damaged, "it is cut short");
    if (word_at(file, 4) != 2)
        return fail(ErrorCode::Foreign, "it is glTF {}, and only 2 is read", word_at(file, 4));
    const std::size_t length = word_at(file, 8);
    if (length > file.size())
        return fail(ErrorCode::Damaged, "it is cut short, at {} of {} bytes", file.size(), length);

    Chunks chunks;
    for (std::size_t at = glb_header_bytes; at + chunk_header_bytes <= length;) {
        const std::size_t size = word_at(file, at);
        const std::string_view kind = file.substr(at + 4, 4);
        at += chunk_header_bytes;
        if (at + size > length) return fail(ErrorCode::Damaged, "a chunk runs past the file's end");
        if (kind == "JSON" && chunks.json.empty()) chunks.json = file.substr(at, size);
        if (kind.starts_with("BIN") && !chunks.binary) chunks.binary = file.substr(at, size);
        at += size;
    }
    return chunks;
}

/// A percent sign that begins no escape stands for itself, as some exporters mean it to.
std::string unescaped(std::string_view uri) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        std::uint8_t byte = 0;
        const char* digits = uri.data() + at + 1;
        const bool is_escape = uri[at] == '%' && at + 2 < uri.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        name += is_escape ? static_cast<char>(byte) : uri[at];
        if (is_escape) at += 2;
    }
    return name;
}

Result<Bytes> data_in(std::string_view uri) {
    constexpr std::string_view mark = ";base64,";
    const std::size_t at = uri.find(mark);
    Bytes bytes;
    std::string type;
    // tinygltf decodes only the media types that it lists.
    if (at == std::string_view::npos ||
        !tinygltf::DecodeDataURI(
            &bytes, type, fmt::format("data:application/octet-stream{}", uri.substr(at)), 0, false))
        return fail(ErrorCode::Damaged, "its data URI is not base64");
    return bytes;
}

std::vector<GltfFile::Resource> resources_of(std::string_view kind,
                                             std::vector<GltfSource> sources) {
    std::vector<GltfFile::Resource> resources;
    for (GltfSource& source : sources) {
        const bool is_file = source.uri && !source.uri->starts_with("data:");
        std::string label =
            label_of(kind, resources.size(), is_file ? unescaped(*source.uri) : source.name);
        resources.push_back({std::move(label), std::move(source.uri), source.view, source.length});
    }
    return resources;
}

Result<tinygltf::Model> parse(const std::string& json) {
    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, json.data(), json.size(),
                                                 ""))
        return model;
    return fail(ErrorCode::Damaged, "it is not valid glTF: {}", on_one_line(error));
}

}  // namespace

Result<GltfFile> GltfFile::open(const Path& path) {
    // The start alone turns away a foreign file, however large it is.
    constexpr std::size_t telling_bytes = 4096;
    FH_LET(start, read_file(path, telling_bytes));
    if (start.empty()) return fail(ErrorCode::Damaged, "the file is empty");
    if (!may_be_gltf(text_of(start)))
        return fail(ErrorCode::Foreign, "it is not a glTF model (.gltf or .glb)");
    std::error_code error;
    if (std::filesystem::file_size(path, error) > most_bytes) return too_many_bytes();
    FH_LET(bytes, read_file(path, most_bytes));
    FH_LET(chunks, chunks_of(text_of(bytes)));
    FH_LET(json, screen_gltf_json(chunks.json));
    FH_LET(model, parse(json.rest));

    GltfFile file;
    file.folder_ = path.parent_path();
    file.model_ = std::move(model);
    file.buffers_ = resources_of("buffer", std::move(json.buffers));
    file.images_ = resources_of("image", std::move(json.images));
    file.fetched_bytes_ = bytes.size();
    if (chunks.binary && !file.buffers_.empty() && !file.buffers_.front().uri)
        file.buffers_.front().bytes.emplace(chunks.binary->begin(), chunks.binary->end());
    return file;
}

Result<Bytes> GltfFile::fetch(const std::string& uri, std::size_t at_most) {
    if (uri.starts_with("data:")) return data_in(uri);
    if (uri.find(':') < uri.find('/'))
        return fail(ErrorCode::Invalid, "it is an address, and only the model's folder is read");
    FH_LET(path, path_within(folder_, unescaped(uri)));
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(path, error);
    fetched_bytes_ += error ? 0 : std::min(size, at_most);
    if (fetched_bytes_ > most_bytes) return too_many_bytes();
    return read_file(path, at_most);
}

Result<ByteView> GltfFile::buffer(int index) {
    FH_TRY(check_index("buffer", index, buffers_));
    Resource& buffer = buffers_[index];
    if (!buffer.bytes) {
        if (!buffer.uri) return fail(ErrorCode::Damaged, "{} has no data", buffer.label);
        FH_LET(bytes, in_context(buffer.label, fetch(*buffer.uri, buffer.length)));
        buffer.bytes = std::move(bytes);
    }
    if (buffer.bytes->size() < buffer.length) {
        return fail(ErrorCode::Damaged, "{} is cut short, at {} of {} bytes", buffer.label,
                    buffer.bytes->size(), buffer.length);
    }
    return ByteView(*buffer.bytes).first(buffer.length);
}

Result<ByteView> GltfFile::view(int index) {
    FH_TRY(check_index("bufferView", index, model_.bufferViews));
    const tinygltf::BufferView& view = model_.bufferViews[index];
    FH_LET(bytes, buffer(view.buffer));
    if (view.byteOffset + view.byteLength > bytes.size()) {
        return fail(ErrorCode::Damaged, "bufferView {} ends at byte {}, but {} has {}", index,
                    view.byteOffset + view.byteLength, buffers_[view.buffer].label, bytes.size());
    }
    return bytes.subspan(view.byteOffset, view.byteLength);
}

Result<SourceImage> GltfFile::image(int index) {
    FH_TRY(check_index("image", index, images_));
    const Resource& image = images_[index];
    if (image.uri) {
        FH_LET(bytes, in_context(image.label, fetch(*image.uri, most_bytes)));
        return SourceImage{image.label, std::move(bytes)};
    }
    if (image.view < 0) return fail(ErrorCode::Damaged, "{} has no data", image.label);
    FH_LET(bytes, in_context(image.label, view(image.view)));
    // Many images may name the same bytes, and each gets a copy.
    fetched_bytes_ += bytes.size();
    if (fetched_bytes_ > most_bytes) return too_many_bytes();
    return SourceImage{image.label, {bytes.begin(), bytes.end()}};
}

}  // namespace fh::models
