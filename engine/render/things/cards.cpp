#include "engine/render/things/cards.hpp"

#include <algorithm>

namespace fh::render {
namespace {

constexpr std::size_t usual_most_cards = 1 << 16;
// As place_card.glsl reads them.
constexpr float offset_steps_per_m = 128;
constexpr float most_pull_m = 32;
constexpr float most_sway = 4;
constexpr float deepest_snow = 4;
/// The same for every card of a scene, so that two a centimetre apart keep their order.
constexpr float scene_pull_m = 0.4F;
constexpr float longest_shadow = 2.5F;

std::uint8_t level_of(float share) {
    return static_cast<std::uint8_t>(std::min(share, 1.0F) * 255);
}

}  // namespace

std::vector<gpu::VertexStream> Cards::streams() {
    using enum gpu::Attribute;
    return {{{Float3, WholeShorts4, Fractions4, Fractions4, Fractions4}}};
}

Cards::Cards(Things& things)
    : things_(things), pipelines_(things.make_pipelines("card.vert", streams(), ThingKind::Card)) {
    for (std::vector<Quad>& quads : quads_) quads.reserve(usual_most_cards);
}

void Cards::clear() {
    for (std::vector<Quad>& quads : quads_) quads.clear();
}

void Cards::add(const Card& card, const Artwork& artwork, const Viewpoint& view) {
    const Sprite& sprite = artwork[card.sprite];
    const bool solid = card.tint.a == 255;
    const float width_m = sprite.region.width / sprite.pixels_per_m * card.scale;
    const bool snowy = solid && !card.glowing && width_m >= least_snowy_m;
    const PlacedCard placed{.sprite = &sprite,
                            .anchor = view.relative(card.position),
                            .scale = card.scale,
                            .tint = card.tint,

                            .pull_m = scene_pull_m,
                            .mirrored = card.mirrored,
                            .glowing = card.glowing,
                            .lying = card.lying,
                            .snow = snowy ? snow_on_roofed_cards : glm::vec2(0),
                            .shift_m = {0, view.overhead ? card.lift_m : 0}};
    const float reach_m = glm::length(glm::vec2(sprite.region.width, sprite.region.height) +
                                      glm::abs(sprite.anchor)) /
                              sprite.pixels_per_m * card.scale +
                          std::abs(placed.shift_m.y);
    if (solid && !card.glowing && things_.kit.settings.is_rich() &&
        view.sees(placed.anchor, longest_shadow * reach_m))
        add(placed, Turn::Shadow);
    if (!view.sees(placed.anchor, reach_m)) return;
    add(placed, solid ? Turn::Solid : Turn::Translucent);
    if (card.outlined) {
        add(placed, Turn::Mask);
        things_.include_in_outline(Box::around(placed.anchor, reach_m));
    }
}

void Cards::add(const PlacedCard& card, Turn turn) {
    const Sprite& sprite = *card.sprite;
    const float steps_per_pixel = card.scale / sprite.pixels_per_m * offset_steps_per_m;
    const auto steps = [](float length) {
        return static_cast<std::int16_t>(std::clamp(length, -32767.0F, 32767.0F));
    };
    const auto pull = level_of(card.pull_m / most_pull_m);
    const auto sway = level_of(card.sway / most_sway);
    Quad quad;
    for (int corner = 0; corner < 4; ++corner) {
        const int x = (corner & 1) * sprite.region.width;
        const int y = (corner >> 1) * sprite.region.height;
        const float right = (x - sprite.anchor.x) * steps_per_pixel;
        const float up = (sprite.anchor.y - y) * steps_per_pixel;
        const glm::vec2 offset =
            card.right * right + card.up * up + card.shift_m * offset_steps_per_m;
        quad[corner] = {card.anchor,
                        {steps(card.mirrored ? -offset.x : offset.x), steps(offset.y),
                         static_cast<std::int16_t>(sprite.region.x + x),
                         static_cast<std::int16_t>(sprite.region.y + y)},
                        card.tint,
                        {corner < 2 ? sway : std::uint8_t{0}, std::uint8_t(card.glowing ? 255 : 0),
                         std::uint8_t(card.lying ? 255 : 0), pull},
                        card.ground_normal};
        quad[corner].normal_and_snow[3] = level_of(card.snow[corner >> 1] / deepest_snow);
    }
    quads_[static_cast<int>(turn)].push_back(quad);
}

void Cards::draw(gpu::PassContext& pass, Turn turn, Slab slab) {
    if (things_.bind(pass, pipelines_, turn)) submit(pass, turn, slab);
}

void Cards::submit(gpu::PassContext& pass, Turn turn, Slab slab) {
    std::span<Quad> quads = quads_[static_cast<int>(turn)];
    if (turn == Turn::Translucent) {
        const auto depth_of = [&](const Quad& quad) { return things_.depth_of(quad[0].anchor); };
        const auto others = std::ranges::partition(
            quads, [&](const Quad& quad) { return slab.holds(depth_of(quad)); });
        quads = quads.first(quads.size() - others.size());
        std::ranges::sort(quads, std::greater{}, depth_of);
    }
    pass.bind_stream(0, things_.kit.device.transient(std::as_bytes(quads)));
    pass.draw_quads(quads.size());
}

}  // namespace fh::render
