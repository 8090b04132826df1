#include "engine/content/packs.hpp"

#include <algorithm>
#include <cctype>

#include "engine/core/words.hpp"

namespace fh {
namespace {

bool is_toml(const Path& file) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(file.extension().string(), std::string_view(".toml"), {}, lower) &&
           !file.filename().string().starts_with('.');
}

/// In the folder and the folders directly within it, named as Packs::load() would.
std::vector<std::string> toml_files_in(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
         !error && entry != end; entry.increment(error)) {
        if (entry.depth() > 0) entry.disable_recursion_pending();
        if (is_toml(entry->path())) names.push_back(entry->path().lexically_relative(folder));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace

Packs Packs::base() {
    return {{data_folder() / "content" / "base"}};
}

Result<> Packs::add(const Path& folder) {
    const std::vector<std::string> names = toml_files_in(folder);
    if (names.empty())
        return fail(ErrorCode::Missing, "there is no content pack at '{}'", folder.string());
    const std::vector<std::string> first = folders.empty() ? names : toml_files_in(folders.front());
    const std::vector<std::string_view> known(first.begin(), first.end());
    for (const std::string& name : names) {
        if (std::ranges::count(known, name) == 0) {
            return fail(ErrorCode::Invalid, "in the pack '{}': {}", folder.string(),
                        unknown_word("file", name, known));
        }
    }
    folders.push_back(folder);
    return {};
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
