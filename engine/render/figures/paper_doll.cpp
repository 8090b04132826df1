#include "engine/render/figures/paper_doll.hpp"

#include <algorithm>
#include <cmath>

#include <glm/ext/quaternion_trigonometric.hpp>

#include "engine/scene/posing.hpp"

namespace fh::render {
namespace {

/// A layer or a picture that would cover fewer pixels than this is left out.
constexpr float least_layer_pixels = 2.5F;
/// About this much of a held picture is painted.
constexpr float picture_cover = 0.25F;
constexpr float layer_step_m = 0.012F;
constexpr float ground_pull_m = 0.4F;
constexpr float shortest_aim = 0.6F;
/// A picture further back than this is behind the body.
constexpr float behind_m = -0.08F;

struct Facing {
    CardFacing side = CardFacing::Side;
    bool mirrored = false;
};

Facing facing_of(float yaw_deg, bool has_ends) {
    // A figure is told more easily from the side, so that view takes more of the circle.
    constexpr float end_within_deg = 35;
    const float turned = std::remainder(yaw_deg, 360.0F);
    if (has_ends && std::abs(turned) < end_within_deg) return {CardFacing::Front};
    if (has_ends && std::abs(turned) > 180 - end_within_deg) return {CardFacing::Back};
    return {CardFacing::Side, turned < 0};
}

int card_frame(const BakedClip& clip, double seconds) {
    if (clip.seconds <= 0) return 0;
    const float frames = seconds_into(clip, seconds) / clip.seconds * clip.card_frames;
    const int nearest = static_cast<int>(frames + 0.5F);  // NOLINT(*-incorrect-roundings)
    return clip.loops ? nearest % clip.card_frames : std::max(nearest - 1, 0);
}

/// Where a point of a model falls on its card: right, up, and towards the viewer.
glm::vec3 on_card(glm::vec3 point) {
    return {point.x, point.y * card_height_scale - point.z * card_ground_scale, point.z};
}

/// Lays cards from the back to the front.
class Pile {
public:
    Pile(Cards& cards, const Artwork& artwork, const Figure& figure, const Viewpoint& view,
         const DollPlace& place)
        : cards_(cards),
          artwork_(artwork),
          figure_(figure),
          place_(place),
          anchor_(place.origin),
          // From overhead they all have one depth, and the last wins.
          step_(view.overhead ? glm::vec3(0) : glm::normalize(place.origin) * -layer_step_m) {}

    void lay(PlacedCard card, SpriteId sprite) {
        card.sprite = &artwork_[sprite];
        card.anchor = anchor_ += step_;
        card.pull_m = ground_pull_m;
        add_in_turns(cards_, card, place_.turns);
    }

    void lay(PlacedCard card, const FigureCard& layered) {
        for (const FigureCard::Layer& layer : layered.layers) {
            if (&layer != layered.layers.data() && !shows(layer.area_m2)) break;
            card.tint = layer.dye > 0 ? figure_.dyes[layer.dye - 1].with_alpha(255) : no_tint;
            lay(card, layer.sprite);
        }
    }

