#include "tests/support/scratch.hpp"

namespace fh::test {

Path ScratchFolder::write(std::string_view name, std::string_view text) const {
    Path file = path() / name;
    FH_ASSERT(make_folder(file.parent_path()) && write_file(file, text));
    return file;
}

}  // namespace fh::test
