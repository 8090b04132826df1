#pragma once

#include <bit>

#include "engine/core/files.hpp"
#include "engine/formats/elevation/elevation.hpp"
#include "engine/scene/picture.hpp"

namespace fh {

/// What a file of bare samples does not say of itself.
struct RawLayout {
    std::optional<Size> size;
    std::optional<int> bits;  ///< 8 and 16 are unsigned integers, and 32 is floats.
    std::optional<std::endian> order;
};

/// Whatever is not `given` comes from the file's header file, or else is worked out from its length
/// and from which reading of it is smooth. A doubt is an error that names the option to settle it.
[[nodiscard]] Result<Elevation> read_raw(const Path& path, RawLayout given);

}  // namespace fh
