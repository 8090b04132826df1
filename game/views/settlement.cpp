#include "game/views/settlement.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "game/sim/queries.hpp"
#include "game/views/tableau.hpp"

namespace fh::game {
namespace {

constexpr float least_pixels = 1.5F;
/// Smaller than this, heaps, crops, fences and smoke would be specks.
constexpr float trappings_pixels_per_m = 1.6F;
constexpr float crop_mesh_pixels_per_m = 9;
constexpr float ornament_height_m = 1.2F;

/// A site shows this share of its height before any work is done.
constexpr float first_rise = 0.2F;
constexpr float site_opacity = 0.74F;
constexpr Colour site_wash = rgb(0xf2e6c8).with_alpha(50);
constexpr int scaffold_bay_m = 2;
constexpr float least_scaffolded_m = 4;
constexpr float ghost_opacity = 0.7F;
constexpr Colour allowed_wash = rgb(0xc8ffb8).with_alpha(90);
constexpr Colour refused_wash = rgb(0xff5040).with_alpha(160);

constexpr float heap_side_m = 1.15F;
constexpr float light_height_m = 1.2F;
constexpr float campfire_smoke_scale = 0.8F;

/// One building in one frame.
class BuildingShow {
public:
    BuildingShow(Tableau& tableau, const BuildingView& building)
        : tableau_(tableau),
          building_(building),
          kind_(tableau.snapshot.kind_of(building)),
          art_(tableau.art.of(kind_)),
          variant_(variant_of(art_, building)),
          height_m_(height_of(variant_)),
          yaw_deg_(90.0F * static_cast<int>(building.rotation)),
          middle_(to_metres(centre_of(building.footprint).x), to_metres(building.floor),
                  to_metres(centre_of(building.footprint).z)) {
        const float radius_m = glm::length(glm::vec3(kind_.width, height_m_, kind_.depth)) / 2;
        pixels_per_m_ =
            tableau.pixels_per_m(middle_ + glm::dvec3(0, height_m_ / 2, 0), radius_m + 2);
        in_sight_ = pixels_per_m_ * radius_m >= least_pixels;
        detail_ = tableau.detail_at(pixels_per_m_);
    }

    static float height_of(const BuildingVariant* variant) {
        return variant ? variant->height_m : ornament_height_m;
    }

    /// The model and its ornaments, with `risen` of their height above the soil.
    void model(Showing showing, float risen, bool glowing) {
        showing.yaw_deg = yaw_deg_;
        const auto sunk = [&](float height_m) {
            return glm::vec3(0, tableau_.overhead ? 0 : (risen - 1) * height_m, 0);
        };
        if (variant_) {
            tableau_.show(glowing && !tableau_.overhead ? variant_->lit : look_at(risen),
                          {middle_, sunk(height_m_)}, showing, detail_);
            if (tableau_.overhead) tableau_.scene.cards.back().lying = !art_.casts_blob;
            if (tableau_.overhead && glowing) {
                tableau_.show(variant_->lit, {.owner = middle_, .layer = 1}, {.yaw_deg = yaw_deg_},
                              detail_);
                tableau_.scene.cards.back().glowing = true;
            }
        }
        if (variant_ && pixels_per_m_ < trappings_pixels_per_m) return;
        if (tableau_.overhead) showing.opacity *= risen;
        for (const Ornament& ornament : art_.ornaments) {
            showing.yaw_deg = yaw_deg_ + ornament.spot.yaw_deg;
            showing.scale = ornament.spot.scale;
            tableau_.show(ornament.look, {grounded(ornament.spot.at), sunk(ornament_height_m)},
                          showing, detail_);
        }
    }

    void show() {
        // A home's lamps go by the scene's hour, which need not be the game's.
        const bool lamplit = building_.residents > 0 && tableau_.dark;
        // Its light may fall within sight although it stands outside.
        if ((kind_.hearth ? building_.lit : lamplit) && kind_.light_m > 0 &&
            tableau_.pixels_per_m(middle_, kind_.light_m) > 0) {
            const Point door = building_.doorstep.centre();
            const glm::dvec3 source =
                kind_.hearth ? middle_
                             : glm::dvec3(to_metres(door.x), middle_.y, to_metres(door.z));
            tableau_.scene.lights.push_back(
                {source + glm::dvec3(0, light_height_m, 0), static_cast<float>(kind_.light_m)});
        }
        if (!in_sight_ || tableau_.scene.hidden.has(Layer::Buildings)) return;

        const bool selected = building_.id == tableau_.view.selected_building;
        // It rises quickly at first, so that its walls show by the time it is half built.
        const float undone = building_.finished ? 0 : 1 - building_.progress;
        const float risen = 1 - (1 - first_rise) * undone * undone;
        if (art_.casts_blob) {
            const glm::vec2 size(building_.footprint.width(), building_.footprint.depth());
            if (building_.finished)
                tableau_.scene.blobs.push_back({middle_, size * 0.55F, height_m_});
        }
        if (building_.finished) {
            model({.outlined = selected}, 1, lamplit);
        } else {
            model({.wash = site_wash, .opacity = site_opacity, .outlined = selected}, risen, false);
        }
        if (pixels_per_m_ < trappings_pixels_per_m) return;
        if (!building_.finished) return site();
        stores();
        crops();
        signs_of_life();
    }

private:
    /// A card cannot sink into the soil, so it is the one that was painted nearest to this height.
    [[nodiscard]] Look look_at(float risen) const {
        Look look = variant_->look;
        float least_miss = 1 - risen;
        for (std::size_t stage = 0; stage < site_stages.size(); ++stage) {
            const float miss = std::abs(site_stages[stage] - risen);
            if (miss >= least_miss) continue;
            least_miss = miss;
            look.cards = variant_->rising[stage];
        }
        return look;
    }

