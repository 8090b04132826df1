#pragma once

#include "engine/core/files.hpp"
#include "engine/world/generator/generator.hpp"
#include "engine/world/geography.hpp"

namespace fh::game {

class Desk;

/// The land for a new game: made from a seed and a size, unless there is a file.
struct LandChoice {
    std::uint64_t seed = 0;
    WorldSize size = WorldSize::Continent;
    Path file;

    friend bool operator==(const LandChoice&, const LandChoice&) = default;
};

/// Whether its ending is that of a world file or a heightmap, in either case of letter.
[[nodiscard]] bool may_hold_land(const Path& file);

/// Takes seconds, so it is an errand's work. The file is only read.
[[nodiscard]] Result<std::shared_ptr<const Geography>> make_land(const Desk& desk,
                                                                 const LandChoice& choice,
                                                                 Progress& progress);

}  // namespace fh::game
