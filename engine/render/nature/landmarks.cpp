#include "engine/render/nature/landmarks.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

namespace fh::render {
namespace {

constexpr float least_mesh_pixels = 24;
constexpr float least_detailed_pixels = 90;
/// Far woods are drawn larger than life, and a landmark must still stand over them.
constexpr float true_size_within_m = 900;
constexpr float most_growth = 1.6F;
constexpr float least_pixels = 1.5F;
/// In sizes: how far out of the picture it may stand and still cast its shadow in.
constexpr float longest_shadow = 2.5F;

/// Blobs under each thing that touches the ground, or one under a crown that spreads far wider.
std::vector<Blob> blobs_under(const Mesh& mesh, const LandmarkArt& art, float yaw_deg) {
    constexpr float foot_share = 0.12F;
    const float radius_m = art.likeness.radius_m * art.scale;
    const float height_m = art.likeness.height_m * art.scale;
    const float apart_m = radius_m / 5;
    const float cosine = std::cos(glm::radians(yaw_deg));
    const float sine = std::sin(glm::radians(yaw_deg));
    std::vector<Blob> blobs;
    double widest_m = 0;
    for (const Vertex& vertex : mesh.vertices) {
        const glm::vec3 at = vertex.position * art.scale;
        const glm::dvec3 foot{at.x * cosine - at.z * sine, 0, at.x * sine + at.z * cosine};
        const auto covers = [&](const Blob& blob) {
            return glm::distance(blob.position, foot) < apart_m;
        };
        if (at.y > foot_share * height_m || std::ranges::any_of(blobs, covers)) continue;
        blobs.push_back({foot, glm::vec2(0.7F * apart_m), height_m});
        widest_m = std::max(widest_m, glm::length(foot));
    }
    if (widest_m < radius_m / 2) return {{{}, glm::vec2(0.8F * radius_m), height_m}};
    return blobs;
}

}  // namespace

Result<> Landmarks::match(const Land& land, const Artwork& artwork) {
    standing_.clear();
    LandReader reader(land);
    for (const Feature& feature : land.field().features) {
        if (feature.kind != FeatureKind::Landmark) continue;
        const auto art = std::ranges::find(artwork.landmarks, feature.name, &LandmarkArt::name);
        if (art == artwork.landmarks.end())
            return fail(ErrorCode::Invalid,
                        "the landmark '{}' has no model; give --pack the pack that made this land",
                        feature.name);
        const double ground_m = to_metres(reader.top_at(feature.tile.centre()));
        const auto yaw_deg = static_cast<float>(feature.yaw_deg);
        standing_.push_back({{feature.tile.x + 0.5, ground_m, feature.tile.z + 0.5},
                             yaw_deg,
                             art->scale,
                             art->likeness,
                             blobs_under(artwork[art->likeness.simple], *art, yaw_deg)});
    }
    return {};
}

void Landmarks::add(const Scene& scene, const Viewpoint& view, bool settle) {
    LandReader reader(*scene.land);
    ++frame_;
    for (auto& [matched_foot, yaw_deg, true_scale, likeness, blobs, fade] : standing_) {
        const float distance_m = view.overhead ? 0 : glm::length(view.relative(matched_foot));
        const float scale =
            true_scale * std::clamp(std::sqrt(distance_m / true_size_within_m), 1.0F, most_growth);
        const float size_m = std::max(likeness.height_m, 2 * likeness.radius_m) * scale;
        const float pixels = size_m * view.pixels_per_m(distance_m);
        if (pixels < least_pixels ||
            !view.sees(view.relative(matched_foot), longest_shadow * size_m))
            continue;

        glm::dvec3 foot = matched_foot;
        foot.y = to_metres(reader.top_at({to_fixed(foot.x), to_fixed(foot.z)}));
        const float detailed_pixels =
            settings_.is_rich() ? least_mesh_pixels : least_detailed_pixels;
        const Form form = view.overhead || pixels < least_mesh_pixels ? Form::Card
                          : pixels < detailed_pixels                  ? Form::Mesh
                                                                      : Form::DetailedMesh;
        fade.move_towards(form, frame_, settle || view.overhead);

        for (const auto& [each, mesh] : {std::pair{Form::Mesh, likeness.simple},
                                         std::pair{Form::DetailedMesh, likeness.detailed}}) {
            if (const float opacity = fade.opacity_of(each); opacity > 0)
                props_.add({.mesh = mesh,
                            .position = foot,
                            .yaw_deg = yaw_deg,
                            .scale = scale,
                            .opacity = opacity},
                           view);
        }
        const float as_card = fade.opacity_of(Form::Card);
        if (as_card > 0)
            cards_.add({.sprite = &(*scene.artwork)[likeness.card],
                        .anchor = view.relative(foot),
                        .scale = scale,
                        .tint = {255, 255, 255, static_cast<std::uint8_t>(255 * as_card)},
                        .pull_m = likeness.radius_m * scale + 0.01F * distance_m,
                        .snow = snow_on_roofed_cards},
                       as_card < 1 ? Turn::Translucent : Turn::Solid);
        if (as_card == 1 || settings_.is_rich() || foot.y <= 0 || scene.hidden.has(Layer::Shadows))
            continue;
        for (const Blob& blob : blobs)
            marks_.add({foot + blob.position, blob.radius_m * (1 - as_card), blob.height_m}, reader,
                       view);
    }
}

}  // namespace fh::render
