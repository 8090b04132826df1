// Paints each texel of a coat from where it lies on the animal, so that markings run unbroken
// round the corners of its boxes. The numbers here are the drawing.

#include "game/art/creatures/coat.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/art/paint.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

constexpr Colour cream = rgb(0xf6ecd4);
constexpr Colour glint = rgb(0xfbf8ef);
constexpr Colour pink = rgb(0xe8a098);
constexpr Colour comb = rgb(0xd8443c);
constexpr Colour bone = rgb(0xe8d8b0);
constexpr Colour beak = rgb(0xeea83c);
constexpr Colour hoof = rgb(0x46362e);
constexpr Colour glass = rgb(0xd8ecf4);

Colour toned(Colour colour, float level) {
    return level < 0 ? dimmed(colour, 1 + level * 0.3F) : mix(colour, cream, level * 0.22F);
}

/// From 0 to 1.
float chance(int x, int y, std::uint32_t salt) {
    return static_cast<float>(hash_place(x, y, salt) >> 8) / (1 << 24);
}

/// How far the two nearest of some scattered points are.
vec2 nearest_two(vec2 point, std::uint32_t salt) {
    const glm::ivec2 home = glm::floor(point);
    vec2 nearest(9);
    for (int y = home.y - 1; y <= home.y + 1; ++y) {
        for (int x = home.x - 1; x <= home.x + 1; ++x) {
            const std::uint32_t bits = hash_place(x, y, salt);
            const vec2 gap =
                vec2(x, y) + 0.2F + vec2(bits & 255, bits >> 8 & 255) * (0.6F / 255) - point;
            const float squared = glm::dot(gap, gap);
            nearest = {std::min(nearest.x, squared), std::clamp(squared, nearest.x, nearest.y)};
        }
    }
    return glm::sqrt(nearest);
}

/// One texel of a face.
struct Spot {
    const Block& block;
    const Facet& facet;
    glm::ivec2 texel;
    glm::ivec2 size;
    vec3 place;
    float along = 0;   ///< From 0 at the box's first end to 1 at its last.
    float height = 0;  ///< From 0 on its lower face to 1 on its upper.
    float grain = 0;   ///< By chance, from -1 to 1.

    /// In the plane that the face is nearest to.
    [[nodiscard]] vec2 flat() const {
        const vec3 facing = glm::abs(facet.normal);
        if (facing.x > std::max(facing.y, facing.z)) return {place.z, place.y};
        return facing.y > facing.z ? vec2(place.z, place.x) : vec2(place.x, place.y);
    }
    /// Texels from the nearer of the left and right edges.
    [[nodiscard]] int from_edge() const { return std::min(texel.x, size.x - 1 - texel.x); }
};

class Painter {
public:
    Painter(const Traits& traits, const Anatomy& anatomy, std::uint32_t seed)
        : traits_(traits),
          coat_(traits.coat),
          seed_(seed),
          scale_(traits.plan == BodyPlan::Serpent ? 0.3F / anatomy.trunk.size.x : 1),
          belly_(coat_.belly.value_or(
              traits.plan == BodyPlan::Golem ? coat_.colour : mix(coat_.colour, cream, 0.55F))),
          marks_(coat_.marks.value_or(dimmed(coat_.colour, 0.45F))),
          trim_(coat_.trim.value_or(dimmed(coat_.colour, 0.72F))),
          horn_(coat_.horn.value_or(traits.plan == BodyPlan::Bird ? beak : bone)) {}

