#include "engine/starter/keeper.hpp"

namespace fh::starter {

Result<Path> unused_file(const Path& folder, std::string_view stem, std::string_view extension) {
    FH_TRY(make_folder(folder));
    for (int number = 1;; ++number) {
        Path file = folder / fmt::format("{}-{}{}", stem, number, extension);
        std::error_code error;
        if (!std::filesystem::exists(std::filesystem::symlink_status(file, error))) return file;
    }
}

Result<Path> Keeper::save(const Playthrough& game) {
    FH_LET(file, has_file() ? file_ : unused_file(folder_, "game", ".fh"));
    FH_TRY(game.save(file));
    return file_ = file;
}

}  // namespace fh::starter
