#pragma once

#include "engine/core/files.hpp"
#include "engine/formats/models/baked_model.hpp"

namespace fh {

constexpr int most_model_frames_per_second = 240;
constexpr int least_model_picture_side = 16;
constexpr int most_model_picture_side = 1920;

struct ModelOptions {
    float frames_per_second = 30;
    std::vector<std::string> clips;     ///< Names or numbers; with none, every clip.
    std::optional<int> most_triangles;  ///< Of the finest level.
    int picture_side = 512;             ///< Larger textures are scaled down to about this.
    bool moving_normals = true;         ///< If not, every frame has the normals of the rest pose.
    std::optional<Colour> outline;
};

/// Bakes the default scene of a glTF or GLB file. Other files are read only from its folder's tree.
/// Errors name the file and the part at fault. `remarks` are told what was left out or changed.
[[nodiscard]] Result<BakedModel> import_model(const Path& path, const ModelOptions& options,
                                              std::vector<std::string>* remarks = nullptr);

}  // namespace fh
