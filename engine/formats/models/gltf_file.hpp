#pragma once

#include <algorithm>

#include <tiny_gltf.h>

#include "engine/formats/models/source_model.hpp"

namespace fh::models {

/// Fails unless `index` is that of an item of the list.
template <class List>
[[nodiscard]] Result<> check_index(std::string_view kind, int index, const List& list) {
    if (index >= 0 && index < std::ssize(list)) return {};
    return fail(ErrorCode::Damaged, "there is no {} {}; the file has {}", kind, index, list.size());
}

/// A glTF file's description, and the bytes that it refers to.
class GltfFile {
public:
    /// Fails if the file requires an extension that is not read.
    [[nodiscard]] static Result<GltfFile> open(const Path& path);

    /// Its `buffers` and `images` are empty, and none of its indices is checked.
    [[nodiscard]] const tinygltf::Model& model() const { return model_; }
    [[nodiscard]] std::size_t image_count() const { return images_.size(); }

    /// The bytes last as long as this does.
    [[nodiscard]] Result<ByteView> view(int index);
    [[nodiscard]] Result<SourceImage> image(int index);

    /// Where a buffer or an image is kept.
    struct Resource {
        std::string label;
        std::optional<std::string> uri;
        int view = -1;
        std::size_t length = 0;
        std::optional<Bytes> bytes;
    };

private:
    [[nodiscard]] Result<ByteView> buffer(int index);
    [[nodiscard]] Result<Bytes> fetch(const std::string& uri, std::size_t at_most);

    Path folder_;
    tinygltf::Model model_;
    std::vector<Resource> buffers_;
    std::vector<Resource> images_;
    std::size_t fetched_bytes_ = 0;
};

}  // namespace fh::models
