#include <algorithm>
#include <cmath>

#include "game/views/tableau.hpp"

namespace fh::game {
namespace {

constexpr float figure_height_m = 1.7F;
/// Shorter figures than these are cards, and shorter than the last are not seen at all.
constexpr float simple_mesh_pixels = 34;
constexpr float detailed_mesh_pixels = 9;
constexpr float least_pixels = 1.5F;
/// In a crowd on `low`, only the nearest are meshes, and the very nearest detailed ones.
constexpr int most_simple_meshes = 10;
constexpr int most_detailed_meshes = 2;
/// Where a figure's many small parts begin to show.
constexpr float figure_detail_share = 0.45F;

constexpr glm::vec2 blob_radius_m{0.42F, 0.42F};
constexpr float snore_loop_s = 2.4F;

Clip clip_of(const VillagerView& villager) {
    switch (villager.activity) {
        case Activity::Standing:
            return villager.load ? Clip::Hold : Clip::Stand;
        case Activity::Walking:
            return villager.load ? Clip::Carry : Clip::Walk;
        case Activity::Chopping:
            return Clip::Chop;
        case Activity::Picking:
            return Clip::Pick;
        case Activity::Digging:
            return Clip::Dig;
        case Activity::Hammering:
            return Clip::Hammer;
        case Activity::Hoeing:
            return Clip::Hoe;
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
    return Clip::Stand;
}

/// What they hold that is no part of the clip: a load in the arms, or a tool on the back.
const Look* burden_of(const Tableau& tableau, const VillagerView& villager, Clip clip) {
    if (clip == Clip::Hold || clip == Clip::Carry)
        return &tableau.art.of(tableau.snapshot.rules->items[villager.load.item]).carried;
    if (clip != Clip::Stand && clip != Clip::Walk) return nullptr;
    constexpr std::array<std::string_view, 7> names{"",       "axe", "basket", "pick",
                                                    "hammer", "hoe", "sickle"};
    const auto found = tableau.art.slung_tools.find(names[static_cast<int>(villager.tool)]);
    return found == tableau.art.slung_tools.end() ? nullptr : &found->second;
}

/// The entry of a loop that is nearest this phase.
template <class Entry>
const Entry& at_phase(const std::vector<Entry>& loop, double turns) {
    return loop[std::lround((turns - std::floor(turns)) * loop.size()) % loop.size()];
}

/// Where someone is in the picture.
struct Sighting {
    Stance stance;
    glm::dvec3 feet{};
    float pixels = 0;  ///< Their height; 0 if they are out of sight.
};

Sighting sighting_of(Tableau& tableau, const VillagerView& villager) {
    if (villager.indoors) return {};
    const Stance stance = villager.at(tableau.view.blend);
    const glm::dvec3 feet = tableau.on_ground(stance.x, stance.z);
    return {stance, feet, tableau.pixels_per_m(feet, figure_height_m) * figure_height_m};
}

/// A figure must be taller than these, in pixels, to be a mesh and to be a detailed one.
struct Thresholds {
    float mesh = detailed_mesh_pixels;
    float detailed = 0;
};

Thresholds thresholds_in(Tableau& tableau) {
    if (tableau.view.detailed || tableau.overhead) return {};
    std::array<float, most_simple_meshes + 1> tallest{};
    for (const VillagerView& villager : tableau.snapshot.villagers) {
        const float pixels = sighting_of(tableau, villager).pixels;
        if (pixels <= tallest.back()) continue;
        tallest.back() = pixels;
        std::ranges::sort(tallest, std::greater{});
    }
    return {std::max(simple_mesh_pixels, tallest.back()), tallest[most_detailed_meshes]};
}

void show_villager(Tableau& tableau, const VillagerView& villager, Thresholds thresholds) {
    const auto [stance, feet, pixels] = sighting_of(tableau, villager);
    if (pixels < least_pixels) return;

    const PersonArt& person = tableau.art.person(villager.looks);
    const Clip clip = clip_of(villager);
    const int index = static_cast<int>(clip);
    const double seconds = (villager.activity_ticks + tableau.view.blend) / ticks_per_second;
    const double own_lag = scramble(villager.looks) % 256 / 256.0;
    const double turns =
        villager.activity == Activity::Walking
            ? stance.walked_m / stride_m
            : seconds / clip_facts[index].seconds + (clip == Clip::Stoop ? 0 : own_lag);
    const Look* burden = burden_of(tableau, villager, clip);
    // Models face south, which is a heading of 180.
    Showing showing{.yaw_deg = stance.heading_deg + 180,
                    .outlined = villager.id == tableau.view.selected_villager};

    if (tableau.overhead || pixels <= thresholds.mesh) {
        const int facing = tableau.facing(showing.yaw_deg, feet);
        tableau
            .show(at_phase(person.cards[index], turns)[facing == 3 ? 1 : facing], {feet}, showing)
            .mirrored = facing == 3;
        const bool behind = facing == (villager.load ? 2 : 0) || (!villager.load && facing != 2);
        if (burden)
            tableau.show(burden->cards[facing], {.owner = feet, .layer = behind ? -1 : 1}, showing);
    } else {
        const Detail detail =
            pixels > thresholds.detailed
                ? tableau.detail_at(pixels / figure_height_m * figure_detail_share)
                : Detail::Simple;
        const int level = static_cast<int>(detail);
        const BodyFrame& frame = at_phase(person.frames[index], turns);
        const MeshId head = (clip == Clip::Sleep ? person.sleeping_head : person.head)[level];
        tableau.show(head, feet + glm::dvec3(turned(frame.neck, showing.yaw_deg)), showing);
        const float bounce = frame.neck.y - person.frames[static_cast<int>(Clip::Hold)][0].neck.y;
        if (burden) tableau.show(*burden, {feet, {0, bounce, 0}}, showing, detail);
        showing.tint = person.clothes;
        tableau.show(frame.body[level], feet, showing);
        showing.tint = person.skin;
        if (clip != Clip::Sleep) tableau.show(frame.hands[level], feet, showing);
    }

    if (clip == Clip::Sleep) {
        const float age = tableau.cycle(snore_loop_s, static_cast<float>(own_lag));
        tableau
            .show(tableau.art.snore, {feet, {0.3F * age, 0.9F + 0.7F * age, 0}, 2},
                  {.scale = 0.6F + 0.6F * age, .opacity = 1 - age * age})
            .glowing = true;
    } else {
        tableau.scene.blobs.push_back({feet, blob_radius_m, figure_height_m});
    }
}

}  // namespace

void show_villagers(Tableau& tableau) {
    const Thresholds thresholds = thresholds_in(tableau);
    for (const VillagerView& villager : tableau.snapshot.villagers)
        show_villager(tableau, villager, thresholds);
}

}  // namespace fh::game
