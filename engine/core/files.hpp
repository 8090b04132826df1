#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/function_ref.hpp"
#include "engine/core/result.hpp"

namespace fh {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using Path = std::filesystem::path;

/// Reads a regular file, or only its first `at_most` bytes. Errors name the file.
[[nodiscard]] Result<Bytes> read_file(
    const Path& path, std::size_t at_most = std::numeric_limits<std::size_t>::max());

/// Replaces the file whole or not at all, even if the process is killed or the disk fills. A
/// symbolic link is followed. Errors name the file.
[[nodiscard]] Result<> write_file(const Path& path, ByteView contents);
[[nodiscard]] Result<> write_file(const Path& path, std::string_view text);

/// Whether there is nothing to lose: no file, or an empty one, as mktemp leaves.
[[nodiscard]] bool holds_nothing(const Path& path);

/// Fails if there is no folder for the file, or if it holds something that `read` fails on.
[[nodiscard]] Result<> check_replaceable_by(const Path& path, FunctionRef<Result<>()> read);

/// Creates a folder and its parents, unless they exist.
[[nodiscard]] Result<> make_folder(const Path& path);

/// Holds `content/` and `scenarios/`: ../share/farhearth, seen from the running program.
[[nodiscard]] Path data_folder();

enum class UserFolder { Data, Config, Cache };

/// The XDG base folder of that kind. It may not exist yet.
[[nodiscard]] Path user_folder(UserFolder kind);

/// A new folder in the system's place for them, which is removed with all that it holds.
class TemporaryFolder {
public:
    [[nodiscard]] static Result<TemporaryFolder> make();
    TemporaryFolder(TemporaryFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
    ~TemporaryFolder();

    [[nodiscard]] const Path& path() const { return path_; }

private:
    explicit TemporaryFolder(Path path) : path_(std::move(path)) {}

    Path path_;
};

}  // namespace fh
