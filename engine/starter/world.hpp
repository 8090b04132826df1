#pragma once

#include <optional>

#include "engine/loop/saved_timeline.hpp"
#include "engine/nav/router.hpp"

// The base classes of a small game: World, Screen and Game. docs/library.md shows their use.
namespace fh::starter {

/// What every simulation has: the time, the land, routes over it, and the game's own `State`, which
/// is a record with a field table. The table is all that saving, hashing and diffing need.
///
/// `Self` derives from it and adds:
///
///     title, sim_version, Input, systems(), apply()   as Simulation and Storable ask
///     Layout, Layout::read(root)                      its keys of a scenario file
///     Result<> lay_out(const Layout&)                 begins a game on untouched land
///     bool restore()                                  after loading: whether the state is safe to
///                                                     play; rebuilds what is not saved
template <class Self, class OwnState>
class World {
public:
    using State = OwnState;

    static constexpr Tick keyframe_ticks = Tick{60} * ticks_per_second;

    [[nodiscard]] Tick tick() const { return tick_; }
    /// The first of the systems.
    static void pass_time(Self& world) { ++world.tick_; }

    [[nodiscard]] Bytes encode_state() const { return encode(Moment{tick_, land.edits, state}); }
    [[nodiscard]] Result<std::unique_ptr<Self>> with_state(ByteView bytes, Vintage vintage) const {
        return resume(land.geography, bytes, vintage);
    }

    void compare(const World& other, Differences& found) const {
        found.compare("tick", tick_, other.tick_);
        found.compare("land", land.geography->hash(), other.land.geography->hash());
        found.compare("game", state, other.state);
        found.compare("edits", land.edits.chunks(), other.land.edits.chunks());
    }

    void store(Archive& archive) const { land.geography->store(archive); }
    [[nodiscard]] static Result<std::unique_ptr<Self>> load(const Archive& archive, ByteView bytes,
                                                            Vintage vintage) {
        FH_LET(geography, Geography::load(archive));
        return resume(geography, bytes, vintage);
    }

    Land land;
    Router router{land};
    State state;

private:
    friend Self;

    World() = default;
    World(const World&) = delete;  // The router borrows the land.

    struct Moment {
        Tick tick = 0;
        Edits edits;
        State state;

        static constexpr auto fields() {
            return std::tuple{field("tick", &Moment::tick), field("edits", &Moment::edits),
                              field("state", &Moment::state)};
        }
        [[nodiscard]] bool is_sound() const { return tick >= 0 && tick < Tick{1} << 40; }
    };

    static Result<std::unique_ptr<Self>> resume(const std::shared_ptr<const Geography>& geography,
                                                ByteView bytes, Vintage vintage) {
        FH_LET(moment, decode<Moment>(bytes, vintage));
        auto world = std::make_unique<Self>();
        world->tick_ = moment.tick;
        world->land = {geography, std::move(moment.edits)};
        world->state = std::move(moment.state);
        if (!paints_are_known(world->land) || !world->restore())
            return fail(ErrorCode::Damaged, "it is damaged: its game does not fit its land");
        return world;
    }

    static bool paints_are_known(const Land& land) {
        const auto is_known = [&](const TileEdit& edit) {
            return edit.paint == TileEdit::unpainted || edit.paint < land.rules().grounds.size();
        };
        return std::ranges::all_of(land.edits.chunks(), [&](const Edits::Entry& chunk) {
            return std::ranges::all_of(*chunk.tiles, is_known);
        });
    }

    Tick tick_ = 0;
};

/// A world and its history. If the world has `std::optional<Input> plan() const`, that gives the
/// player's orders under --autoplay.
template <class Sim>
class Play final : public SavedTimeline<Sim> {
public:
    explicit Play(SavedTimeline<Sim> timeline) : SavedTimeline<Sim>(std::move(timeline)) {}

    void autoplay() override {
        if constexpr (requires(const Sim& sim) { sim.plan(); }) {
            if (const auto input = this->sim().plan()) this->submit(*input);
        }
    }
};

}  // namespace fh::starter
