#include "game/sim/game.hpp"

#include <random>

#include "engine/loop/timeline.hpp"
#include "game/sim/founding.hpp"
#include "game/sim/planner/planner.hpp"
#include "game/sim/world.hpp"
#include "game/sim/world_file.hpp"

namespace fh::game {
namespace {

/// Outside the state and the hash, since two games from one seed are still two games.
std::uint64_t draw_identity() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

}  // namespace

struct Game::Parts {
    Parts(std::shared_ptr<const Geography> geography, SavedGame saved)
        : identity(saved.summary.identity),
          world(std::move(geography), std::move(saved.rules), std::move(saved.moment)),
          timeline(world, std::move(saved.history)) {}

    std::uint64_t identity;
    World world;
    Timeline<World> timeline;
};

Result<Game> Game::found(std::shared_ptr<const Geography> geography, Rules rules,
                         const Founding& founding) {
    const auto shared = std::make_shared<const Rules>(std::move(rules));
    FH_LET(moment, first_moment(geography, shared, founding));
    return Game(std::move(geography), {{draw_identity()}, shared, std::move(moment)});
}

Game::Game(std::shared_ptr<const Geography> geography, SavedGame saved)
    : parts_(std::make_unique<Parts>(std::move(geography), std::move(saved))) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Verdict Game::submit(const Order& order) {
    return parts_->timeline.submit(order);
}

void Game::step(bool autoplay) {
    parts_->timeline.step();
    if (!autoplay) return;
    plan(world(), player_realm, [this](const Command& command) {
        return submit({command, player_realm, Sender::Planner});
    });
}

Tick Game::tick() const {
    return world().tick();
}

std::uint64_t Game::hash() const {
    return hash_bytes(world().encode_state(),
                      hash_of(*world().rules, world().land.geography->hash()));
}

const Rules& Game::rules() const {
    return *world().rules;
}

const World& Game::world() const {
    return parts_->world;
}

const History& Game::history() const {
    return parts_->timeline.history();
}

SaveSummary Game::summary() const {
    const Realm& realm = world().state.realms[player_realm];
    return {.identity = parts_->identity,
            .realm = realm.name,
            .banner = realm.banner,
            .stage = world().rules->stages[realm.stage].label,
            .clock_ticks = world().clock().ticks,
            .people = world().index.realms[player_realm].people,
            .outcome = world().state.outcome};
}

WorldFile Game::saved() const {
    const World& now = world();
    return {now.land.geography,
            SavedGame{summary(), now.rules, {now.state, now.land.edits}, history()}};
}

}  // namespace fh::game
