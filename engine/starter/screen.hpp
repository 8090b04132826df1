#pragma once

#include <cstdio>

#include "engine/loop/live.hpp"
#include "engine/starter/keeper.hpp"
#include "engine/starter/shell.hpp"
#include "engine/starter/world.hpp"

namespace fh::starter {

/// A game in play. The world runs on its own thread; the class that derives from this one sees
/// copies of its state, and changes it only by order(). On leaving, a game is saved if it has a
/// file or the player has given an order.
template <class Sim>
class Screen : public Shell {
public:
    [[nodiscard]] Playthrough* playthrough() final { return &play_; }
    void advance(float seconds) final { live_->advance(seconds); }
    void skip(Tick ticks) final { live_->step(ticks); }

    [[nodiscard]] Result<> shut_down() final {
        live_.reset();
        if (!setting().options.has_player || !(keeper_.has_file() || was_played_)) return {};
        FH_LET(file, keeper_.save(play_));
        if (setting().options.sandbox.empty()) fmt::print(stderr, "Saved as {}\n", file.string());
        return {};
    }

protected:
    struct Snapshot {
        Tick tick = 0;
        std::shared_ptr<const Land> land;
        typename Sim::State state;
        int saves = 0;  ///< How many were tried, and the words for the last.
        std::string outcome;
    };

    /// The game is taken from `play`.
    Screen(Play<Sim>& play, Setting given, std::shared_ptr<const Artwork> artwork,
           const Opening& opening)
        : Shell(std::move(given), play.sim().land, std::move(artwork), opening),
          play_(std::move(play)),
          keeper_(setting().folder, setting().file),
          land_(viewport().land()),
          live_(std::in_place, hooks(), setting().options.pacing) {}

    /// Adds the game to a scene that has its land and camera, and updates the widgets. `blend` is
    /// how far time has moved from the snapshot towards its next tick.
    virtual void draw(const Snapshot& snapshot, float blend, const FrameInfo& info,
                      Scene& scene) = 0;

    /// Applied between two ticks, and logged unless it is refused.
    void order(typename Sim::Input input) {
        was_played_ = true;
        live_->post(std::move(input));
    }
    /// For value(), place() and take_events(). It stays as it is until the next call or frame.
    [[nodiscard]] const Snapshot& latest() { return live_->latest(); }

private:
    /// With no input, it asks for a save.
    using Message = std::optional<typename Sim::Input>;

    const std::shared_ptr<const Land>& catch_up() final {
        const Speed speed = is_paused() ? Speed::Paused : Speed::Normal;
        if (live_->speed() != speed) live_->set_speed(speed);
        shown_ = &live_->latest();
        if (std::exchange(saves_told_, shown_->saves) != shown_->saves) tell(shown_->outcome);
        return shown_->land;
    }
    void fill(const FrameInfo& info, Scene& scene) final {
        draw(*shown_, live_->blend(), info, scene);
    }
    void ask_to_save() final { live_->post(std::nullopt); }

    typename Live<Message, Snapshot>::Hooks hooks() {
        return {.receive = [this](Message& message) { receive(message); },
                .tick =
                    [this, autoplay = setting().options.autoplay] {
                        play_.step();
                        if (autoplay) play_.autoplay();
                    },
                .describe = [this](Snapshot& snapshot, Speed, bool) { describe(snapshot); }};
    }

    void receive(const Message& message) {
        if (message) {
            play_.submit(*message);
            return;
        }
        const Result<Path> file = keeper_.save(play_);
        outcome_ = file ? "Saved as " + file->string() : "Not saved: " + file.error().message;
        ++saves_;
    }

    void describe(Snapshot& snapshot) {
        const Sim& sim = play_.sim();
        if (!are_same(sim.land.edits, land_->edits)) land_ = std::make_shared<const Land>(sim.land);
        snapshot.tick = sim.tick();
        snapshot.land = land_;
        snapshot.state = sim.state;
        snapshot.saves = saves_;
        snapshot.outcome = outcome_;
    }

    // These are the simulation's thread's,
    Play<Sim> play_;
    Keeper keeper_;
    std::shared_ptr<const Land> land_;
    int saves_ = 0;
    std::string outcome_;
    // and these the frame's.
    const Snapshot* shown_ = nullptr;
    int saves_told_ = 0;
    bool was_played_ = false;
    std::optional<Live<Message, Snapshot>> live_;
};

}  // namespace fh::starter
