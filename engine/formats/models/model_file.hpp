#pragma once

#include "engine/core/files.hpp"
#include "engine/formats/models/baked_model.hpp"

// The `.fhmodel` file. Its layout is in docs/models.md.
namespace fh {

/// Whether it ends in `.fhmodel`, in any letter case, or begins as such a file does.
[[nodiscard]] bool is_model_file(const Path& path);

/// Replaces the file whole or not at all. Errors name the file.
[[nodiscard]] Result<> write_model_file(const Path& path, const BakedModel& model);

/// What it returns is sound. Errors name the file, and tell a missing, foreign, damaged and too
/// new one apart.
[[nodiscard]] Result<BakedModel> read_model_file(const Path& path);

/// Fails if there is no folder for the file, or if it holds anything but a model of a known format.
[[nodiscard]] Result<> check_replaceable_by_model(const Path& path);

}  // namespace fh
