#include "engine/art/shapes.hpp"
#include "game/art/studio.hpp"

namespace fh::game {
namespace {

constexpr SpriteView crop_view{.ground_scale = 0.35F, .height_scale = 0.85F, .outline = 0.3F};

Spot read_spot(const Value& table) {
    return {read_point(table["at"]), table["turn"].number_or(0, -360, 360),
            table["scale"].number_or(1, 0.1F, 10)};
}

std::vector<Spot> read_spots(const Value& list) {
    std::vector<Spot> spots;
    for (const Value& table : list.children()) spots.push_back(read_spot(table));
    return spots;
}

/// With only `risen` of its height above the soil.
SpriteId order_sunken(const Studio& studio, MeshId mesh, float risen, const SpriteView& view) {
    return studio.workshop.order_sprite([&artwork = studio.artwork, mesh, risen, view] {
        Mesh sunken;
        append(sunken, artwork[mesh],
               {.at = {0, (risen - 1) * bounds_of(artwork[mesh]).high.y, 0}});
        return paint_sprite(sunken, artwork.atlas.picture(), view);
    });
}

BuildingVariant order_variant(const Studio& studio, const Value& table) {
    const int model = studio.models.find(table["model"]);
    BuildingVariant variant{.chimneys = read_spots(table["chimneys"]),
                            .banners = read_spots(table["banners"])};
    const auto order_mesh = [&](Detail detail, bool lit) {
        return studio.workshop.order_mesh([&models = studio.models, model, detail, lit] {
            Mesh mesh = models.build(model, detail, model);
            for (Vertex& vertex : mesh.vertices) vertex.glow = lit ? vertex.glow : 0;
            return mesh;
        });
    };
    variant.look = {order_mesh(Detail::Detailed, false), order_mesh(Detail::Simple, false)};
    variant.lit = {order_mesh(Detail::Detailed, true), order_mesh(Detail::Simple, true)};
    for (int quarter = 0; quarter < 4; ++quarter) {
        SpriteView view = plan_view;
        view.yaw_deg = 90.0F * quarter;
        variant.look.cards[quarter] = studio.workshop.order_sprite(variant.look.detailed, view);
        for (std::size_t stage = 0; stage < site_stages.size(); ++stage)
            variant.rising[stage][quarter] =
                order_sunken(studio, variant.look.simple, site_stages[stage], view);
        view.only_glow = true;
        view.outline = 0;
        variant.lit.cards[quarter] = studio.workshop.order_sprite(variant.lit.detailed, view);
    }
    return variant;
}

}  // namespace

void order_buildings(const Studio& studio, const Value& root) {
    std::map<int, Look> ornament_looks;
    for (const Value& table : root["buildings"].children()) {
        BuildingArt& building = studio.art.buildings[table.key()];
        for (const Value& variant : table["variants"].children())
            building.variants.push_back(order_variant(studio, variant));
        for (const Value& ornament : table["ornaments"].children()) {
            const auto [entry, is_new] =
                ornament_looks.try_emplace(studio.models.find(ornament["model"]));
            if (is_new) entry->second = studio.look_of(ornament["model"], plan_view, 4);
            building.ornaments.push_back({entry->second, read_spot(ornament)});
        }
        for (const Value& crop : table["crops"].children())
            building.crops.push_back(studio.look_of(crop, crop_view, 1));
        building.heaps = read_spots(table["heaps"]);
        building.flames = read_spots(table["flames"]);
        building.casts_blob = table["shadow"].flag_or(true);

        if (table["icon"].exists() || building.variants.empty()) {
            order_icon(studio, table.key(), table["icon"]);
        } else {
            studio.art.icons[table.key()] = building.variants.front().look.detailed;
        }
    }
    studio.art.stake = studio.look_of(root["site"]["stake"], plan_view, 1);
    studio.art.scaffold = studio.look_of(root["site"]["scaffold"], plan_view, 4);
}

}  // namespace fh::game
