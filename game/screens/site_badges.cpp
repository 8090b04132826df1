#include "game/screens/site_badges.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "engine/camera/viewport.hpp"
#include "game/views/settlement.hpp"

namespace fh::game {
namespace {

constexpr float badge_side = 32;
constexpr float least_lift_m = 1.8F;
constexpr float risen_share = 0.6F;
/// From so far off that the picture is this tall, sites are too small to tell apart.
constexpr float widest_picture_m = 160;
constexpr Colour stalled_colour = rgb(0xff8f66);

}  // namespace

void hang_site_badges(Badges& badges, Desk& desk, const Snapshot& snapshot, const Camera& camera) {
    for (const BuildingView& site : snapshot.buildings) {
        if (site.finished || site.realm != player_realm) continue;
        const Point middle = centre_of(site.footprint);
        const glm::dvec3 floor{to_metres(middle.x), to_metres(site.floor), to_metres(middle.z)};
        const auto distance_m = static_cast<float>(glm::distance(floor, camera.position));
        if (1 / pixels_per_metre(camera, 1, distance_m) > widest_picture_m) continue;
        const float risen_m =
            std::sqrt(site.progress) * height_m(*desk.content.art, snapshot, site);
        const bool stalled = std::ranges::count(snapshot.alerts, site.id, &Notice::building) > 0;
        badges.hang(raised(camera, floor, least_lift_m + risen_m * risen_share),
                    {.icon = desk.icon(snapshot.kind_of(site).name),
                     .colour = stalled ? stalled_colour : ui::colours::cream,
                     .side = badge_side,
                     .progress = site.progress > 0 ? std::optional(site.progress) : std::nullopt});
    }
}

}  // namespace fh::game
