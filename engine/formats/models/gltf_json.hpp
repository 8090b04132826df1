#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.hpp"

namespace fh::models {

/// Among the attributes of a screened primitive, the accessor of its indices.
constexpr const char* indices_attribute = "indices";

/// A buffer or an image, as the JSON gives it.
struct GltfSource {
    std::string name;
    std::optional<std::string> uri;
    int view = -1;
    std::size_t length = 0;
};

struct GltfJson {
    std::vector<GltfSource> buffers;
    std::vector<GltfSource> images;
    std::string rest;  ///< For tinygltf.
};

/// Does what tinygltf cannot be trusted with. It would take a mistyped value as absent, recurse
/// without limit, and look for files wherever they point, so this checks the version, the required
/// extensions and the types, and takes out the buffers, the images and what is never read.
[[nodiscard]] Result<GltfJson> screen_gltf_json(std::string_view text);

}  // namespace fh::models
