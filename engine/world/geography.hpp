#pragma once

#include <memory>
#include <vector>

#include "engine/store/archive.hpp"
#include "engine/world/water_map.hpp"

namespace fh {

/// Raised whenever the same field and rules would give other tiles. Released versions are pinned
/// by golden hashes, and stay available to the worlds that were made with them. Version 2
/// gives the tiles of version 1 for any field and rules that version 1 could hold.
constexpr int tile_function_version = 2;

/// The part of a world that never changes in play: its field and the rules that make tiles of it.
/// It is compressed and hashed once, and every later save reuses those bytes.
class Geography {
public:
    /// `field` is within the limits of field.hpp, and its biomes are those of `rules`.
    [[nodiscard]] static std::shared_ptr<const Geography> make(Field field, TerrainRules rules);
    [[nodiscard]] static Result<std::shared_ptr<const Geography>> load(const Archive& archive);

    /// Adds the sections `land`, `land/N` and `land/places`. These alone are a world with no game.
    void store(Archive& archive) const;

    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] const TerrainRules& rules() const { return rules_; }
    [[nodiscard]] const WaterMap& waters() const { return waters_; }
    /// Of the contents, so it does not depend on the compressor.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    [[nodiscard]] Fixed lowest() const { return lowest_; }
    [[nodiscard]] Fixed highest() const { return highest_; }

private:
    Field field_;
    TerrainRules rules_;
    WaterMap waters_;
    std::vector<Packed> bands_;
    Packed places_;
    std::uint64_t hash_ = 0;
    Fixed lowest_ = 0;
    Fixed highest_ = 0;
};

}  // namespace fh
