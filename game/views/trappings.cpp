#include <cmath>

#include "game/views/tableau.hpp"

namespace fh::game {
namespace {

constexpr int puffs = 8;
constexpr float puff_life_s = 5.5F;
constexpr float puff_rise_m = 4.2F;
/// A puff ends as far downwind as the wind blows in this time.
constexpr float puff_blown_s = 0.45F;
constexpr float puff_opacity = 0.95F;

constexpr float flame_loop_s = 0.8F;
constexpr int sparks = 3;
constexpr float spark_life_s = 1.4F;
constexpr float spark_rise_m = 1.5F;

/// Above the heaps and flames of any building.
constexpr int smoke_layer = 40;
/// A banner swings to show its face, from wherever it is seen.
constexpr float banner_aslant_deg = -24;
constexpr float least_banner_pixels_per_m = 2;

/// From 0 up to 1.
float share_of(std::uint32_t chance, int which) {
    return static_cast<float>(hash_place(which, 0, chance) >> 8) / (1 << 24);
}

}  // namespace

void show_heap(Tableau& tableau, ItemId item, float fullness, const Place& place,
               const Showing& showing, Detail detail) {
    if (fullness <= 0) return;
    const std::vector<Look>& heaps = tableau.art.of(tableau.snapshot.rules->items[item]).heaps;
    const auto level = static_cast<std::size_t>(std::ceil(std::min(fullness, 1.0F) * heaps.size()));
    tableau.show(heaps[level - 1], place, showing, detail);
}

void show_banner(Tableau& tableau, const Banner& banner, const Place& place, float pixels_per_m) {
    if (pixels_per_m < least_banner_pixels_per_m) return;
    const BannerArt& art = tableau.art.banner;
    const float yaw_deg = tableau.scene.camera.yaw_deg + banner_aslant_deg;
    // It stands by itself, so that from overhead it can be behind its building.
    Place layer{place.whole()};
    const auto show = [&](const Look& look, Colour tint) {
        tableau.show(look, layer, {.yaw_deg = yaw_deg, .tint = tint},
                     tableau.detail_at(pixels_per_m));
        ++layer.layer;
    };
    show(art.pole, no_tint);
    show(art.cloth, banner.first);
    if (banner.division != Division::Plain)
        show(art.divisions[static_cast<int>(banner.division)], banner.second);
    if (banner.charge != Charge::None)
        show(art.charges[static_cast<int>(banner.charge)], banner.charge_colour);
}

void show_smoke(Tableau& tableau, const Place& place, std::uint32_t chance, float scale) {
    const glm::vec2 blown = tableau.scene.weather.wind * puff_blown_s;
    const glm::vec3 puff_path{blown.x, puff_rise_m, blown.y};
    for (int puff = 0; puff < puffs; ++puff) {
        const float age =
            tableau.cycle(puff_life_s, share_of(chance, 0) + static_cast<float>(puff) / puffs);
        const float wander = 0.3F * age * std::sin(full_turn * (age + share_of(chance, puff + 1)));
        const glm::vec3 drift =
            puff_path * glm::vec3(age * age, age, age * age) + glm::vec3(wander, 0.1F, 0);
        tableau
            .show(
                tableau.art.smoke[puff % tableau.art.smoke.size()],
                {place.owner, place.offset + drift * scale, smoke_layer + puff},
                {.scale = scale * (0.5F + 1.35F * age),
                 .opacity = puff_opacity * std::min(1.0F, 12 * age) * (1 - age) * (1 - 0.3F * age)})
            .mirrored = puff % 2 == 1;
    }
}

void show_flame(Tableau& tableau, const Place& place, std::uint32_t chance, float scale) {
    const std::vector<SpriteId>& frames = tableau.art.flame;
    const auto frame =
        static_cast<std::size_t>(tableau.cycle(flame_loop_s, share_of(chance, 0)) * frames.size());
    tableau.show(frames[frame], place, {.scale = scale}).glowing = true;
    for (int spark = 0; spark < sparks; ++spark) {
        const float age = tableau.cycle(spark_life_s, share_of(chance, spark));
        const float aside = 0.4F * age * std::sin(5 * age + 2.1F * spark);
        const glm::vec3 rise = glm::vec3(aside, 0.7F + spark_rise_m * age, 0) * scale;
        tableau
            .show(tableau.art.spark, {place.owner, place.offset + rise, smoke_layer},
                  {.scale = 1.5F - age})
            .glowing = true;
    }
}

}  // namespace fh::game
