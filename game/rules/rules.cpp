#include "game/rules/rules.hpp"

#include <algorithm>

#include "game/rules/limits.hpp"

namespace fh::game {
namespace {

template <class Kind>
std::optional<std::uint8_t> find_named(const std::vector<Kind>& kinds, std::string_view name) {
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    if (found == kinds.end()) return std::nullopt;
    return static_cast<std::uint8_t>(found - kinds.begin());
}

bool is_sound(const Rules& rules, Load load) {
    return load.item < rules.items.size() && limits::count.holds(load.count);
}

bool is_sound(const Rules& rules, const Goods& goods) {
    bool sound = true;
    goods.for_each([&](ItemId item, int count) {
        sound &= item < rules.items.size() && limits::amount.holds(count);
    });
    return sound;
}

bool is_sound(const Rules& /*rules*/, const Item& item) {
    return limits::count.holds(item.load) && limits::ticks_or_none.holds(item.feeds_ticks);
}

bool is_sound(const Rules& rules, const Yield& yield) {
    return yield.zone <= zone_kinds.back() && is_sound(rules, yield.load) &&
           limits::ticks.holds(yield.work_ticks) && limits::ticks_or_none.holds(yield.regrow_ticks);
}

bool is_sound(const Rules& rules, const Crop& crop) {
    return is_sound(rules, crop.yield) && limits::ticks.holds(crop.sow_ticks) &&
           limits::ticks.holds(crop.grow_ticks) && limits::ticks.holds(crop.reap_ticks);
}

bool is_sound(const Rules& rules, const BuildingKind& kind) {
    constexpr limits::Range side{1, longest_building_side};
    return kind.stage >= 0 && kind.stage < std::ssize(rules.stages) && side.holds(kind.width) &&
           side.holds(kind.depth) && kind.door >= 0 && kind.door < kind.width &&
           is_sound(rules, kind.cost) && limits::ticks.holds(kind.work_ticks) &&
           limits::count.holds(kind.workers) && limits::count_or_none.holds(kind.beds) &&
           limits::percent.holds(kind.rest_percent) && is_sound(rules, kind.capacity) &&
           limits::count_or_none.holds(kind.light_m) &&
           (!kind.crop || is_sound(rules, *kind.crop)) &&
           (!kind.hearth ||
            (is_sound(rules, kind.hearth->fuel) && limits::ticks.holds(kind.hearth->burn_ticks)));
}

bool is_sound(const PeopleRules& people) {
    return limits::walk_per_second.holds(people.walk_per_second) &&
           limits::count.holds(people.meal) && limits::ticks.holds(people.meal_ticks) &&
           limits::ticks.holds(people.starve_ticks) &&
           limits::percent.holds(people.rough_rest_percent) &&
           limits::percent.holds(people.fireside_rest_percent) &&
           limits::percent.holds(people.weary_work_percent) &&
           limits::evening_hour.holds(people.evening_hour) &&
           limits::ticks.holds(people.newcomer_ticks) &&
           limits::count_or_none.holds(people.newcomer_party) &&
           limits::count_or_none.holds(people.newcomer_food_days) && !people.mens_names.empty() &&
           !people.womens_names.empty() && !people.family_names.empty();
}

bool is_sound(const Rules& rules, const SettlementRules& settlement) {
    return limits::count.holds(settlement.people) && settlement.cart < rules.buildings.size() &&
           is_sound(rules, settlement.goods) && limits::reach_m.holds(settlement.reach_m) &&
           limits::percent.holds(settlement.steepest_site_percent) &&
           !settlement.name_starts.empty() && !settlement.name_ends.empty();
}

}  // namespace

std::optional<ItemId> Rules::find_item(std::string_view name) const {
    return find_named(items, name);
}

std::optional<BuildingKindId> Rules::find_building(std::string_view name) const {
    return find_named(buildings, name);
}

const Yield* Rules::find_yield(std::string_view plant) const {
    const auto found = std::ranges::find(yields, plant, &Yield::plant);
    return found == yields.end() ? nullptr : &*found;
}

std::string Rules::realm_name(std::uint64_t seed) const {
    Random random = Random::named(seed, "realm name");
    const std::string& start =
        settlement.name_starts[random.next() % settlement.name_starts.size()];
    return start + settlement.name_ends[random.next() % settlement.name_ends.size()];
}

bool Rules::is_sound() const {
    const auto sound = [this](const auto& part) { return game::is_sound(*this, part); };
    return !items.empty() && items.size() <= most_items && buildings.size() <= limits::kinds &&
           !stages.empty() && std::ranges::all_of(items, sound) &&
           std::ranges::all_of(buildings, sound) && std::ranges::all_of(yields, sound) &&
           game::is_sound(people) && sound(settlement);
}

}  // namespace fh::game
