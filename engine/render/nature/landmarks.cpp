#include "engine/render/nature/landmarks.hpp"

#include <algorithm>
#include <cmath>

namespace fh::render {
namespace {

constexpr float least_mesh_pixels = 24;
constexpr float least_detailed_pixels = 90;
/// Far woods are drawn larger than life, and a landmark must still stand over them.
constexpr float true_size_within_m = 900;
constexpr float most_growth = 3;
constexpr float least_pixels = 1.5F;
/// In sizes: how far out of the picture it may stand and still cast its shadow in.
constexpr float longest_shadow = 2.5F;

}  // namespace

Result<> Landmarks::match(const Land& land, const Artwork& artwork) {
    standing_.clear();
    LandReader reader(land);
    for (const Feature& feature : land.field().features) {
        if (feature.kind != FeatureKind::Landmark) continue;
        const auto art = std::ranges::find(artwork.landmarks, feature.name, &LandmarkArt::name);
        if (art == artwork.landmarks.end())
            return fail(ErrorCode::Invalid, "the landmark '{}' has no model", feature.name);
        const double ground_m = to_metres(reader.height_at(feature.tile.centre()));
        standing_.push_back({{feature.tile.x + 0.5, ground_m, feature.tile.z + 0.5},
                             static_cast<float>(feature.yaw_deg),
                             art->scale,
                             art->likeness});
    }
    return {};
}

void Landmarks::add(const Scene& scene, const Viewpoint& view) {
    LandReader reader(*scene.land);
    for (const auto& [matched_foot, yaw_deg, true_scale, likeness] : standing_) {
        const float distance_m = view.overhead ? 0 : glm::length(view.relative(matched_foot));
        const float scale =
            true_scale * std::clamp(std::sqrt(distance_m / true_size_within_m), 1.0F, most_growth);
        const float size_m = std::max(likeness.height_m, 2 * likeness.radius_m) * scale;
        const float pixels = size_m * view.pixels_per_m(distance_m);
        if (pixels < least_pixels ||
            !view.sees(view.relative(matched_foot), longest_shadow * size_m))
            continue;

        glm::dvec3 foot = matched_foot;
        foot.y = to_metres(reader.height_at({to_fixed(foot.x), to_fixed(foot.z)}));
        if (!view.overhead && pixels >= least_mesh_pixels) {
            const bool detailed = settings_.is_rich() || pixels >= least_detailed_pixels;
            props_.add({.mesh = detailed ? likeness.detailed : likeness.simple,
                        .position = foot,
                        .yaw_deg = yaw_deg,
                        .scale = scale},
                       view);
        } else {
            cards_.add({.sprite = &(*scene.artwork)[likeness.card],
                        .anchor = view.relative(foot),
                        .scale = scale,
                        .pull_m = likeness.radius_m * scale + 0.01F * distance_m,
                        .snow = snow_on_roofed_cards},
                       Turn::Solid);
        }
    }
}

}  // namespace fh::render
