#include <cmath>

#include "engine/core/function_ref.hpp"
#include "game/art/icons.hpp"
#include "game/art/studio.hpp"

namespace fh::game {
namespace {

// Places on the cloth run from (0, 0) at its top left to (1, 1).

constexpr Size cloth_texels{21, 29};
constexpr glm::vec2 cloth_size_m{0.95F, 1.32F};
constexpr float layer_gap_m = 0.012F;
constexpr float tail_depth = 0.15F;
/// The square that holds the charge.
constexpr float charge_left = 3.0F / 21;
constexpr float charge_top = 4.0F / 29;
constexpr glm::vec2 charge_size{15.0F / 21, 15.0F / 29};

bool on_cloth(float u, float v) {
    return u >= 0 && u <= 1 && v >= 0 && v <= 1 - tail_depth * (1 - std::abs(2 * u - 1));
}

bool in_second_colour(Division division, float u, float v) {
    const float across = u - 0.5F;
    const float down = (v - 0.4F) * 1.3F;
    switch (division) {
        case Division::Pale:
            return across > 0;
        case Division::Fess:
            return down > 0;
        case Division::Bend:
            return down > across;
        case Division::Quarterly:
            return (across > 0) != (down > 0);
        case Division::Chevron:
            return down > std::abs(across) - 0.15F;
        case Division::Cross:
            return std::min(std::abs(across), std::abs(down)) < 0.17F;
        case Division::Saltire:
            return std::abs(std::abs(across) - std::abs(down)) < 0.2F;
        default:
            return false;
    }
}

bool on_charge(const Picture& atlas, PixelRect charge, float u, float v) {
    const float x = (u - charge_left) / charge_size.x;
    const float y = (v - charge_top) / charge_size.y;
    return x >= 0 && x < 1 && y >= 0 && y < 1 &&
           atlas.at(charge.x + static_cast<int>(x * charge.width),
                    charge.y + static_cast<int>(y * charge.height))
                   .a > 0;
}

/// The brightness of the folds.
float fold(float u, float v) {
    return 0.95F + 0.05F * std::sin(13 * u + 2 * v) * (0.3F + 0.7F * v);
}

Look order_layer(const Studio& studio, glm::vec3 top, int layer,
                 FunctionRef<bool(float, float)> covers) {
    Picture mask = Picture::filled(cloth_texels.width, cloth_texels.height, no_tint.with_alpha(0));
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            const float u = (x + 0.5F) / mask.width;
            const float v = (y + 0.5F) / mask.height;
            if (on_cloth(u, v) && covers(u, v)) mask.at(x, y) = dimmed(no_tint, fold(u, v));
        }
    }
    // A full atlas is reported when the workshop finishes.
    const Finish finish{.region = studio.artwork.atlas.add(mask).value_or(PixelRect{}),
                        .stretched = true,
                        .tint = 255};
    Mesh face = panel(cloth_size_m, finish);
    sway(face, 0.7F, 0);
    for (Vertex& vertex : face.vertices) vertex.normal = {0, 1, 0};
    Mesh mesh;
    for (const float side : {1.0F, -1.0F}) {
        append(mesh, face,
               {.at = top + glm::vec3(0, -cloth_size_m.y, side * layer * layer_gap_m),
                .turn_deg = side > 0 ? 0.0F : 180.0F});
    }
    const MeshId id = studio.artwork.add(std::move(mesh));
    SpriteView view = figure_view;
    view.outline = layer == 0 ? view.outline : 0;
    const SpriteId card = studio.workshop.order_sprite(id, view);
    return {id, id, {card, card, card, card}};
}

}  // namespace

void order_banner(const Studio& studio, const Value& table) {
    BannerArt& banner = studio.art.banner;
    banner.pole = studio.look_of(table["pole"], figure_view, 1);
    const glm::vec3 top = read_point(table["hangs_from"]);
    banner.cloth = order_layer(studio, top, 0, [](float, float) { return true; });
    for (std::size_t i = 0; i < division_names.size(); ++i) {
        banner.divisions[i] = order_layer(
            studio, top, 1, [i](float u, float v) { return in_second_colour(Division(i), u, v); });
    }
    for (std::size_t i = 0; i < charge_names.size(); ++i) {
        const PixelRect charge =
            studio.paints.finish(studio.paints.find(table["charges"][charge_names[i]])).region;
        studio.art.charge_pictures[i] = charge;
        banner.charges[i] = order_layer(studio, top, 2, [&](float u, float v) {
            return on_charge(studio.artwork.atlas.picture(), charge, u, v);
        });
    }
}

Picture paint_banner(const GameArt& art, const Banner& banner, Size size) {
    constexpr int factor = 3;
    const int edge = std::max(factor, size.width * factor / 32);
    const PixelRect charge = art.charge_pictures[static_cast<int>(banner.charge)];
    const Picture& atlas = art.artwork->atlas.picture();
    Picture large = Picture::filled(size.width * factor, size.height * factor);
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x) {
            const float u = (x - edge + 0.5F) / (large.width - 2 * edge);
            const float v = (y - edge + 0.5F) / (large.height - 2 * edge);
            if (!on_cloth(u, v)) continue;
            Colour colour = in_second_colour(banner.division, u, v) ? banner.second : banner.first;
            if (on_charge(atlas, charge, u - 0.03F, v - 0.025F)) colour = mix(colour, ink, 0.45F);
            if (on_charge(atlas, charge, u, v)) colour = banner.charge_colour;
            large.at(x, y) = dimmed(colour, fold(u, v));
        }
    }
    add_outline(large, edge, 0.9F);
    return reduced(large, factor);
}

}  // namespace fh::game
