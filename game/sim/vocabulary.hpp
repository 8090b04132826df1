#pragma once

#include <cstdint>

// Shared by the simulation's state and its snapshots. All are saved by number: add at the end.
namespace fh::game {

/// Why someone does what they are doing.
enum class Job : std::uint8_t {
    Idle,
    Fell,
    Forage,
    Dig,
    Haul,    ///< From the ground to a store.
    Supply,  ///< To a site or a fire.
    Build,
    Sow,
    Reap,
    Eat,
    Rest,  ///< In the evening.
    Sleep,
    Arrive,
};
constexpr int job_count = static_cast<int>(Job::Arrive) + 1;

/// What their body is doing.
enum class Activity : std::uint8_t {
    Standing,
    Walking,
    Chopping,
    Picking,
    Digging,
    Hammering,
    Hoeing,
    Reaping,
    Handling,  ///< Taking up a load or putting it down.
    Eating,    ///< Seated.
    Sitting,
    Sleeping,  ///< Lying on the ground, unless indoors.
};

enum class Tool : std::uint8_t { None, Axe, Basket, Pick, Hammer, Hoe, Sickle };

enum class CropStage : std::uint8_t { Sowing, Growing, Ripe };

enum class Outcome : std::uint8_t { Playing, Won, Lost };

}  // namespace fh::game
