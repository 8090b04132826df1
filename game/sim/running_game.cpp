#include "game/sim/running_game.hpp"

#include "engine/core/timing.hpp"
#include "engine/loop/latest.hpp"
#include "engine/loop/runner.hpp"
#include "game/sim/saver.hpp"
#include "game/sim/snapshots.hpp"
#include "game/sim/world.hpp"

namespace fh::game {
namespace {

/// Commands and saves share one queue, so that a save holds every command sent before it.
using Message = std::variant<Command, SaveRequest>;
constexpr std::size_t usual_most_messages = 256;

struct Published {
    Snapshot snapshot;
    Beat beat;
};

}  // namespace

struct RunningGame::Parts final : Runner::Client {
    Parts(Game played, RunOptions chosen)
        : game(std::move(played)),
          options(std::move(chosen)),
          saver(options.folder, options.origin) {
        inbox.reserve(usual_most_messages);
        taken.reserve(usual_most_messages);
        publish(options.speed, false, {});
        if (options.pacing == Pacing::OwnThread) runner.emplace(*this, options.speed);
    }

    void post(Message message) {
        {
            const std::lock_guard lock(inbox_mutex);
            inbox.push_back(std::move(message));
        }
        if (runner) return runner->wake();
        attend();
        publish(options.speed, false, {});
    }

    void attend() override {
        {
            const std::lock_guard lock(inbox_mutex);
            inbox.swap(taken);
        }
        for (Message& message : taken) {
            if (auto* request = std::get_if<SaveRequest>(&message)) {
                save(std::move(*request));
            } else if (const Verdict verdict = game.submit({std::get<Command>(message)})) {
                note_change();
            } else {
                ++refusals;
                last_refusal = verdict.error();
            }
        }
        taken.clear();
    }

    void save(SaveRequest request) {
        {
            const std::lock_guard lock(inbox_mutex);
            request.bookmark = bookmark;
        }
        saver.save(game, std::move(request));
    }

    void tick() override {
        game.step(options.autoplay);
        note_change();
    }

    bool can_skip() override {
        const RealmTally& player = game.world().index.realms[player_realm];
        return player.people > 0 && player.asleep == player.people;
    }

    void publish(Speed speed, bool skipping, Beat beat) override {
        Snapshot& snapshot = published.draft().snapshot;
        taker.take(game.world(), snapshot);
        snapshot.speed = speed;
        snapshot.skipping = skipping;
        snapshot.refusals = refusals;
        snapshot.last_refusal = last_refusal;
        published.draft().beat = beat;
        published.publish();
    }

    /// Autosaves once the oldest change that no autosave holds is old enough. A lost game makes
    /// none, or it would push out those from before the end.
    void note_change() {
        if (options.pacing == Pacing::Stepped || options.autosave_s <= 0) return;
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
    std::vector<Message> taken;
    std::optional<Stopwatch> unsaved;
    std::uint32_t refusals = 0;
    Refusal last_refusal = Refusal::NotAllowed;

    RunOptions options;  // Its `speed` belongs to the caller's thread; the rest never changes.
    std::mutex inbox_mutex;
    std::vector<Message> inbox;
    std::optional<Bookmark> bookmark;  // Under `inbox_mutex`.
    Latest<Published> published;
    Saver saver;
    std::optional<Runner> runner;  // Last, so that it stops first.
};

RunningGame::RunningGame(Game game, RunOptions options)
    : parts_(std::make_unique<Parts>(std::move(game), std::move(options))) {}

RunningGame::~RunningGame() {
    // Before ~Parts() begins, since the thread calls its virtual functions.
    parts_->runner.reset();
}

const Snapshot& RunningGame::latest() {
    parts_->published.refresh();
    return parts_->published.held().snapshot;
}

float RunningGame::blend() const {
    return parts_->runner ? parts_->published.held().beat.progress() : 0;
}

void RunningGame::send(const Command& command) {
    parts_->post(command);
}

void RunningGame::set_speed(Speed speed) {
    parts_->options.speed = speed;
    parts_->runner ? parts_->runner->set_speed(speed) : parts_->publish(speed, false, {});
}

Speed RunningGame::speed() const {
    return parts_->options.speed;
}

void RunningGame::step(int ticks) {
    FH_ASSERT(!parts_->runner);
    for (; ticks > 0; --ticks) parts_->tick();
    parts_->publish(speed(), false, {});
}

const Game& RunningGame::game() const {
    FH_ASSERT(!parts_->runner);
    return parts_->game;
}

void RunningGame::set_bookmark(const Bookmark& bookmark) {
    const std::lock_guard lock(parts_->inbox_mutex);
    parts_->bookmark = bookmark;
}

Result<Path> RunningGame::save_now() {
    const auto waiting = std::make_shared<std::promise<Result<Path>>>();
    std::future<Result<Path>> file = waiting->get_future();
    parts_->post(SaveRequest{.waiting = waiting});
    return file.get();
}

void RunningGame::save_in_background(std::string_view name) {
    parts_->post(SaveRequest{.name = std::string(name)});
}

void RunningGame::autosave_in_background() {
    parts_->post(SaveRequest{SaveRequest::Kind::Autosave});
}

std::optional<SaveReport> RunningGame::take_save_report() {
    return parts_->saver.take_report();
}

}  // namespace fh::game
