#include "engine/content/packs.hpp"

namespace fh {

Packs Packs::base() {
    return {{data_folder() / "content" / "base"}};
}

Result<Document> Packs::load(std::string_view name) const {
    std::vector<Path> files;
    for (const Path& folder : folders) {
        std::error_code error;
        if (!std::filesystem::is_directory(folder, error))
            return fail(ErrorCode::Missing, "there is no content pack at '{}'", folder.string());
        if (std::filesystem::exists(folder / name, error)) files.push_back(folder / name);
    }
    if (files.empty()) return fail(ErrorCode::Missing, "no content pack has a file '{}'", name);
    return Document::load(files);
}

}  // namespace fh