    [[nodiscard]] glm::dvec3 grounded(glm::vec3 spot) const {
        const glm::vec3 offset = turned(spot, yaw_deg_);
        return tableau_.on_ground(middle_.x + offset.x, middle_.z + offset.z) +
               glm::dvec3(0, spot.y, 0);
    }

    /// Stakes at the corners, and what has been brought along the front, less what is used up.
    void site() {
        const glm::vec3 corner{kind_.width / 2.0F, 0, kind_.depth / 2.0F};
        for (const float east : {-1.0F, 1.0F}) {
            for (const float south : {-1.0F, 1.0F})
                tableau_.show(tableau_.art.stake, {grounded(corner * glm::vec3(east, 0, south))},
                              {}, detail_);
        }
        scaffold();
        int heaps = 0;
        const int in_a_row = std::max(1, static_cast<int>(kind_.depth / heap_side_m));
        building_.contents.for_each([&](ItemId item, int count) {
            const float left = count - std::min(count, kind_.cost[item]) * building_.progress;
            float fullness =
                left / tableau_.art.of(tableau_.snapshot.rules->items[item]).heap_count;
            for (int own = 0; own < 2 && fullness > 0; ++own, ++heaps, fullness -= 1) {
                const glm::vec3 spot{(corner.x + heap_side_m * 0.55F) * (heaps % 2 == 0 ? 1 : -1),
                                     0, corner.z - heap_side_m * (0.6F + heaps / 2 % in_a_row)};
                show_heap(tableau_, item, fullness, {grounded(spot)}, {.yaw_deg = yaw_deg_},
                          detail_);
            }
        });
    }

    /// Bays along both sides and the back, once work has begun on something taller than they are.
    void scaffold() {
        if (building_.progress <= 0 || height_m_ < least_scaffolded_m) return;
        for (const float side_deg : {90.0F, 180.0F, 270.0F}) {
            const auto [length, across] = side_deg == 180 ? std::pair{kind_.width, kind_.depth}
                                                          : std::pair{kind_.depth, kind_.width};
            const int bays = length / scaffold_bay_m;
            for (int bay = 0; bay < bays; ++bay) {
                const glm::vec3 spot{(bay - (bays - 1) / 2.0F) * scaffold_bay_m, 0, across / 2.0F};
                tableau_.show(tableau_.art.scaffold, {grounded(turned(spot, side_deg))},
                              {.yaw_deg = yaw_deg_ + side_deg}, detail_);
            }
        }
    }

    /// The places for heaps are dealt out in turn to the items that it takes or holds.
    void stores() {
        if (art_.heaps.empty()) return;
        Goods room = kind_.capacity;
        if (kind_.hearth) room[kind_.hearth->fuel.item] += kind_.hearth->fuel.count;
        std::array<ItemId, most_items> items{};
        int kinds = 0;
        for (int item = 0; item < most_items; ++item) {
            if (room[item] > 0 || building_.contents[item] > 0) items[kinds++] = item;
        }
        const int places = static_cast<int>(art_.heaps.size());
        for (int place = 0; place < places && kinds > 0; ++place) {
            const ItemId item = items[place % kinds];
            const int own_places = (places - place % kinds + kinds - 1) / kinds;
            const int heap_count = tableau_.art.of(tableau_.snapshot.rules->items[item]).heap_count;
            const float each =
                std::max<float>(heap_count, static_cast<float>(room[item]) / own_places);
            const int filled_before = place / kinds;
            const Spot& spot = art_.heaps[place];
            const glm::vec3 offset = turned(spot.at, yaw_deg_);
            // What lies flat is under everything, so heaps on it can stand by themselves.
            const Place where = art_.casts_blob ? Place{middle_, offset, 2 + place}
                                                : Place{middle_ + glm::dvec3(offset.x, 0, offset.z),
                                                        {0, offset.y, 0}};
            show_heap(tableau_, item, building_.contents[item] / each - filled_before, where,
                      {.yaw_deg = yaw_deg_ + spot.yaw_deg, .scale = spot.scale}, detail_);
        }
    }

