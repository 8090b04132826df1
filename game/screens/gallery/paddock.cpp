#include "game/screens/gallery/paddock.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace fh::game {
namespace {

/// How far a group's own ground reaches beyond each member.
constexpr float patch_margin_m = 0.8F;
constexpr float lawn_margin_m = 1;

Menagerie menagerie_of(std::span<const Exhibit> exhibits, View view) {
    std::vector<Menagerie::Member> members;
    for (const Exhibit& exhibit : exhibits) {
        const glm::vec3 size = exhibit.bounds.high - exhibit.bounds.low;
        const float turn = glm::radians(exhibit.turn_deg());
        members.push_back(
            {exhibit.group,
             {size.z * std::sin(turn) + size.x * std::cos(turn), exhibit.bounds.high.y,
              std::hypot(size.z * std::cos(turn), size.x * std::sin(turn))}});
    }
    return view == View::Flat ? Menagerie::flat(members) : Menagerie::of(members);
}

std::string_view ground_at(glm::vec2 spot, const Menagerie& menagerie,
                           std::span<const Exhibit> exhibits) {
    std::string_view ground;
    float nearest_m = patch_margin_m;
    for (std::size_t i = 0; i < exhibits.size(); ++i) {
        const glm::vec3 size = exhibits[i].bounds.high - exhibits[i].bounds.low;
        const glm::vec2 own = menagerie.spots[i];
        // Far rows stand further apart, and their patches should still join.
        const float hidden_m =
            menagerie.eye_height_m > 0 ? size.y * own.y / menagerie.eye_height_m : 0;
        const glm::vec2 stretch{1, std::max(hidden_m / 3, 1.0F)};
        const float outside_m = glm::length((spot - own) / stretch) - std::max(size.x, size.z) / 2;
        if (outside_m >= nearest_m) continue;
        nearest_m = outside_m;
        ground = exhibit_groups[exhibits[i].group].ground;
    }
    return ground;
}

}  // namespace

Paddock::Paddock(const Source& source, std::span<const Exhibit> exhibits, View view)
    : menagerie(menagerie_of(exhibits, view)),
      lawn(source, size_m() / 2.0F + lawn_margin_m,
           [&](glm::vec2 spot) { return ground_at(spot + middle(), menagerie, exhibits); }) {}

}  // namespace fh::game