    [[nodiscard]] Colour at(const Spot& spot) const {
        switch (spot.block.hide) {
            case Hide::Head:
                return head(spot);
            case Hide::Snout:
                return snout(spot);
            case Hide::Leg:
                return leg(spot);
            case Hide::Shank:
                return toned(coat_.feet.value_or(traits_.plan == BodyPlan::Bird
                                                     ? horn_
                                                     : coat_.legs.value_or(trim_)),
                             spot.grain * 0.3F);
            case Hide::Ear:
                return ear(spot);
            case Hide::Wing:
                return wing(spot);
            case Hide::Horn:
                return toned(horn_, spot.along - 0.5F - (spot.texel.x % 2 == 0 ? 0.4F : 0));
            case Hide::Trim:
                return toned(trim_, chance(spot.texel.y, 0, seed_) - 0.5F + spot.grain * 0.25F);
            case Hide::Shell:
                return shell(spot);
            case Hide::Flesh:
                return traits_.plan == BodyPlan::Bird ? comb : pink;
            default:
                return trunk(spot);
        }
    }

private:
    [[nodiscard]] bool is_marked(const Spot& spot) const {
        const vec3 place = spot.place * scale_;
        const bool is_long = std::abs(spot.block.to.z - spot.block.from.z) >
                             std::abs(spot.block.to.y - spot.block.from.y);
        const float run = is_long ? place.z : place.y;
        const auto repeats = [](float length, float share) {
            return length - std::floor(length) < share;
        };
        switch (coat_.pattern) {
            case Pattern::Patches:
                return nearest_two(vec2(place.z + place.x * 0.7F, place.y + place.x * 0.4F) * 2.3F,
                                   seed_)
                               .x +
                           spot.grain * 0.04F <
                       0.36F;
            case Pattern::Spots:
                return nearest_two(spot.flat() * (6.5F * scale_), seed_).x < 0.3F;
            case Pattern::Stripes:
                return repeats(
                    run * 6.2F +
                        0.22F * std::sin((is_long ? place.y + std::abs(place.x) : place.z) * 17),
                    0.4F);
            case Pattern::Bands:
                return repeats(run * 3.6F, 0.45F);
            case Pattern::Streaks:
                return is_long && spot.facet.side != Side::Lower &&
                       spot.texel.y * 5 / spot.size.y % 2 == 1 &&
                       (spot.facet.side == Side::Upper || spot.height > 0.5F);
            case Pattern::Saddle:
                return spot.block.hide != Hide::Leg && spot.block.hide != Hide::Head &&
                       spot.height + 0.08F * spot.grain > 0.62F;
            case Pattern::Net: {
                const vec2 gaps = nearest_two(spot.flat() * (5.2F * scale_), seed_);
                return gaps.y - gaps.x < 0.17F;
            }
            default:
                return false;
        }
    }

    /// With its markings, and a grain of fur or of scales.
    [[nodiscard]] Colour furred(const Spot& spot, Colour colour, bool takes_marks) const {
        const bool scaly = coat_.pattern == Pattern::Scales;
        const bool on_scale_edge =
            (spot.texel.x + spot.texel.y / 2 % 2 * 2) % 4 == 0 ||
            (spot.texel.y % 2 == 1 && (spot.texel.x + spot.texel.y / 2 % 2 * 2) % 4 == 1);
        const float grain = std::abs(spot.grain) > 0.6F ? spot.grain * 0.36F : 0;
        return toned(takes_marks && is_marked(spot) ? marks_ : colour,
                     scaly ? (on_scale_edge ? -0.6F : 0.15F) : grain);
    }

    [[nodiscard]] Colour trunk(const Spot& spot) const {
        const bool is_neck = spot.block.hide == Hide::Neck;
        if (is_neck && spot.block.is_paired)
            return furred(spot, coat_.legs.value_or(coat_.colour), false);
        const bool is_bird = traits_.plan == BodyPlan::Bird;
        const bool is_upright = std::abs(spot.block.to.y - spot.block.from.y) >
                                std::abs(spot.block.to.z - spot.block.from.z);
        // The upper face of an upright box is its front.
        const bool has_front_up = is_upright && spot.facet.normal.z > 0.5F;
        const float line = is_bird || traits_.plan == BodyPlan::Fish ? 0.42F : 0.22F;
        const bool is_pale = is_upright ? has_front_up && spot.texel.y > 0 &&
                                              spot.texel.y < spot.size.y - 1 &&
                                              spot.block.hide != Hide::Tail
                                        : spot.height + 0.05F * spot.grain <
                                              line + (spot.facet.side == Side::Last ? 0.3F : 0);
        if (is_pale && traits_.plan != BodyPlan::Insect && traits_.plan != BodyPlan::Golem)
            return furred(spot, belly_, false);
        const Colour colour = is_neck && is_bird ? coat_.head.value_or(coat_.colour) : coat_.colour;
        const bool ringed = coat_.pattern == Pattern::Mask && spot.block.hide == Hide::Tail &&
                            spot.texel.x / 2 % 2 == 1;
        return furred(spot, ringed ? marks_ : colour, !is_neck || !coat_.head);
    }

    [[nodiscard]] Colour leg(const Spot& spot) const {
        const bool hoofed = traits_.plan == BodyPlan::Hoofed;
        const float from_end = (1 - spot.along) * glm::distance(spot.block.from, spot.block.to);
        const Colour colour = coat_.legs.value_or(coat_.colour);
        if (from_end > (hoofed ? 0.075F : 0.085F)) return furred(spot, colour, !coat_.legs);
        const bool between_toes = spot.facet.side == Side::Upper && spot.texel.y % 2 == 1 &&
                                  !hoofed && spot.texel.x == spot.size.x - 1;
        return toned(coat_.feet.value_or(hoofed ? hoof : dimmed(colour, 0.8F)),
                     between_toes ? -1 : 0);
    }

