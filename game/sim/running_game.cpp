#include "game/sim/running_game.hpp"

#include "engine/core/timing.hpp"
#include "engine/loop/live.hpp"
#include "game/sim/past.hpp"
#include "game/sim/saver.hpp"
#include "game/sim/snapshots.hpp"
#include "game/sim/world.hpp"

namespace fh::game {
namespace {

struct Jump {
    enum class To : std::uint8_t { LookBack, Earlier, Present, Branch };

    To to = To::Present;
    std::optional<Game> earlier;
};

/// They share one queue, so that a save holds every command sent before it, and is of the game
/// that was the present when it was asked for.
using Message = std::variant<Command, SaveRequest, Jump>;

struct Shown {
    Snapshot snapshot;
    Lookback lookback;
};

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
        } else if (auto* asked = std::get_if<Jump>(&message)) {
            jump(*asked);
        } else if (lookback.past) {
            return;
        } else if (const Verdict verdict = game.submit({std::get<Command>(message)})) {
            note_change();
        } else {
            ++refusals;
            last_refusal = verdict.error();
        }
    }

    void jump(Jump& asked) {
        ++lookback.jumps;
        if (asked.to == Jump::To::Earlier) {
            if (lookback.past) earlier = std::move(asked.earlier);
            return;
        }
        if (asked.to == Jump::To::Branch) {
            if (earlier) game = std::move(*earlier);
            game.branch_off();
            unsaved.reset();
        }
        earlier.reset();
        lookback.past = asked.to == Jump::To::LookBack ? std::make_shared<Past>(game) : nullptr;
    }

    [[nodiscard]] Game& shown() { return earlier ? *earlier : game; }

    void replay_tick() {
        if (!earlier) return;
        const Result<> played = lookback.past->play_tick(*earlier);
        if (played) return;
        earlier.reset();
        ++lookback.faults;
        lookback.last_fault = std::make_shared<const Error>(played.error());
    }

    void post(Jump asked) {
        ++jumps_posted;
        live.post(std::move(asked));
    }

    void save(SaveRequest request) {
        {
            const std::lock_guard lock(bookmark_mutex);
            request.bookmark = bookmark;
        }
        saver.save(game, std::move(request));
    }

    void tick() {
        if (lookback.past) return replay_tick();
        game.step(options.autoplay);
        note_change();
    }

    [[nodiscard]] bool is_everyone_asleep() {
        const RealmTally& player = shown().world().index.realms[player_realm];
        return player.people > 0 && player.asleep == player.people;
    }

    void describe(Shown& published, Speed speed, bool skipping) {
        published.lookback = lookback;
        Snapshot& snapshot = published.snapshot;
        taker.take(shown().world(), snapshot);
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
    std::optional<Game> earlier;
    Lookback lookback;
    SnapshotTaker taker;
    std::optional<Stopwatch> unsaved;
    std::uint32_t refusals = 0;
    Refusal last_refusal = Refusal::NotAllowed;

    // These belong to the caller's.
    const Shown* held = nullptr;
    std::uint32_t jumps_posted = 0;

    const RunOptions options;
    std::mutex bookmark_mutex;
    std::optional<Bookmark> bookmark;
    Saver saver;
    Live<Message, Shown> live;
};

RunningGame::RunningGame(Game game, RunOptions options)
    : parts_(std::make_unique<Parts>(std::move(game), std::move(options))) {
    parts_->held = &parts_->live.latest();
}

RunningGame::~RunningGame() = default;

const Snapshot& RunningGame::latest() {
    parts_->held = &parts_->live.latest();
    return parts_->held->snapshot;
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
    return parts_->shown();
}

void RunningGame::look_back() {
    parts_->post({Jump::To::LookBack});
}

void RunningGame::show(Game earlier) {
    parts_->post({Jump::To::Earlier, std::move(earlier)});
}

void RunningGame::return_to_present() {
    parts_->post({Jump::To::Present});
}

void RunningGame::branch_off() {
    parts_->post({Jump::To::Branch});
}

const Lookback& RunningGame::lookback() const {
    return parts_->held->lookback;
}

bool RunningGame::is_changing_time() const {
    return lookback().jumps != parts_->jumps_posted;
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

void RunningGame::keep_in_background() {
    parts_->live.post(SaveRequest{SaveRequest::Kind::Keep});
}

bool RunningGame::is_saving() const {
    return parts_->saver.owes_report();
}

std::optional<SaveReport> RunningGame::take_save_report() {
    return parts_->saver.take_report();
}

}  // namespace fh::game
