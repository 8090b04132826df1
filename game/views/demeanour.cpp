#include "game/views/demeanour.hpp"

#include <cmath>

namespace fh::game {
namespace {

constexpr std::size_t usual_most_people = 4096;
/// Faster than this, for someone of full size, is a run.
constexpr double running_m_per_s = 3.6;
/// A sower hoes for this long, and then scatters seed for as long.
constexpr double sowing_turn_s = 4.2;

constexpr float hurt_below = 0.5F;
constexpr float ailing_below = 0.9F;
constexpr float needy_below = 0.2F;
constexpr float content_above = 0.6F;
constexpr double blink_every_s = 3.7;
constexpr double blink_share = 0.035;

/// From 0 to 1, so that no two keep time.
double lag_of(const VillagerView& villager) {
    return static_cast<double>(scramble(villager.looks) % 256) / 256;
}

Clip clip_of(const VillagerView& villager, double seconds, double m_per_s) {
    switch (villager.activity) {
        case Activity::Standing:
            return villager.load ? Clip::Hold : Clip::Idle;
        case Activity::Walking:
            if (villager.load) return Clip::Carry;
            return m_per_s > running_m_per_s ? Clip::Run : Clip::Walk;
        case Activity::Chopping:
            return Clip::Chop;
        case Activity::Picking:
            return Clip::Pick;
        case Activity::Digging:
            return Clip::Dig;
        case Activity::Hammering:
            return Clip::Hammer;
        case Activity::Hoeing:
            return static_cast<int>(seconds / sowing_turn_s + 2 * lag_of(villager)) % 2 == 0
                       ? Clip::Hoe
                       : Clip::Sow;
        case Activity::Reaping:
            return Clip::Reap;
        case Activity::Handling:
            return Clip::Stoop;
        case Activity::Eating:
            return Clip::Eat;
        case Activity::Sitting:
            return Clip::Sit;
        case Activity::Sleeping:
            return Clip::Sleep;
    }
    return Clip::Idle;
}

}  // namespace

Demeanours::Demeanours() {
    by_slot_.reserve(usual_most_people);
}

Demeanours::Memory& Demeanours::of(VillagerId id) {
    if (id.slot >= by_slot_.size()) by_slot_.resize(id.slot + 1);
    Memory& memory = by_slot_[id.slot];
    if (memory.id != id) memory = {id};
    return memory;
}

Moment moment_of(const VillagerView& villager, const PeopleArt::Person& person, float blend) {
    const double seconds = (villager.activity_ticks + blend) / ticks_per_second;
    const double m_per_s = (villager.next.walked_m - villager.now.walked_m) * ticks_per_second;
    const Clip clip = clip_of(villager, seconds, m_per_s / person.height);
    const int index = static_cast<int>(clip);
    const BakedClip& baked = people_clips()[index];
    if (baked.stride_m > 0) {
        const double stride_m = baked.stride_m * person.height * person.girth;
        return {index, villager.at(blend).walked_m / stride_m * baked.seconds};
    }
    return {index, seconds + (clip == Clip::Stoop ? 0 : lag_of(villager) * baked.seconds)};
}

Feeling feeling_of(const VillagerView& villager) {
    if (villager.activity == Activity::Sleeping) return Feeling::Asleep;
    if (villager.activity == Activity::Eating) return Feeling::Happy;
    if (villager.health < hurt_below) return Feeling::Hurt;
    if (villager.fed < needy_below)
        return villager.health < ailing_below ? Feeling::Sad : Feeling::Hungry;
    if (villager.rested < needy_below) return Feeling::Tired;
    switch (villager.activity) {
        case Activity::Chopping:
        case Activity::Digging:
        case Activity::Hammering:
        case Activity::Reaping:
            return Feeling::Intent;
        case Activity::Sitting:
            return villager.home && villager.fed > content_above ? Feeling::Happy : Feeling::Calm;
        default:
            return Feeling::Calm;
    }
}

Feeling face_of(const VillagerView& villager, double seconds) {
    const Feeling feeling = feeling_of(villager);
    const double turns = seconds / blink_every_s + lag_of(villager);
    const bool blinks = turns - std::floor(turns) > 1 - blink_share;
    return blinks && (feeling == Feeling::Calm || feeling == Feeling::Intent) ? Feeling::Blinking
                                                                              : feeling;
}

const TradeArt* trade_of(const PeopleArt& people, Tool tool) {
    if (tool == Tool::None) return nullptr;
    const std::optional<TradeArt>& trade = people.trades[static_cast<int>(tool) - 1];
    return trade ? &*trade : nullptr;
}

}  // namespace fh::game