    [[nodiscard]] Colour ear(const Spot& spot) const {
        const Colour colour = coat_.head.value_or(coat_.colour);
        const bool inside =
            spot.facet.normal.z > 0.6F && spot.along < 0.8F &&
            (spot.size.y < 3 || (spot.texel.y > 0 && spot.texel.y < spot.size.y - 1));
        return inside ? mix(colour, pink, 0.65F) : toned(colour, -0.5F * spot.along);
    }

    [[nodiscard]] Colour wing(const Spot& spot) const {
        const Colour colour = coat_.wings.value_or(
            traits_.wings == Wings::Glassy ? glass : toned(coat_.colour, -0.4F));
        const vec2 share = (vec2(spot.texel) + 0.5F) / vec2(spot.size);
        switch (traits_.wings) {
            case Wings::Painted: {
                const float from_eye = glm::length((share - vec2(0.62F, 0.5F)) * vec2(1.4F, 1));
                return share.x > 0.88F || (from_eye < 0.24F && from_eye > 0.11F) ? marks_
                       : from_eye < 0.2F                                         ? glint
                                         : toned(colour, share.x - 0.5F);
            }
            case Wings::Leathern:
                return spot.texel.y % 5 == 0 ? toned(coat_.colour, -0.6F)
                                             : toned(colour, 0.5F - share.x);
            case Wings::Glassy:
                return toned(colour, spot.texel.y % 3 == 1 ? -0.6F : 0);
            default: {
                // Long feathers at the tip, and rows of short ones before them.
                const bool is_tip = spot.block.last.x < spot.block.first.x && share.x > 0.4F;
                const bool is_edge = is_tip ? spot.texel.y % 3 == 0
                                            : (spot.texel.x + spot.texel.y / 2 % 2 * 2) % 4 == 0;
                return toned(is_tip ? coat_.trim.value_or(colour) : colour, is_edge ? -0.7F : 0.1F);
            }
        }
    }

    [[nodiscard]] Colour shell(const Spot& spot) const {
        const bool is_fleece = traits_.has(Feature::Fleece);
        const vec2 gaps = nearest_two(spot.flat() * ((is_fleece ? 8 : 4.4F) * scale_), seed_);
        if (is_fleece) return toned(coat_.trim.value_or(coat_.colour), 0.45F - 1.3F * gaps.x);
        return toned(trim_, gaps.y - gaps.x < 0.16F ? -1.3F : 0.8F - 1.6F * gaps.x);
    }

    /// Where an eye is, in texels in from its outer and its upper corner.
    [[nodiscard]] std::optional<glm::ivec2> in_eye(const Spot& spot) const {
        const BodyPlan plan = traits_.plan;
        const bool looks_ahead = plan == BodyPlan::Pawed || plan == BodyPlan::Golem ||
                                 plan == BodyPlan::Insect ||
                                 (plan == BodyPlan::Bird && traits_.head > 1.4F);
        const int y =
            spot.texel.y -
            (spot.size.y + (plan == BodyPlan::Fish || plan == BodyPlan::Golem ? 3 : 0)) / 5;
        int x = -1;
        if (spot.facet.side == Side::Last && looks_ahead) x = spot.from_edge() - spot.size.x / 8;
        if (spot.facet.side == Side::Last && plan == BodyPlan::Hoofed) x = spot.from_edge() + 2;
        if (spot.facet.side == Side::Flank && !looks_ahead) {
            const int back = spot.size.x - 1 - spot.texel.x;
            x = plan == BodyPlan::Hoofed ? (back < 3 ? 2 - back : -1) : 2 + spot.size.x / 4 - back;
        }
        if (x < 0 || x > 2 || y < 0 || y > (plan == BodyPlan::Golem ? 1 : 2)) return std::nullopt;
        return glm::ivec2(x, y);
    }

