#pragma once

#include "engine/formats/models/gltf_accessors.hpp"

// The steps of read_gltf().
namespace fh::models {

struct GltfReading {
    GltfFile& file;
    Accessors accessors{file};
    SourceModel source;

    /// Each is made once, however often it is true.
    void remark(std::string text) {
        if (std::ranges::count(source.remarks, text) == 0)
            source.remarks.push_back(std::move(text));
    }
};

/// The corners of the triangles that a primitive has, without reading them.
[[nodiscard]] Result<std::size_t> count_corners(const GltfReading& reading,
                                                const tinygltf::Primitive& primitive);

/// For a primitive that has corners. Also reads its image into the source. A joint's index is not
/// checked against any skin.
[[nodiscard]] Result<SourceMesh> read_primitive(GltfReading& reading,
                                                const tinygltf::Primitive& primitive);

/// Gives the mesh its material, and the `uvs` that its image is laid by.
[[nodiscard]] Result<> read_material(GltfReading& reading, const tinygltf::Primitive& primitive,
                                     SourceMesh& mesh);

/// Once the nodes have their weights. `wanted` is as for read_gltf().
[[nodiscard]] Result<> read_clips(GltfReading& reading, std::span<const std::string> wanted);

}  // namespace fh::models
