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

    /// Lays a pack over the others. It fails if the folder has no TOML file, or has one that the
    /// first pack lacks, since nothing would ever read it.
    [[nodiscard]] Result<> add(const Path& folder);

    /// Merges the file of this name, such as "items.toml", from every pack that has one.
    [[nodiscard]] Result<Document> load(std::string_view name) const;
};

}  // namespace fh
