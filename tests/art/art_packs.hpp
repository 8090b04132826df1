#pragma once

#include "game/art/game_art.hpp"
#include "tests/support/scratch.hpp"

namespace fh::game {

inline Result<std::shared_ptr<const GameArt>> art_of(const Packs& packs) {
    FH_LET(rules, load_rules(packs));
    FH_LET(terrain, load_terrain_rules(packs));
    return make_game_art(packs, rules, terrain);
}

inline const GameArt& base_art() {
    static const std::shared_ptr<const GameArt> art = art_of(Packs::base()).value();
    return *art;
}

/// The base pack with these files laid over it.
inline Result<std::shared_ptr<const GameArt>> art_with(
    std::initializer_list<std::pair<std::string_view, std::string_view>> files) {
    const test::ScratchFolder folder;
    EXPECT_TRUE(test::succeeded(make_folder(folder / "art")));
    for (const auto& [name, text] : files) folder.write(name, text);
    Packs packs = Packs::base();
    packs.folders.push_back(folder.path());
    return art_of(packs);
}

}  // namespace fh::game
