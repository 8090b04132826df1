#pragma once

#include <bitset>
#include <optional>

#include "game/art/creatures/creatures.hpp"

// What a kind of creature looks like, as creatures.toml says it. docs/creatures.md has each word.
namespace fh::game {

enum class Horns : std::uint8_t {
    None,
    Nubs,
    Swept,
    Straight,
    Curled,
    Wide,
    Antlers,
    Palmate,
    Single,
    Nose,
    Feelers
};
constexpr std::array<std::string_view, 11> horn_names{"none",   "nubs", "swept",   "straight",
                                                      "curled", "wide", "antlers", "palmate",
                                                      "single", "nose", "feelers"};

enum class Ears : std::uint8_t { None, Pointed, Round, Long, Drooping, Sideways, Fanned };
constexpr std::array<std::string_view, 7> ear_names{"none",     "pointed",  "round", "long",
                                                    "drooping", "sideways", "fanned"};

enum class Tail : std::uint8_t {
    None,
    Stub,
    Tufted,
    Whip,
    Raised,
    Bushy,
    Plume,
    Hair,
    Paddle,
    Tapering,
    Fan,
    Train,
    Forked,
    Sting
};
constexpr std::array<std::string_view, 14> tail_names{
    "none", "stub",   "tufted",   "whip", "raised", "bushy",  "plume",
    "hair", "paddle", "tapering", "fan",  "train",  "forked", "sting"};

enum class Wings : std::uint8_t { None, Feathered, Leathern, Glassy, Painted };
constexpr std::array<std::string_view, 5> wing_names{"none", "feathered", "leathern", "glassy",
                                                     "painted"};

enum class Mouth : std::uint8_t {
    None,
    Muzzle,
    Nose,
    Disc,
    Jaws,
    Beak,
    Hook,
    Bill,
    Trunk,
    Mandibles
};
constexpr std::array<std::string_view, 10> mouth_names{
    "none", "muzzle", "nose", "disc", "jaws", "beak", "hook", "bill", "trunk", "mandibles"};

enum class Gait : std::uint8_t { Stride, Sprawl, Hop, Fly };
constexpr std::array<std::string_view, 4> gait_names{"stride", "sprawl", "hop", "fly"};

enum class Feature : std::uint8_t {
    Beard,
    Mane,
    Ruff,
    Hump,
    Humps,
    Tusks,
    Shell,
    Spines,
    Fleece,
    Udder,
    Crest,
    Wattle,
    Fin,
    Hood,
    Pincers,
    Crystals
};
constexpr std::array<std::string_view, 16> feature_names{
    "beard",  "mane",  "ruff",  "hump",   "humps", "tusks", "shell",   "spines",
    "fleece", "udder", "crest", "wattle", "fin",   "hood",  "pincers", "crystals"};

enum class Pattern : std::uint8_t {
    Plain,
    Patches,
    Spots,
    Stripes,
    Bands,
    Streaks,
    Saddle,
    Net,
    Scales,
    Mask
};
constexpr std::array<std::string_view, 10> pattern_names{
    "plain", "patches", "spots", "stripes", "bands", "streaks", "saddle", "net", "scales", "mask"};

/// What is absent is worked out from `colour`.
struct Colouring {
    Colour colour;
    Pattern pattern = Pattern::Plain;
    std::optional<Colour> marks;
    std::optional<Colour> belly;
    std::optional<Colour> head;
    std::optional<Colour> muzzle;
    std::optional<Colour> legs;
    std::optional<Colour> feet;
    std::optional<Colour> wings;
    std::optional<Colour> trim;  ///< Of a mane, a tuft, a crest, a fin or a shell.
    std::optional<Colour> horn;  ///< Of horns, a beak, tusks or crystals.
    std::optional<Colour> eyes;
};

/// Proportions are against what is usual for the plan.
struct Traits {
    BodyPlan plan = BodyPlan::Hoofed;
    float size_m = 1;  ///< The length of the trunk, or of a whole serpent; a golem's height.
    float girth = 1;
    float depth = 1;
    float legs = 1;
    float neck = 1;
    float head = 1;
    float snout = 1;
    float horn_size = 1;
    float tail_size = 1;
    float wing_size = 1;
    float upright_deg = 0;
    int leg_pairs = 3;  ///< Of an insect.

    Horns horns = Horns::None;
    Ears ears = Ears::None;
    Tail tail = Tail::None;
    Wings wings = Wings::None;
    Mouth mouth = Mouth::None;
    Gait gait = Gait::Stride;
    std::bitset<feature_names.size()> features;
    Colouring coat;

    [[nodiscard]] bool has(Feature feature) const { return features[static_cast<int>(feature)]; }
};

/// One table of creatures.toml. What it leaves out is as `like` has it, or as is usual for its
/// plan.
[[nodiscard]] Traits read_traits(const Value& table, const Traits* like);

}  // namespace fh::game
