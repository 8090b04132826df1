#include "game/sim/notices.hpp"

#include "game/sim/jobs.hpp"
#include "game/sim/stores.hpp"
#include "game/sim/wording.hpp"

namespace fh::game {
namespace {

/// A meal that is only a little late is no news.
constexpr int starving_after_ticks = ticks_per_hour;

std::string people_who(int count, std::string_view one, std::string_view many) {
    return count == 1 ? fmt::format("1 person {}", one) : fmt::format("{} people {}", count, many);
}

class AlertWriter {
public:
    AlertWriter(const World& world, RealmId realm, std::vector<Notice>& alerts)
        : world_(world),
          rules_(*world.rules),
          realm_(realm),
          counted_(world.index.realms[realm]),
          camp_(world.state.realms[realm].site.tile),
          alerts_(alerts) {}

    void hunger() {
        int starving = 0;
        Tile place = camp_;
        const Tick left = food_ticks(world_, realm_);
        if (left >= ticks_per_day) return;
        for (const VillagerId id : counted_.villagers) {
            const Villager& villager = world_.state.villagers[id];
            if (villager.fed_until + starving_after_ticks <= world_.tick() && starving++ == 0)
                place = Tile::under(world_.position(villager));
        }

        const auto food = std::ranges::find_if(rules_.items, &Item::feeds_ticks);
        const std::string cause =
            food == rules_.items.end()
                ? "nothing can be eaten"
                : why_none_comes(static_cast<ItemId>(food - rules_.items.begin()))
                      .value_or("more is eaten than gathered");
        if (starving > 0) {
            add(Severity::Danger, place, {}, "{}: {}",
                people_who(starving, "is starving", "are starving"), cause);
        } else if (left < ticks_per_hour) {
            add(Severity::Danger, camp_, {}, "The food is gone: {}", cause);
        } else {
            add(Severity::Warning, camp_, {}, "Food for less than a day: {}", cause);
        }
    }

    /// The oldest site or fire that waits for the item, if none is to be had.
    void shortage(ItemId item) {
        if (holding_of(world_, realm_, item).count > 0) return;
        const std::optional<std::string> cause = why_none_comes(item);
        if (!cause) return;
        for (const BuildingId id : counted_.buildings) {
            const Building& building = world_.state.buildings[id];
            if (building.contents[item] >= kept_by(world_.kind_of(building), building, item) ||
                (building.finished && building.until > world_.tick()))
                continue;
            return add(Severity::Warning, world_.doorstep(building), id, "{} {}: no {}, because {}",
                       world_.kind_of(building).label, building.finished ? "out" : "stalled",
                       Lower{rules_.items[item].label}, *cause);
        }
    }

    void beds() {
        int coming = counted_.beds;
        for (const BuildingId id : counted_.sites)
            coming += world_.kind_of(world_.state.buildings[id]).beds;
        if (coming < counted_.people) {
            add(Severity::Warning, camp_, {}, "{}: build more homes",
                people_who(counted_.people - counted_.beds, "has no bed", "have no bed"));
        }
    }

    void idleness() {
        if (2 * counted_.doing(Job::Idle) < counted_.people) return;
        for (const Yield& yield : rules_.yields) {
            if (!counted_.workable.of(yield.zone).empty() &&
                urgency_of(world_, realm_, yield.load.item) == 0) {
                return add(Severity::News, camp_, {},
                           "People are idle: the stores have no room for more {}",
                           Lower{rules_.items[yield.load.item].label});
            }
        }
        add(Severity::News, camp_, {}, "People are idle: mark a zone or place a building");
    }

private:
    template <class... Args>
    void add(Severity severity, Tile place, BuildingId building, fmt::format_string<Args...> format,
             Args&&... args) {
        alerts_.push_back(
            {severity, fmt::format(format, std::forward<Args>(args)...), place, building});
    }

    /// Nothing if some zone has it to give.
    [[nodiscard]] std::optional<std::string> why_none_comes(ItemId item) const {
        std::string cause = "nothing wild gives it";
        for (const Yield& yield : rules_.yields) {
            if (yield.load.item != item) continue;
            if (!counted_.workable.of(yield.zone).empty()) return std::nullopt;
            const std::string_view zone = zone_names[static_cast<int>(yield.zone)];
            cause = world_.state.realms[realm_].zones.of(yield.zone).empty()
                        ? fmt::format("no {} zone is marked", zone)
                        : fmt::format("the {} zones are bare", zone);
        }
        return cause;
    }

    const World& world_;
    const Rules& rules_;
    RealmId realm_;
    const RealmTally& counted_;
    Tile camp_;
    std::vector<Notice>& alerts_;
};

std::pair<Severity, std::string_view> pattern_of(EventKind kind) {
    switch (kind) {
        case EventKind::Founded:
            return {Severity::News, "{} is founded"};
        case EventKind::Finished:
            return {Severity::News, "{} finished"};
        case EventKind::Arrived:
            return {Severity::News, "{} has come to stay"};
        case EventKind::Starved:
            return {Severity::Danger, "{} has starved"};
        case EventKind::Grew:
            return {Severity::News, "A new stage begins: {}"};
        case EventKind::NoWay:
            return {Severity::Warning, "{} can find no way there"};
        case EventKind::Lost:
            break;
    }
    return {Severity::Danger, "Nobody is left in {}"};
}

}  // namespace

void list_alerts(const World& world, RealmId realm, std::vector<Notice>& alerts) {
    alerts.clear();
    if (world.index.realms[realm].people == 0) return;
    AlertWriter writer(world, realm, alerts);
    writer.hunger();
    for (ItemId item = 0; item < world.rules->item_count(); ++item) writer.shortage(item);
    writer.beds();
    writer.idleness();
}

void list_events(const Realm& realm, std::vector<Notice>& events) {
    if (!events.empty() && events.back().serial == realm.events_ever) return;
    events.clear();
    auto serial = static_cast<std::uint32_t>(realm.events_ever - realm.events.size());
    for (const Event& event : realm.events) {
        const auto [severity, pattern] = pattern_of(event.kind);
        events.push_back({severity, fmt::format(fmt::runtime(pattern), event.subject), event.place,
                          event.building, event.tick, ++serial});
    }
}

}  // namespace fh::game