    [[nodiscard]] bool shows(float area_m2) const {
        return area_m2 * place_.pixels_per_unit * place_.pixels_per_unit >= least_layer_pixels;
    }

private:
    Cards& cards_;
    const Artwork& artwork_;
    const Figure& figure_;
    const DollPlace& place_;
    glm::vec3 anchor_;
    glm::vec3 step_;
};

}  // namespace

void aim(PlacedCard& card, glm::vec2 up, glm::vec2 ahead) {
    const float length = glm::length(up);
    const glm::vec2 way = length > 0 ? up / length : glm::vec2(0, 1);
    const glm::vec2 right{way.y, -way.x};
    card.up = way * std::max(length, shortest_aim);
    card.right = glm::dot(right, ahead) < 0 ? -right : right;
}

void add_in_turns(Cards& cards, const PlacedCard& card, std::uint8_t turns) {
    for (const Turn turn : {Turn::Shadow, Turn::Solid, Turn::Mask}) {
        if ((turns & bit(turn)) != 0) cards.add(card, turn);
    }
}

void add_paper_doll(Cards& cards, const Artwork& artwork, const Figure& figure,
                    const Viewpoint& view, const DollPlace& place) {
    const FigureModel& model = artwork[figure.model];
    const float seen_along_deg = view.overhead
                                     ? view.camera.yaw_deg
                                     : glm::degrees(std::atan2(place.origin.x, -place.origin.z));
    const int last_clip = static_cast<int>(model.clips.size()) - 1;
    const int index = std::min(std::max(figure.pose.now.clip, 0), last_clip);
    const BakedClip* clip = index < 0 ? nullptr : &model.clips[index];
    const Facing facing = facing_of(figure.yaw_deg - seen_along_deg, !clip || clip->has_end_cards);
    const int side = static_cast<int>(facing.side);
    const auto still_card = [&](const FigureModel& still) -> const FigureCard& {
        const int cell =
            still.clips.empty() ? std::clamp(figure.cell, 0, still.cells.count - 1) : 0;
        const bool has_ends = still.clips.empty() || still.clips.front().has_end_cards;
        return still.cards[cell * card_yaws_deg.size() + (has_ends ? side : 0)];
    };
    const int frame = clip ? card_frame(*clip, figure.pose.now.seconds) : 0;
    const FigureCard& body =
        clip ? model.cards[clip->first_card + frame * (clip->has_end_cards ? 3 : 1) + side]
             : still_card(model);

    struct Fixed {
        const Attachment* attachment = nullptr;
        PlacedCard card;
        bool is_behind = false;
    };
    Pile pile(cards, artwork, figure, view, place);
    std::array<Fixed, std::tuple_size_v<decltype(figure.attached)>> fixed;
    std::size_t count = 0;
    const RowBlend blend = clip ? rows_of(model, {card_moment(model, index, frame)}) : RowBlend{};
    static const std::array<glm::quat, 3> turns = [] {
        std::array<glm::quat, 3> made{};
        std::ranges::transform(card_yaws_deg, made.begin(), [](float yaw_deg) {
            return glm::angleAxis(-glm::radians(yaw_deg), glm::vec3(0, 1, 0));
        });
        return made;
    }();
    for (const Attachment& attachment : figure.attached) {
        if (attachment.socket < 0) continue;
        if (attachment.piece) {
            const FigureModel& piece = artwork[*attachment.piece];
            if (piece.cards.empty() || !pile.shows(still_card(piece).layers.front().area_m2))
                continue;
        } else {
            const Sprite& sprite = artwork[attachment.picture];
            if (!pile.shows(picture_cover * sprite.region.width * sprite.region.height /
                            (sprite.pixels_per_m * sprite.pixels_per_m)))
                continue;
        }
        const SocketPlace socket = socket_at(model.sockets.at(attachment.socket), blend);
        const glm::vec3 at = on_card(turns[side] * socket.at);
        const glm::quat turn = turns[side] * socket.turn;
        Fixed& made = fixed[count++];
        made = {&attachment,
                {.scale = figure.scale * attachment.scale,
                 .mirrored = facing.mirrored,
                 .shift_m = glm::vec2(at.x * figure.girth, at.y) * figure.scale},
                !attachment.piece && at.z < behind_m};
        const glm::vec2 up = on_card(turn * glm::vec3(0, 1, 0));
        // Turning pixel art frays it, so a piece stays upright unless it is well over.
        constexpr float upright_slope = 0.7F;
        if (!attachment.piece) {
            aim(made.card, up, on_card(turn * glm::vec3(0, 0, 1)));
        } else if (std::abs(up.x) * upright_slope > up.y) {
            made.card.up = {std::copysign(1.0F, up.x), 0};
            made.card.right = {0, -made.card.up.x};
        }
    }

    const auto lay_attached = [&](bool behind) {
        for (const auto& [attachment, card, is_behind] : std::span(fixed).first(count)) {
            if (is_behind != behind) continue;
            attachment->piece ? pile.lay(card, still_card(artwork[*attachment->piece]))
                              : pile.lay(card, attachment->picture);
        }
    };
    lay_attached(true);
    pile.lay({.scale = figure.scale, .mirrored = facing.mirrored, .right = {figure.girth, 0}},
             body);
    lay_attached(false);
}

}  // namespace fh::render
