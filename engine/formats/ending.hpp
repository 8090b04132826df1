#pragma once

#include <cctype>

#include "engine/core/files.hpp"

namespace fh {

/// Such as ".png", in lower case.
[[nodiscard]] inline std::string ending_of(const Path& path) {
    std::string ending = path.extension().string();
    for (char& letter : ending)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return ending;
}

}  // namespace fh
