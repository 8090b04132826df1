// Apart from world.cpp, since walking these tables is slow to compile.

#include "engine/store/diff.hpp"
#include "game/sim/world.hpp"

namespace fh::game {
namespace {

/// Two lands differ in millions of samples or in none, so their hashes stand for those.
struct LandSummary {
    std::uint64_t seed = 0;
    int width = 0;
    int height = 0;
    std::uint64_t hash = 0;

    static LandSummary of(const Geography& geography) {
        const Field& field = geography.field();
        return {field.seed, field.width, field.height, geography.hash()};
    }
    static constexpr auto fields() {
        using Of = LandSummary;
        return std::tuple{field("seed", &Of::seed), field("width", &Of::width),
                          field("height", &Of::height), field("hash", &Of::hash)};
    }
};

}  // namespace

void World::compare(const World& other, Differences& found) const {
    found.compare("land", LandSummary::of(*land.geography), LandSummary::of(*other.land.geography));
    found.compare("rules", rules, other.rules, Differences::Naming::Prefixed);
    found.compare("game", state, other.state);
    found.compare("edits", land.edits.chunks(), other.land.edits.chunks());
}

}  // namespace fh::game
