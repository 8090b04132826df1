#pragma once

#include "engine/loop/playthrough.hpp"

namespace fh::starter {

/// The first of `folder`/`stem`-1, -2... with this extension that does not exist. Makes the folder.
[[nodiscard]] Result<Path> unused_file(const Path& folder, std::string_view stem,
                                       std::string_view extension);

/// Knows where one game is saved: in the file that it came from, or else in a new one.
class Keeper {
public:
    /// `file` is empty for a game that has none yet.
    Keeper(Path folder, Path file) : folder_(std::move(folder)), file_(std::move(file)) {}

    [[nodiscard]] bool has_file() const { return !file_.empty(); }
    /// Returns the file.
    [[nodiscard]] Result<Path> save(const Playthrough& game);

private:
    Path folder_;
    Path file_;
};

}  // namespace fh::starter
