// What grows on a head, in lengths of its width. The numbers here are the drawing.

#include "game/art/creatures/sketcher.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

class Head {
public:
    Head(Anatomy& anatomy, const Traits& traits)
        : anatomy_(anatomy), traits_(traits), head_(anatomy.head) {}

    void add_mouth() {
        const float length = traits_.snout;
        const auto snout = [&](Hide hide, float y, vec3 way, vec2 first, vec2 last) {
            anatomy_.snout_tip = head_.at(0, y, 1) + way * head_.size.x;
            return one(hide, y, 1).grow(way, first, last);
        };
        switch (traits_.mouth) {
            case Mouth::None:
                break;
            case Mouth::Muzzle:
                snout(Hide::Snout, -0.42F, {0, -0.05F, 0.5F * length}, {0.72F, 0.56F},
                      {0.62F, 0.48F});
                break;
            case Mouth::Nose:
                snout(Hide::Snout, -0.48F, {0, 0, 0.34F * length}, {0.52F, 0.42F}, {0.44F, 0.36F});
                break;
            case Mouth::Disc:
                snout(Hide::Snout, -0.4F, {0, 0, 0.24F * length}, {0.56F, 0.44F}, {0.52F, 0.42F});
                break;
            case Mouth::Jaws:
                snout(Hide::Snout, -0.42F, {0, 0, 0.7F * length}, {0.8F, 0.42F}, {0.62F, 0.32F});
                break;
            case Mouth::Beak:
                snout(Hide::Horn, -0.2F, {0, -0.05F, 0.45F * length}, {0.34F, 0.3F},
                      {0.06F, 0.05F});
                break;
            case Mouth::Hook:
                snout(Hide::Horn, -0.2F, {0, 0, 0.32F * length}, {0.36F, 0.38F}, {0.24F, 0.24F})
                    .grow({0, -0.3F, 0.06F}, 0.22F, 0.05F);
                break;
            case Mouth::Bill:
                snout(Hide::Horn, -0.4F, {0, -0.05F, 0.55F * length}, {0.56F, 0.26F},
                      {0.6F, 0.12F});
                break;
            case Mouth::Trunk:
                snout(Hide::Neck, -0.3F, vec3(0, -0.4F, 0.3F) * length, vec2(0.42F), vec2(0.32F))
                    .grow(vec3(0, -0.6F, 0.02F) * length, 0.31F, 0.24F)
                    .grow(vec3(0, -0.12F, 0.24F) * length, 0.23F, 0.2F);
                break;
            case Mouth::Mandibles:
                two(Hide::Horn, 0.55F, -0.55F, 1)
                    .grow(vec3(0.08F, 0, 0.34F) * length, 0.2F, 0.15F)
                    .grow(vec3(-0.22F, 0, 0.26F) * length, 0.14F, 0.04F);
                break;
        }
    }

    void add_ears() {
        switch (traits_.ears) {
            case Ears::None:
                break;
            case Ears::Pointed:
                two(Hide::Ear, 0.62F, 1, -0.3F)
                    .grow({0.05F, 0.38F, 0}, {0.36F, 0.15F}, {0.07F, 0.06F});
                break;
            case Ears::Round:
                two(Hide::Ear, 0.76F, 0.9F, -0.3F)
                    .grow({0.05F, 0.28F, 0}, {0.34F, 0.13F}, {0.28F, 0.11F});
                break;
            case Ears::Long:
                two(Hide::Ear, 0.5F, 1, -0.4F)
                    .grow({0.14F, 0.9F, -0.14F}, {0.24F, 0.12F}, {0.3F, 0.08F});
                break;
            case Ears::Drooping:
                two(Hide::Trim, 1.05F, 0.8F, -0.2F)
                    .in_the_open()
                    .grow({0.16F, -0.62F, 0}, {0.1F, 0.32F}, {0.1F, 0.4F});
                break;
            case Ears::Sideways:
                two(Hide::Ear, 1, 0.55F, -0.4F)
                    .grow({0.42F, 0.1F, 0}, {0.12F, 0.27F}, {0.08F, 0.17F});
                break;
            case Ears::Fanned:
                two(Hide::Ear, 1, 0.1F, -0.4F)
                    .grow({0.62F, 0, -0.14F}, {0.08F, 0.7F}, {0.06F, 1.1F});
                break;
        }
    }

