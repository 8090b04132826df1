#pragma once

#include "engine/formats/models/source_model.hpp"

namespace fh::models {

/// Of the scene, with a mesh counted each time that it is shown.
constexpr std::size_t most_source_vertices = 4'000'000;
constexpr std::size_t most_source_triangles = 2'000'000;

/// Reads the default scene of a glTF or GLB file, with the clips of these names or numbers, or with
/// all if none is given. Other files are read only from its folder's tree. Errors name the part at
/// fault, but not the file.
[[nodiscard]] Result<SourceModel> read_gltf(const Path& path, std::span<const std::string> clips);

}  // namespace fh::models
