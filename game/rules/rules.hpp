#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/content/terrain_rules.hpp"
#include "game/rules/building_kind.hpp"
#include "game/rules/calendar.hpp"

namespace fh::game {

struct Item {
    std::string name;  ///< As in items.toml: "wood".
    std::string label;
    std::string description;
    int load = 1;         ///< How many one person carries.
    int feeds_ticks = 0;  ///< How long one keeps hunger off; 0 if it is not food.

    static constexpr auto fields() {
        return std::tuple{field("name", &Item::name), field("label", &Item::label),
                          field("description", &Item::description), field("load", &Item::load),
                          field("feeds_ticks", &Item::feeds_ticks)};
    }
};

enum class ZoneKind : std::uint8_t { Felling, Foraging, Digging };
constexpr std::array zone_kinds{ZoneKind::Felling, ZoneKind::Foraging, ZoneKind::Digging};
constexpr std::array<std::string_view, zone_kinds.size()> zone_names{"felling", "foraging",
                                                                     "digging"};

/// One of something for each kind of zone.
template <class T>
struct ByZone : std::array<T, zone_kinds.size()> {
    [[nodiscard]] constexpr T& of(ZoneKind kind) { return (*this)[static_cast<int>(kind)]; }
    [[nodiscard]] constexpr const T& of(ZoneKind kind) const {
        return (*this)[static_cast<int>(kind)];
    }
};

/// What a wild plant gives. A foraged one is left Picked, any other Felled.
struct Yield {
    std::string plant;  ///< As in terrain.toml.
    ZoneKind zone = ZoneKind::Felling;
    Load load;
    int work_ticks = 0;
    int regrow_ticks = 0;  ///< 0 if it never does.

    static constexpr auto fields() {
        return std::tuple{field("plant", &Yield::plant), field("zone", &Yield::zone),
                          field("load", &Yield::load), field("work_ticks", &Yield::work_ticks),
                          field("regrow_ticks", &Yield::regrow_ticks)};
    }
};

struct Stage {
    std::string name;
    std::string label;
    int people = 0;  ///< With this many it opens, and stays open.

    static constexpr auto fields() {
        return std::tuple{field("name", &Stage::name), field("label", &Stage::label),
                          field("people", &Stage::people)};
    }
};

/// people.toml says what each of these means.
struct PeopleRules {
    int walk_per_second = 0;  ///< In 1/256 m.
    int meal = 0;
    int meal_ticks = 0;
    int starve_ticks = 0;
    int rough_rest_percent = 0;
    int fireside_rest_percent = 0;
    int weary_work_percent = 0;
    int evening_hour = 0;
    int newcomer_ticks = 0;
    int newcomer_party = 0;
    int newcomer_food_days = 0;
    std::vector<std::string> mens_names;
    std::vector<std::string> womens_names;
    std::vector<std::string> family_names;

    static constexpr auto fields() {
        using Of = PeopleRules;
        return std::tuple{field("walk_per_second", &Of::walk_per_second),
                          field("meal", &Of::meal),
                          field("meal_ticks", &Of::meal_ticks),
                          field("starve_ticks", &Of::starve_ticks),
                          field("rough_rest_percent", &Of::rough_rest_percent),
                          field("fireside_rest_percent", &Of::fireside_rest_percent),
                          field("weary_work_percent", &Of::weary_work_percent),
                          field("evening_hour", &Of::evening_hour),
                          field("newcomer_ticks", &Of::newcomer_ticks),
                          field("newcomer_party", &Of::newcomer_party),
                          field("newcomer_food_days", &Of::newcomer_food_days),
                          field("mens_names", &Of::mens_names),
                          field("womens_names", &Of::womens_names),
                          field("family_names", &Of::family_names)};
    }
};

/// settlement.toml says what each of these means.
struct SettlementRules {
    int people = 0;
    BuildingKindId cart = 0;
    Goods goods;
    int reach_m = 0;
    int steepest_site_percent = 0;
    std::vector<std::string> name_starts;
    std::vector<std::string> name_ends;

    static constexpr auto fields() {
        using Of = SettlementRules;
        return std::tuple{field("people", &Of::people),
                          field("cart", &Of::cart),
                          field("goods", &Of::goods),
                          field("reach_m", &Of::reach_m),
                          field("steepest_site_percent", &Of::steepest_site_percent),
                          field("name_starts", &Of::name_starts),
                          field("name_ends", &Of::name_ends)};
    }
};

/// Everything that content packs say about play. A save keeps the rules it was played with, so an
/// id means something only beside its own Rules: look kinds up by name.
struct Rules {
    std::vector<Item> items;
    std::vector<BuildingKind> buildings;
    std::vector<Yield> yields;
    std::vector<Stage> stages;
    PeopleRules people;
    SettlementRules settlement;

    [[nodiscard]] ItemId item_count() const { return static_cast<ItemId>(items.size()); }
    [[nodiscard]] BuildingKindId building_count() const {
        return static_cast<BuildingKindId>(buildings.size());
    }

    [[nodiscard]] std::optional<ItemId> find_item(std::string_view name) const;
    [[nodiscard]] std::optional<BuildingKindId> find_building(std::string_view name) const;
    /// nullptr for a plant that gives nothing.
    [[nodiscard]] const Yield* find_yield(std::string_view plant) const;

    /// A name to offer for a new realm.
    [[nodiscard]] std::string realm_name(std::uint64_t seed) const;

    static constexpr auto fields() {
        return std::tuple{field("items", &Rules::items),   field("buildings", &Rules::buildings),
                          field("yields", &Rules::yields), field("stages", &Rules::stages),
                          field("people", &Rules::people), field("settlement", &Rules::settlement)};
    }
    [[nodiscard]] bool is_sound() const;
};

/// Reads items.toml, buildings.toml, yields.toml, people.toml and settlement.toml.
[[nodiscard]] Result<Rules> load_rules(const Packs& packs);

}  // namespace fh::game
