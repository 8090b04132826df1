#include "engine/formats/confined.hpp"

#include <algorithm>

#include "engine/core/words.hpp"

namespace fh {

Result<Path> path_within(const Path& folder, const std::string& name) {
    namespace fs = std::filesystem;
    if (name.empty() || name.find('\0') != std::string::npos)
        return fail(ErrorCode::Invalid, "'{}' is not the name of a file", on_one_line(name));
    std::error_code error;
    const Path root = fs::canonical(Path(".") / folder, error);
    const auto is_inside = [&](const Path& path) {
        return std::ranges::mismatch(root, path).in1 == root.end();
    };
    const auto outside = [&] {
        return fail(ErrorCode::Invalid, "'{}' is outside the folder '{}', so it is not read",
                    on_one_line(name), root.string());
    };
    // By its letters first, so that nothing outside is so much as looked for.
    const Path written = (root / name).lexically_normal();
    if (!error && (Path(name).is_absolute() || !is_inside(written))) return outside();
    Path real = error ? Path() : fs::canonical(written, error);
    if (error == std::errc::no_such_file_or_directory)
        return fail(ErrorCode::Missing, "there is no file '{}'", (folder / name).string());
    if (error) {
        return fail(ErrorCode::Unreadable, "cannot read '{}': {}", (folder / name).string(),
                    error.message());
    }
    if (!is_inside(real)) return outside();
    return real;
}

}  // namespace fh
