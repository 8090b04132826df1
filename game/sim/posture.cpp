#include "game/sim/posture.hpp"

#include <cmath>
#include <numbers>

#include "game/sim/tasks.hpp"

namespace fh::game {
namespace {

constexpr float turning_ticks = 5;

struct Trade {
    Activity activity = Activity::Standing;
    Tool tool = Tool::None;
};

constexpr Trade trade_of(Job job) {
    switch (job) {
        case Job::Fell:
            return {Activity::Chopping, Tool::Axe};
        case Job::Forage:
            return {Activity::Picking, Tool::Basket};
        case Job::Dig:
            return {Activity::Digging, Tool::Pick};
        case Job::Build:
            return {Activity::Hammering, Tool::Hammer};
        case Job::Sow:
            return {Activity::Hoeing, Tool::Hoe};
        case Job::Reap:
            return {Activity::Reaping, Tool::Sickle};
        case Job::Eat:
            return {Activity::Eating};
        case Job::Rest:
            return {Activity::Sitting};
        case Job::Sleep:
            return {Activity::Sleeping};
        default:
            return {};
    }
}

float heading_of(Point direction) {
    return std::atan2(static_cast<float>(direction.x), static_cast<float>(-direction.z)) * 180 /
           std::numbers::pi_v<float>;
}

float nearest_turn(float heading_deg, float near_deg) {
    return near_deg + std::remainder(heading_deg - near_deg, 360.0F);
}

}  // namespace

Stance stance_of(const Villager& villager, Tick tick, float near_deg) {
    // They last turned when the step began, or at the waypoint they passed last.
    const std::vector<Waypoint>& leg = villager.route.leg;
    Tick turned = villager.step_began;
    Point before = villager.faced;
    for (std::size_t index = 1; index + 1 < leg.size() && leg[index].tick <= tick; ++index) {
        turned = leg[index].tick;
        before = direction_of(villager, turned - 1);
    }
    const float from = heading_of(before);
    const float to = nearest_turn(heading_of(direction_of(villager, tick)), from);
    const float done = std::min(static_cast<float>(tick - turned) / turning_ticks, 1.0F);

    const Waypoint place = villager.route.at(tick);
    return {to_metres(place.point.x), to_metres(place.point.z),
            nearest_turn(std::lerp(from, to, done), near_deg), to_metres(place.walked)};
}

Activity activity_of(const Villager& villager) {
    const Task& task = villager.task;
    if (task.is_walking())
        return villager.route.leg.size() > 1 ? Activity::Walking : Activity::Standing;
    if (task.step == Step::Working) return trade_of(task.job).activity;
    return task.step == Step::Pausing ? Activity::Standing : Activity::Handling;
}

Tool tool_of(const Villager& villager) {
    return villager.task.is_labour() ? trade_of(villager.task.job).tool : Tool::None;
}

}  // namespace fh::game
