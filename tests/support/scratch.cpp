#include "tests/support/scratch.hpp"

#include <cstdlib>

namespace fh::test {

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "farhearth-test-XXXXXX";
    FH_ASSERT(mkdtemp(pattern.data()));
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path ScratchFolder::write(std::string_view name, std::string_view text) const {
    Path file = path_ / name;
    FH_ASSERT(make_folder(file.parent_path()) && write_file(file, text));
    return file;
}

}  // namespace fh::test
