#include "engine/render/water/strata.hpp"

#include "engine/core/random.hpp"
#include "engine/render/mips.hpp"

namespace fh::render {
namespace {

constexpr int thinnest_bed = 4;
constexpr int thickest_bed = 22;
constexpr int earth_rows = 10;
/// Other grounds are pressed into stone by this share of the rock's colour.
constexpr float stoniness = 0.35F;
/// Each bed is lit along its top and shaded at its foot, like a ledge.
constexpr float ledge_light = 0.45F;
constexpr float ledge_shade = 0.6F;
constexpr std::uint32_t bed_salt = 171;

}  // namespace

std::vector<Colour> paint_strata(const TerrainRules& rules, const LandLooks& looks) {
    const GroundLook& rock = looks.ground(rules.cliff_ground);
    const std::array order{rules.trodden_ground, rules.cliff_ground, rules.shore_ground,
                           rules.cliff_ground,   rules.bed_ground,   rules.cliff_ground};
    std::vector<Colour> texels;
    for (int bed = 0, top = 0; top < strata_side; ++bed) {
        const GroundLook& ground = looks.ground(order.at(bed % order.size()));
        const int thickest = &ground == &rock ? thickest_bed : thickest_bed / 2;
        const int rows =
            bed == 0 ? earth_rows
                     : thinnest_bed + int(hash_place(bed, 0, bed_salt) % (thickest - thinnest_bed));
        for (int row = top; row < std::min(top + rows, strata_side); ++row) {
            for (int column = 0; column < strata_side; ++column) {
                const auto texel_of = [&](const GroundLook& look) {
                    return look.at_level(0).at(column % ground_texture_side,
                                               row % ground_texture_side);
                };
                Colour colour = mix(texel_of(ground), rock.swatch, bed == 0 ? 0 : stoniness);
                if (row == top) colour = mix(colour, ground.light, ledge_light);
                if (row == top + rows - 1) colour = mix(colour, rock.shade, ledge_shade);
                texels.push_back(colour.with_alpha(texel_of(rock).a));
            }
        }
        top += rows;
    }
    for (int side = strata_side; side > strata_side >> (strata_mips - 1); side /= 2) {
        const std::size_t count = static_cast<std::size_t>(side) * side;
        texels.resize(texels.size() + count / 4);
        const std::span both = std::span(texels).last(count + count / 4);
        halve(both.first(count), side, both.last(count / 4));
    }
    return texels;
}

}  // namespace fh::render
