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

struct Game::Parts final : Timeline<World> {
    Parts(std::shared_ptr<const Geography> geography, SavedGame saved)
        : Timeline(std::make_unique<World>(std::move(geography), std::move(saved.rules),
                                           std::move(saved.moment)),
                   std::move(saved.history)),
          identity(saved.summary.identity) {}

    void autoplay() override {
        plan(sim(), player_realm, [this](const Command& command) {
            return submit({command, player_realm, Sender::Planner});
        });
    }

    /// What is played on from here is another game, whose saves never replace the first one's.
    Result<> go_back(const History& record, std::size_t keyframe) override {
        FH_TRY(Timeline::go_back(record, keyframe));
        identity = draw_identity();
        return {};
    }

    [[nodiscard]] Result<> save(const Path& file) const override {
        return write_world_file(file, saved());
    }

    [[nodiscard]] SaveSummary summary() const {
        const World& now = sim();
        const Realm& realm = now.state.realms[player_realm];
        return {.identity = identity,
                .realm = realm.name,
                .banner = realm.banner,
                .stage = now.rules->stages[realm.stage].label,
                .clock_ticks = now.clock().ticks,
                .people = now.index.realms[player_realm].people,
                .outcome = now.state.outcome};
    }

    [[nodiscard]] WorldFile saved() const {
        const World& now = sim();
        return {now.land.geography,
                SavedGame{summary(), now.rules, {now.state, now.land.edits}, history()}};
    }

    std::uint64_t identity;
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
    return parts_->submit(order);
}

void Game::step(bool autoplay) {
    parts_->step();
    if (autoplay) parts_->autoplay();
}

void Game::branch_off() {
    parts_->identity = draw_identity();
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
    return parts_->sim();
}

const History& Game::history() const {
    return parts_->history();
}

Playthrough& Game::playthrough() {
    return *parts_;
}

SaveSummary Game::summary() const {
    return parts_->summary();
}

WorldFile Game::saved() const {
    return parts_->saved();
}

}  // namespace fh::game
