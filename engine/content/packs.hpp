#pragma once

#include <string_view>
#include <vector>

#include "engine/content/document.hpp"

namespace fh {

/// Folders of content, each laid over those before it.
struct Packs {
    std::vector<Path> folders;

    /// `content/base` alone.
    [[nodiscard]] static Packs base();

    /// Merges the file of this name, such as "items.toml", from every pack that has one.
    [[nodiscard]] Result<Document> load(std::string_view name) const;
};

}  // namespace fh