    void crops() {
        if (art_.crops.empty() || building_.crop == CropStage::Sowing) return;
        const bool ripe = building_.crop == CropStage::Ripe;
        const std::size_t last = art_.crops.size() - 1;
        const Look& look =
            art_.crops[ripe ? last
                            : static_cast<std::size_t>(std::min(building_.growth, 0.999F) * last)];
        const bool as_cards =
            tableau_.overhead || !tableau_.view.detailed || pixels_per_m_ < crop_mesh_pixels_per_m;
        // A headland of half a metre is left all round.
        const TileRect rows{building_.footprint.begin + Tile{1, 1}, building_.footprint.end};
        int standing = static_cast<int>(
            std::ceil(rows.width() * rows.depth() * (ripe ? building_.crop_left : 1)));
        rows.for_each([&](Tile tile) {
            if (standing-- <= 0) return;
            const std::uint32_t chance = hash_place(tile.x, tile.z, building_.looks);
            const glm::dvec3 place = tableau_.on_ground(tile.x, tile.z);
            const Showing showing{.yaw_deg = chance % 2 * 180.0F,
                                  .scale = 0.92F + (chance >> 24) / 1400.0F};
            if (as_cards) {
                tableau_.show(look.cards[0], {place}, showing).mirrored = chance % 2 == 1;
            } else {
                tableau_.show(look, {place}, showing, detail_);
            }
        });
    }

    void signs_of_life() {
        if (building_.lit) {
            for (const Spot& flame : art_.flames) {
                const glm::vec3 offset = turned(flame.at, yaw_deg_);
                show_flame(tableau_, {middle_, offset, 1}, building_.looks, flame.scale);
                show_smoke(tableau_, {middle_, offset + glm::vec3(0, 1.3F * flame.scale, 0)},
                           building_.looks, campfire_smoke_scale * flame.scale);
            }
        }
        if (!variant_) return;
        if (building_.residents > 0) {
            for (const Spot& chimney : variant_->chimneys)
                show_smoke(tableau_, {middle_, turned(chimney.at, yaw_deg_)}, building_.looks,
                           chimney.scale);
        }
        for (const Spot& banner : variant_->banners)
            show_banner(tableau_, tableau_.snapshot.realms[building_.realm].banner,
                        {grounded(banner.at)}, pixels_per_m_);
    }

    Tableau& tableau_;
    const BuildingView& building_;
    const BuildingKind& kind_;
    const BuildingArt& art_;
    const BuildingVariant* variant_;
    float height_m_;
    float yaw_deg_;
    glm::dvec3 middle_;
    float pixels_per_m_ = 0;
    bool in_sight_ = false;
    Detail detail_ = Detail::Simple;
};

void show_pile(Tableau& tableau, const PileView& pile) {
    const glm::dvec3 place = tableau.on_ground(pile.tile.x + 0.5, pile.tile.z + 0.5);
    const float pixels_per_m = tableau.pixels_per_m(place, heap_side_m);
    if (pixels_per_m < trappings_pixels_per_m) return;
    const int full = tableau.art.of(tableau.snapshot.rules->items[pile.load.item]).heap_count;
    show_heap(tableau, pile.load.item, static_cast<float>(pile.load.count) / full, {place},
              {.yaw_deg = static_cast<float>(hash_place(pile.tile.x, pile.tile.z, 0) % 360)},
              tableau.detail_at(pixels_per_m));
    tableau.scene.blobs.push_back({place, glm::vec2(heap_side_m / 2), 0.4F});
}

}  // namespace

void add_settlement(Scene& scene, const GameArt& art, const Snapshot& snapshot,
                    const SettlementView& view) {
    Tableau tableau(scene, art, snapshot, view);
    for (const BuildingView& building : snapshot.buildings) BuildingShow(tableau, building).show();
    if (!scene.hidden.has(Layer::Buildings)) {
        for (const PileView& pile : snapshot.piles) show_pile(tableau, pile);
    }
    if (!scene.hidden.has(Layer::People)) show_villagers(tableau);
}

void add_ghost(Scene& scene, const GameArt& art, const Snapshot& snapshot,
               const SettlementView& view, BuildingKindId kind, Tile origin, Rotation rotation,
               bool allowed) {
    Tableau tableau(scene, art, snapshot, view);
    BuildingView ghost{
        .kind = kind,
        .rotation = rotation,
        .footprint = footprint_of(snapshot.rules->buildings[kind], origin, rotation)};
    ghost.floor = std::max(floor_height(*snapshot.land, ghost.footprint), 0);
    BuildingShow(tableau, ghost)
        .model({.wash = allowed ? allowed_wash : refused_wash, .opacity = ghost_opacity}, 1, false);
}

const BuildingVariant* variant_of(const BuildingArt& art, const BuildingView& building) {
    // By turns and not by chance, so that neighbours built together differ.
    return art.variants.empty() ? nullptr : &art.variants[building.id.slot % art.variants.size()];
}

float height_m(const GameArt& art, const Snapshot& snapshot, const BuildingView& building) {
    return BuildingShow::height_of(variant_of(art.of(snapshot.kind_of(building)), building));
}

}  // namespace fh::game
