#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/loop/tick.hpp"
#include "engine/nav/tile_set.hpp"
#include "engine/world/land.hpp"
#include "game/sim/commands.hpp"
#include "game/sim/vocabulary.hpp"

namespace fh::game {

/// Where someone is at one instant.
struct Stance {
    double x = 0;  ///< Metres. They stand on the ground.
    double z = 0;
    float heading_deg = 0;  ///< Clockwise from north.
    double walked_m = 0;    ///< In all their life; drives the stride.
};

struct VillagerView {
    VillagerId id;
    RealmId realm = 0;
    std::string name;
    std::uint32_t looks = 0;  ///< Counts up through a realm from a random start. Men are even.

    Stance now;
    Stance next;  ///< One tick later. Its heading is within 180 degrees of `now`'s.
    Activity activity = Activity::Standing;
    int activity_ticks = 0;  ///< Since it began; drives the swing of an axe.
    Tool tool = Tool::None;
    Load load;
    bool indoors = false;  ///< If so, there is nobody to draw.

    Job job = Job::Idle;
    BuildingId workplace;  ///< What the job is for or at, if that is a building.
    BuildingId home;
    float fed = 1;  ///< From 0, starving, to 1.
    float rested = 1;
    float health = 1;

    /// `blend` is RunningGame::blend().
    [[nodiscard]] Stance at(float blend) const {
        return {now.x + (next.x - now.x) * blend, now.z + (next.z - now.z) * blend,
                now.heading_deg + (next.heading_deg - now.heading_deg) * blend,
                now.walked_m + (next.walked_m - now.walked_m) * blend};
    }
};

struct BuildingView {
    BuildingId id;
    RealmId realm = 0;
    BuildingKindId kind = 0;
    Rotation rotation = Rotation::South;
    TileRect footprint;  ///< As turned; `begin` is its origin.
    Tile doorstep;
    Fixed floor = 0;          ///< The height of its levelled ground.
    std::uint32_t looks = 0;  ///< Random bits that never change.

    bool finished = false;
    float progress = 0;  ///< Of the building work, from 0 to 1.
    Goods contents;      ///< Of its container. A site's include the materials brought so far.
    Goods lacking;       ///< What a site still needs brought.
    int workers = 0;     ///< At work on it or on their way.
    int residents = 0;   ///< They are the villagers whose `home` this is.
    int sleepers = 0;

    CropStage crop = CropStage::Sowing;
    float growth = 0;     ///< From 0, bare, to 1, ripe.
    float crop_left = 1;  ///< The share of a ripe crop that still stands.
    bool lit = false;     ///< Its fire burns.
};

/// Goods lying on the ground.
struct PileView {
    PileId id;
    Tile tile;
    Load load;
};

struct StockView {
    int count = 0;    ///< In containers, piles and hands, but for what sites have been brought.
    int room = 0;     ///< What the stores hold when full.
    int per_day = 0;  ///< The change over the last day, or since the start if that is nearer.
};

enum class Severity : std::uint8_t { News, Warning, Danger };

/// Something to tell the player, and where a click on it leads.
struct Notice {
    Severity severity = Severity::News;
    std::string text;
    Tile place;
    BuildingId building;
    /// For events only: when it happened, and a number that is one more than the last one's.
    Tick tick = 0;
    std::uint32_t serial = 0;
};

struct RealmView {
    std::string name;
    Banner banner;
    Tile camp;  ///< Where the founders stopped.
    int stage = 0;
    int people = 0;
    int beds = 0;
    int idle = 0;
    std::array<StockView, most_items> stocks{};
    float food_days = 0;
};

/// The sets of tiles that building and zoning depend on. A snapshot gets new pointers only when
/// their contents change.
struct Territory {
    std::shared_ptr<const TileSet> reach;  ///< Firm, near the camp and joined to it.
    std::shared_ptr<const TileSet> built;  ///< Under any site or building.
    ByZone<std::shared_ptr<const TileSet>> zones;
};

/// The game at one tick, as views and screens may know it. Lists are in id order.
struct Snapshot {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Land> land;  ///< A new pointer only when the land has changed.

    Tick tick = 0;
    Clock clock;
    Speed speed = Speed::Paused;
    bool skipping = false;  ///< Everyone sleeps, so time runs at the fastest speed.
    Outcome outcome = Outcome::Playing;

    std::vector<RealmView> realms;
    std::vector<BuildingView> buildings;
    std::vector<VillagerView> villagers;
    std::vector<PileView> piles;

    // The rest are the player's.
    Territory territory;
    std::vector<Notice> alerts;  ///< What is wrong now and why; the gravest first.
    std::vector<Notice> events;  ///< The last few things that happened; the oldest first.
    /// How many sent commands have been refused, and why the last one was.
    std::uint32_t refusals = 0;
    Refusal last_refusal = Refusal::NotAllowed;

    [[nodiscard]] const RealmView& player() const { return realms[player_realm]; }
    [[nodiscard]] const BuildingKind& kind_of(const BuildingView& building) const {
        return rules->buildings[building.kind];
    }
    /// nullptr once it is gone.
    [[nodiscard]] const BuildingView* find(BuildingId id) const { return find_in(buildings, id); }
    [[nodiscard]] const VillagerView* find(VillagerId id) const { return find_in(villagers, id); }

private:
    template <class View, class Id>
    static const View* find_in(const std::vector<View>& views, Id id) {
        const auto found = std::ranges::lower_bound(views, id, {}, &View::id);
        return found != views.end() && found->id == id ? &*found : nullptr;
    }
};

}  // namespace fh::game
