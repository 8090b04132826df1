#pragma once

#include "engine/core/files.hpp"

namespace fh {

/// Where `name` leads from `folder`, for a name that came in someone else's file. Fails if that is
/// outside the folder's tree, whether by `..`, from the root, or through a symbolic link.
[[nodiscard]] Result<Path> path_within(const Path& folder, const std::string& name);

}  // namespace fh