    [[nodiscard]] Colour head(const Spot& spot) const {
        if (const std::optional<glm::ivec2> eye = in_eye(spot)) {
            if (traits_.plan == BodyPlan::Golem) return coat_.eyes.value_or(ink);
            if (eye->x == 0) return coat_.eyes.value_or(glint);
            if (eye->y == 0 && eye->x == 1) return glint;
            return eye->y == 2 && coat_.eyes ? mix(*coat_.eyes, ink, 0.3F) : ink;
        }
        const Colour colour = coat_.head.value_or(coat_.colour);
        const bool is_front = spot.facet.side == Side::Last;
        if (coat_.pattern == Pattern::Mask && spot.height > 0.42F && spot.height < 0.88F &&
            spot.along > 0.4F && !(is_front && spot.from_edge() >= spot.size.x / 2 - 1))
            return marks_;
        const bool has_lips = traits_.mouth == Mouth::None && traits_.plan != BodyPlan::Insect;
        if (has_lips && spot.texel.y == spot.size.y * 3 / 4 &&
            (is_front ? traits_.plan != BodyPlan::Golem || spot.from_edge() > 2
                      : spot.facet.side == Side::Flank && spot.along > 0.6F &&
                            traits_.plan != BodyPlan::Golem))
            return dimmed(colour, 0.4F);
        const bool has_pale_chin =
            traits_.plan != BodyPlan::Golem && traits_.plan != BodyPlan::Insect && !coat_.head;
        if (has_pale_chin && spot.height < (traits_.plan == BodyPlan::Hoofed ? 0.1F : 0.3F))
            return furred(spot, belly_, false);
        // Markings keep clear of the eyes.
        return furred(spot, colour,
                      !coat_.head && spot.along < (spot.facet.side == Side::Upper ? 1 : 0.4F));
    }

    [[nodiscard]] Colour snout(const Spot& spot) const {
        const Colour fur = coat_.head.value_or(coat_.colour);
        const Mouth mouth = traits_.mouth;
        const Colour tip = coat_.muzzle.value_or(mouth == Mouth::Disc   ? pink
                                                 : mouth == Mouth::Jaws ? fur
                                                                        : mix(fur, belly_, 0.8F));
        const int in = spot.from_edge();
        if (spot.facet.side == Side::Last) {
            if (mouth == Mouth::Nose) return in > 0 && spot.texel.y < 2 ? ink : tip;
            if (in == 1 && spot.texel.y >= 1 && spot.texel.y <= (mouth == Mouth::Disc ? 2 : 1))
                return dimmed(tip, 0.3F);
        }
        const bool on_lips = spot.texel.y == spot.size.y - 2 && spot.facet.side != Side::Upper &&
                             spot.facet.side != Side::Lower;
        if (on_lips && mouth == Mouth::Jaws)
            return spot.texel.x % 2 == 0 ? glint : dimmed(fur, 0.35F);
        if (on_lips && mouth != Mouth::Disc && spot.along > 0.5F) return toned(tip, -0.8F);
        return spot.along > 0.5F || (mouth == Mouth::Nose && spot.height < 0.9F) ? tip : fur;
    }

    const Traits& traits_;
    const Colouring& coat_;
    std::uint32_t seed_;
    float scale_;  // Of markings.
    Colour belly_;
    Colour marks_;
    Colour trim_;
    Colour horn_;
};

void paint_facet(Picture& coat, const Painter& painter, const Block& block, const Facet& facet,
                 PixelRect patch, std::uint32_t seed) {
    const auto& [top_left, top_right, bottom_left, bottom_right] = facet.corners;
    const bool is_end = facet.side == Side::Last || facet.side == Side::First;
    for (int y = 0; y < patch.height; ++y) {
        for (int x = 0; x < patch.width; ++x) {
            const vec2 share = (vec2(x, y) + 0.5F) / vec2(patch.width, patch.height);
            const float flat_height = facet.side == Side::Upper ? 1 : 0;
            coat.at(patch.x + x, patch.y + y) =
                painter.at({block,
                            facet,
                            {x, y},
                            {patch.width, patch.height},
                            glm::mix(glm::mix(top_left, top_right, share.x),
                                     glm::mix(bottom_left, bottom_right, share.x), share.y),
                            is_end ? static_cast<float>(facet.side == Side::Last) : share.x,
                            is_end || facet.side == Side::Flank ? 1 - share.y : flat_height,
                            2 * chance((patch.x + x + y) / 2, patch.y + y, seed) - 1});
        }
    }
}

}  // namespace

Picture paint_coat(const Traits& traits, const Anatomy& anatomy, const CoatLayout& layout,
                   std::uint32_t seed) {
    Picture coat = Picture::filled(coat_size.width, coat_size.height, traits.coat.colour);
    const Painter painter(traits, anatomy, seed);
    for (std::size_t index = 0; index < layout.size(); ++index) {
        const Block& block = anatomy.blocks[index];
        const std::vector<Facet> facets = facets_of(block);
        // The second flank is painted for both.
        for (const Facet& facet : std::span(facets).subspan(1))
            paint_facet(coat, painter, block, facet, layout[index][static_cast<int>(facet.side)],
                        seed);
    }
    return coat;
}

}  // namespace fh::game
