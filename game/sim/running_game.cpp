#include "game/sim/running_game.hpp"

#include "engine/core/timing.hpp"
#include "engine/loop/live.hpp"
#include "game/sim/saver.hpp"
#include "game/sim/snapshots.hpp"
#include "game/sim/world.hpp"

namespace fh::game {
namespace {

/// Commands and saves share one queue, so that a save holds every command sent before it.
using Message = std::variant<Command, SaveRequest>;

}  // namespace

struct RunningGame::Parts {
    Parts(Game played, RunOptions chosen)
        : game(std::move(played)),
          options(std::move(chosen)),
          saver(options.folder, options.origin),
          live({.receive = std::bind_front(&Parts::receive, this),
                .tick = std::bind_front(&Parts::tick, this),
                .describe = std::bind_front(&Parts::describe, this),
                .can_skip = std::bind_front(&Parts::is_everyone_asleep, this)},
               options.pacing, options.speed) {}

    void receive(Message& message) {
        if (auto* request = std::get_if<SaveRequest>(&message)) {
            save(std::move(*request));
        } else if (const Verdict verdict = game.submit({std::get<Command>(message)})) {
            note_change();
        } else {
            ++refusals;
            last_refusal = verdict.error();
        }
    }

    void save(SaveRequest request) {
        {
            const std::lock_guard lock(bookmark_mutex);
            request.bookmark = bookmark;
        }
        saver.save(game, std::move(request));
    }

    void tick() {
        game.step(options.autoplay);
        note_change();
    }

    [[nodiscard]] bool is_everyone_asleep() const {
        const RealmTally& player = game.world().index.realms[player_realm];
        return player.people > 0 && player.asleep == player.people;
    }

    void describe(Snapshot& snapshot, Speed speed, bool skipping) {
        taker.take(game.world(), snapshot);
        snapshot.speed = speed;
        snapshot.skipping = skipping;
        snapshot.refusals = refusals;
        snapshot.last_refusal = last_refusal;
    }

    /// Autosaves once the oldest change that no autosave holds is old enough. A lost game makes
    /// none, or it would push out those from before the end.
    void note_change() {
        if (options.pacing != Pacing::OwnThread || options.autosave_s <= 0) return;
        if (!unsaved) unsaved.emplace();
        if (unsaved->seconds() < options.autosave_s || saver.is_busy() ||
            game.world().state.outcome == Outcome::Lost)
            return;
        save({SaveRequest::Kind::DueAutosave});
        unsaved.reset();
    }

    // These belong to the simulation's thread, if there is one.
    Game game;
    SnapshotTaker taker;
    std::optional<Stopwatch> unsaved;
    std::uint32_t refusals = 0;
    Refusal last_refusal = Refusal::NotAllowed;

    const RunOptions options;
    std::mutex bookmark_mutex;
    std::optional<Bookmark> bookmark;
    Saver saver;
    Live<Message, Snapshot> live;
};

RunningGame::RunningGame(Game game, RunOptions options)
    : parts_(std::make_unique<Parts>(std::move(game), std::move(options))) {}

RunningGame::~RunningGame() = default;

const Snapshot& RunningGame::latest() {
    return parts_->live.latest();
}

float RunningGame::blend() const {
    return parts_->live.blend();
}

void RunningGame::send(const Command& command) {
    parts_->live.post(command);
}

void RunningGame::set_speed(Speed speed) {
    parts_->live.set_speed(speed);
}

Speed RunningGame::speed() const {
    return parts_->live.speed();
}

void RunningGame::advance(float seconds) {
    parts_->live.advance(seconds);
}

void RunningGame::step(Tick ticks) {
    parts_->live.step(ticks);
}

Game& RunningGame::game() {
    FH_ASSERT(parts_->options.pacing != Pacing::OwnThread);
    return parts_->game;
}

void RunningGame::set_bookmark(const Bookmark& bookmark) {
    const std::lock_guard lock(parts_->bookmark_mutex);
    parts_->bookmark = bookmark;
}

Result<Path> RunningGame::save_now() {
    const auto waiting = std::make_shared<std::promise<Result<Path>>>();
    std::future<Result<Path>> file = waiting->get_future();
    parts_->live.post(SaveRequest{.waiting = waiting});
    advance(0);
    return file.get();
}

void RunningGame::save_in_background(std::string_view name) {
    parts_->live.post(SaveRequest{.name = std::string(name)});
}

void RunningGame::autosave_in_background() {
    parts_->live.post(SaveRequest{SaveRequest::Kind::Autosave});
}

bool RunningGame::is_saving() const {
    return parts_->saver.owes_report();
}

std::optional<SaveReport> RunningGame::take_save_report() {
    return parts_->saver.take_report();
}

}  // namespace fh::game
