#include "game/screens/probes.hpp"

#include <cmath>

#include "game/screens/tools.hpp"

namespace fh::game {
namespace {

using Seen = const Probe::Seen&;

/// Wraps functions that give a number or text.
class ProbeList {
public:
    template <class Read>
    void add(std::string name, Read read) {
        probes.push_back({std::move(name), [read](Seen seen) { return reading_of(read(seen)); }});
    }

    /// For the building that is selected, if one is.
    template <class Read>
    void add_selected(const std::string& name, Read read) {
        probes.push_back({"selected." + name, [read](Seen seen) -> std::optional<Reading> {
                              const Tools* tools = seen.screen.tools();
                              const BuildingView* building =
                                  tools ? seen.snapshot.find(tools->selection.building) : nullptr;
                              if (!building) return {};
                              return reading_of(read(seen.snapshot, *building));
                          }});
    }

    std::vector<Probe> probes;

private:
    static Reading reading_of(double number) { return number; }
    static Reading reading_of(std::string_view text) { return std::string(text); }
};

double unevenness_m(const Snapshot& snapshot, const BuildingView& building) {
    LandReader land(*snapshot.land);
    Fixed furthest = 0;
    TileRect{building.footprint.begin, building.footprint.end + Tile{1, 1}}.for_each(
        [&](Tile corner) {
            furthest = std::max(furthest, std::abs(land.corner_height(corner) - building.floor));
        });
    return to_metres(furthest);
}

double foundation_percent(const Snapshot& snapshot, const BuildingView& building) {
    int painted = 0;
    building.footprint.for_each([&](Tile tile) {
        painted += snapshot.land->edits.at(tile).paint != TileEdit::unpainted ? 1 : 0;
    });
    return 100.0 * painted / (building.footprint.width() * building.footprint.depth());
}

int zoned_water(Seen seen) {
    LandReader land(*seen.snapshot.land);
    int wet = 0;
    for (const ZoneKind kind : zone_kinds) {
        seen.snapshot.territory.zones.of(kind)->for_each([&](Tile tile) {
            wet +=
                land.footing(tile) == Footing::Water || land.footing(tile) == Footing::Ford ? 1 : 0;
        });
    }
    return wet;
}

void add_realm(ProbeList& list, const Rules& rules) {
    const auto buildings = [](bool finished) {
        return [finished](Seen seen) {
            return std::ranges::count(seen.snapshot.buildings, finished, &BuildingView::finished);
        };
    };
    list.add("realm", [](Seen seen) { return seen.snapshot.player().name; });
    list.add("day", [](Seen seen) { return seen.snapshot.clock.day(); });
    list.add("hour", [](Seen seen) { return seen.snapshot.clock.hour(); });
    list.add("people", [](Seen seen) { return seen.snapshot.player().people; });
    list.add("beds", [](Seen seen) { return seen.snapshot.player().beds; });
    list.add("buildings", buildings(true));
    list.add("sites", buildings(false));
    for (ItemId item = 0; item < rules.item_count(); ++item) {
        list.add("stock." + rules.items[item].name,
                 [item](Seen seen) { return seen.snapshot.player().stocks[item].count; });
    }
    for (const ZoneKind kind : zone_kinds) {
        list.add(fmt::format("zone.{}", zone_names[static_cast<int>(kind)]),
                 [kind](Seen seen) { return seen.snapshot.territory.zones.of(kind)->size(); });
    }
    list.add("zone.water", zoned_water);
}

void add_selection(ProbeList& list, const Rules& rules) {
    using In = const Snapshot&;
    using Of = const BuildingView&;
    list.add_selected("kind",
                      [](In snapshot, Of building) { return snapshot.kind_of(building).name; });
    list.add_selected("built", [](In, Of building) { return std::round(100 * building.progress); });
    list.add_selected("unevenness", unevenness_m);
    list.add_selected("foundation", foundation_percent);
    for (ItemId item = 0; item < rules.item_count(); ++item) {
        list.add_selected("holds." + rules.items[item].name,
                          [item](In, Of building) { return building.contents[item]; });
    }
}

}  // namespace

std::vector<Probe> probes_for(const Rules& rules) {
    ProbeList list;
    list.add("view", [](Seen seen) {
        return view_names[static_cast<int>(seen.screen.viewport()->rig().view())];
    });
    list.add("tool", [](Seen seen) {
        return seen.screen.tools() ? seen.screen.tools()->facts().name : "";
    });
    list.add("speed", [](Seen seen) {
        constexpr std::array by_key{Speed::Paused, Speed::Normal, Speed::Fast, Speed::Faster,
                                    Speed::Fastest};
        return std::ranges::find(by_key, seen.snapshot.speed) - by_key.begin();
    });
    add_realm(list, rules);
    add_selection(list, rules);
    return std::move(list.probes);
}

}  // namespace fh::game