    void add_horns() {
        const float size = traits_.horn_size;
        const auto pair = [&](float x) { return two(Hide::Horn, x, 1, 0.1F, size); };
        switch (traits_.horns) {
            case Horns::None:
                break;
            case Horns::Nubs:
                pair(0.45F).grow({0.03F, 0.32F, -0.04F}, 0.17F, 0.1F);
                break;
            case Horns::Swept:
                pair(0.45F)
                    .grow({0.04F, 0.44F, -0.16F}, 0.21F, 0.16F)
                    .grow({0.08F, 0.16F, -0.46F}, 0.155F, 0.05F);
                break;
            case Horns::Straight:
                pair(0.4F).grow({0.14F, 1.15F, -0.45F}, 0.16F, 0.04F);
                break;
            case Horns::Curled:
                two(Hide::Horn, 0.75F, 1, 0.3F, size)
                    .grow({0.22F, 0.06F, -0.56F}, 0.33F, 0.3F)
                    .grow({0.12F, -0.6F, -0.04F}, 0.29F, 0.23F)
                    .grow({0.1F, -0.02F, 0.56F}, 0.22F, 0.08F);
                break;
            case Horns::Wide:
                two(Hide::Horn, 0.85F, 0.9F, 0.2F, size)
                    .grow({0.4F, 0.05F, 0}, 0.19F, 0.16F)
                    .grow({0.08F, 0.36F, 0.08F}, 0.155F, 0.04F);
                break;
            case Horns::Antlers:
                pair(0.5F)
                    .grow({0.22F, 0.42F, -0.14F}, 0.13F, 0.115F)
                    .branch({0.02F, 0.3F, 0.42F}, 0.1F, 0.04F)
                    .grow({0.3F, 0.42F, -0.2F}, 0.11F, 0.1F)
                    .branch({-0.16F, 0.42F, 0.2F}, 0.09F, 0.04F)
                    .grow({0.2F, 0.4F, -0.16F}, 0.095F, 0.04F);
                break;
            case Horns::Palmate:
                pair(0.7F)
                    .grow({0.34F, 0.14F, 0}, 0.15F, 0.14F)
                    .grow({0.62F, 0.36F, 0}, {0.4F, 0.1F}, {1, 0.08F})
                    .branch({0.04F, 0.3F, 0.36F}, 0.14F, 0.05F)
                    .branch({0.04F, 0.3F, -0.36F}, 0.14F, 0.05F);
                break;
            case Horns::Single:
                one(Hide::Horn, 0.85F, 0.7F, size).grow({0, 0.95F, 0.55F}, 0.19F, 0.03F);
                break;
            case Horns::Nose:
                Sketcher(anatomy_, Hide::Horn, head_.joint,
                         anatomy_.snout_tip + head_.size.x * vec3(0, 0.18F, -0.16F),
                         head_.size.x * size)
                    .grow({0, 0.7F, 0.16F}, 0.28F, 0.05F);
                break;
            case Horns::Feelers:
                two(Hide::Shank, 0.45F, 1, 0.5F, size)
                    .grow({0.16F, 0.55F, 0.16F}, 0.09F, 0.08F)
                    .grow({0.2F, 0.08F, 0.42F}, 0.08F, 0.1F);
                break;
        }
    }

    void add_features() {
        const vec3 tip = anatomy_.snout_tip;
        const float unit = head_.size.x;
        const auto under_snout = [&](Hide hide) {
            return Sketcher(anatomy_, hide, head_.joint,
                            {0, head_.at(0, -0.95F, 0).y,
                             std::max(head_.at(0, 0, 0.8F).z, tip.z - 0.26F * unit)},
                            unit);
        };
        if (traits_.has(Feature::Beard))
            under_snout(Hide::Trim).grow({0, -0.46F, 0.02F}, 0.3F, 0.12F);
        if (traits_.has(Feature::Wattle))
            one(Hide::Flesh, -0.6F, 1.1F).grow({0, -0.38F, 0}, {0.16F, 0.16F}, {0.2F, 0.22F});
        if (traits_.has(Feature::Crest))
            one(traits_.has(Feature::Wattle) ? Hide::Flesh : Hide::Trim, 1, 0.15F)
                .grow({0, 0.36F, -0.12F}, {0.16F, 0.5F}, {0.1F, 0.78F});
        if (traits_.has(Feature::Ruff))
            one(Hide::Trim, 0, -0.1F)
                .in_the_open()
                .grow({0, -0.05F, -0.9F}, {1.55F, 1.55F}, {1.35F, 1.4F});
        if (traits_.has(Feature::Hood))
            one(Hide::Neck, 0.4F, -0.7F)
                .in_the_open()
                .grow({0, -1.5F, -0.3F}, {1.9F, 0.22F}, {0.9F, 0.22F});
        if (!traits_.has(Feature::Tusks)) return;
        if (traits_.mouth == Mouth::Trunk) {
            two(Hide::Horn, 0.6F, -0.7F, 0.9F, traits_.horn_size)
                .grow({0.06F, -0.3F, 0.4F}, 0.15F, 0.13F)
                .grow({0, 0.14F, 0.42F}, 0.125F, 0.04F);
        } else {
            // They grow down from a cat's or a walrus's jaw, and up from any other's.
            const float up = traits_.plan == BodyPlan::Pawed ? -1.3F : 1;
            Sketcher(anatomy_, Hide::Horn, head_.joint,
                     tip + unit * vec3(up > 0 ? 0.32F : 0.17F, -0.14F,
                                       up > 0 && traits_.mouth == Mouth::None ? 0.03F : -0.08F),
                     unit * traits_.horn_size, true)
                .grow({0.05F, 0.36F * up, 0.08F}, 0.13F, 0.04F);
        }
    }

private:
    [[nodiscard]] Sketcher one(Hide hide, float y, float z, float size = 1) const {
        return {anatomy_, hide, head_.joint, head_.at(0, y, z), head_.size.x * size};
    }
    [[nodiscard]] Sketcher two(Hide hide, float x, float y, float z, float size = 1) const {
        return {anatomy_, hide, head_.joint, head_.at(x, y, z), head_.size.x * size, true};
    }

    Anatomy& anatomy_;
    const Traits& traits_;
    Bulk head_;
};

}  // namespace

void add_head_trimmings(Anatomy& anatomy, const Traits& traits) {
    Head head(anatomy, traits);
    head.add_mouth();
    head.add_ears();
    head.add_horns();
    head.add_features();
}

}  // namespace fh::game
