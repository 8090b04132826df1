#include "game/views/demeanour.hpp"
#include "game/views/tableau.hpp"

namespace fh::game {
namespace {

constexpr float figure_height_m = 1.7F;
/// A shorter figure than the first is not seen, and one shorter than the second needs no blob.
constexpr float least_pixels = 1.5F;
constexpr float least_blob_pixels = 7;
constexpr glm::vec2 blob_radius_m{0.42F, 0.42F};
constexpr float snore_loop_s = 2.4F;

void show_snore(Tableau& tableau, const VillagerView& villager, glm::dvec3 feet) {
    const float age = tableau.cycle(snore_loop_s, static_cast<float>(villager.looks % 8) / 8);
    tableau
        .show(tableau.art.snore, {feet, {0.3F * age, 0.9F + 0.7F * age, 0}, 2},
              {.scale = 0.6F + 0.6F * age, .opacity = 1 - age * age})
        .glowing = true;
}

void show_villager(Tableau& tableau, const VillagerView& villager) {
    const SettlementView& view = tableau.view;
    Demeanours::Memory forgotten;
    Demeanours::Memory& memory = view.demeanours ? view.demeanours->of(villager.id) : forgotten;
    if (villager.tool != Tool::None) memory.trade = villager.tool;
    if (villager.indoors) return;

    const Stance stance = villager.at(view.blend);
    const glm::dvec3 feet = tableau.on_ground(stance.x, stance.z);
    const float pixels = tableau.pixels_per_m(feet, figure_height_m) * figure_height_m;
    if (pixels < least_pixels) return;

    const Snapshot& snapshot = tableau.snapshot;
    const PeopleArt& people = tableau.art.people;
    const PeopleArt::Person& person = people.person(villager.looks);
    const double clock_s = (static_cast<double>(snapshot.tick) + view.blend) / ticks_per_second;
    Bearing bearing{.pose = memory.fade.follow(moment_of(villager, person, view.blend), clock_s),
                    .feeling = face_of(villager, tableau.scene.seconds),
                    .realm = snapshot.realms[villager.realm].banner.first,
                    .trade = trade_of(people, memory.trade),
                    .has_tool = villager.tool != Tool::None};
    if (villager.load)
        bearing.load = tableau.art.of(snapshot.rules->items[villager.load.item]).carried;

    Figure& figure = tableau.scene.figures.emplace_back(people.figure_of(person, bearing));
    figure.position = feet;
    // Models face south, which is a heading of 180.
    figure.yaw_deg = stance.heading_deg + 180;
    figure.outlined = villager.id == view.selected_villager;

    if (villager.activity == Activity::Sleeping) {
        show_snore(tableau, villager, feet);
    } else if (pixels >= least_blob_pixels) {
        tableau.scene.blobs.push_back({feet, blob_radius_m * person.height, figure_height_m});
    }
}

}  // namespace

void show_villagers(Tableau& tableau) {
    for (const VillagerView& villager : tableau.snapshot.villagers)
        show_villager(tableau, villager);
}

}  // namespace fh::game
