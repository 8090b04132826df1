#include "engine/render/nature/nature.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/frame_uniforms.hpp"

namespace fh::render {
namespace {

constexpr std::size_t usual_most_seen = 1 << 16;
/// A slower frame sows and grows as much as several of these, since the camera has gone further.
constexpr double usual_frame_s = 1.0 / 50;
constexpr double most_frames_at_once = 16;
constexpr float growth_a_frame = 0.125F;
constexpr int plain_blocks_a_frame = 4;
constexpr int rich_blocks_a_frame = 12;

constexpr glm::vec2 snow_on_crowns{1.3F, 0.75F};
constexpr glm::vec2 snow_on_tufts{0.9F, 2};

/// Each sprout gives out at its own share of its tier's reach, so that no ring can be seen.
constexpr float earliest_end = 0.55F;
/// It shrinks away over this last share of the distance.
constexpr float shrinking = 0.1F;
/// Of the growth that would keep the woods looking as dense from the side.
constexpr float growth = 0.65F;
constexpr float least_pixels = 1.5F;
/// What stands alone shrinks away between these sizes, before it would be a speck on the field.
constexpr glm::vec2 lone_dots{1.5F, 3.5F};
constexpr float least_overhead_tuft_pixels_per_m = 8;

constexpr float least_crown_height_m = 3;
constexpr float longest_shadow = 2.4F;
constexpr float shadow_margin_m = 16;
constexpr float least_shadow_height_m = 0.7F;
/// Sorting spares a software device the trees behind others; far off they are too small to matter.
constexpr float sorted_within_m = 400;

float share_of(unsigned bits) {
    return static_cast<float>(bits & 255) / 255;
}

/// No two neighbours are quite the same green.
Colour tint_of(std::uint16_t chance) {
    const int dim = (chance >> 4 & 15) * 2;
    const int cool = (chance & 7) * 3;
    return {static_cast<std::uint8_t>(255 - dim - cool), static_cast<std::uint8_t>(255 - dim),
            static_cast<std::uint8_t>(255 - dim), 255};
}

/// A crown fades away as the camera comes close, and would otherwise fill the picture.
float opacity_of(const Likeness& likeness, glm::vec3 foot, float scale) {
    constexpr float gone_radii = 1.7F;
    constexpr float fading_m = 2.5F;
    if (likeness.height_m < least_crown_height_m) return 1;
    const glm::vec3 crown = foot + glm::vec3(0, 0.62F * likeness.height_m * scale, 0);
    const float radius_m = std::max(likeness.radius_m, likeness.height_m / 3) * scale;
    return std::clamp((glm::length(crown) - gone_radii * radius_m) / fading_m, 0.0F, 1.0F);
}

}  // namespace

Nature::Nature(const RenderSettings& settings, Props& props, Cards& cards)
    : settings_(settings), props_(props), cards_(cards) {
    // In the order of their claim on a frame's sowing: a wood that is thin still looks like one.
    for (int tier = settings.plant_tiers - 1; tier >= 0; --tier)
        scatters_.emplace_back(tier, settings.plant_tiers);
    scatters_.emplace_back(Scatter::tufts, settings.plant_tiers);
    seen_.reserve(usual_most_seen);
}

void Nature::forget() {
    for (Scatter& scatter : scatters_) scatter.forget();
}

void Nature::outdate(TileRect tiles) {
    for (Scatter& scatter : scatters_) scatter.outdate(tiles);
}

float Nature::reach_of(const Scatter& scatter, const Viewpoint& view) const {
    const bool tufts = scatter.tier() == Scatter::tufts;
    if (view.overhead) {
        const bool shown = !tufts || view.pixels_at_one_m >= least_overhead_tuft_pixels_per_m;
        return shown ? glm::length(view.half_extent) + shadow_margin_m : 0;
    }
    return tufts ? settings_.tuft_range_m : std::ldexp(settings_.plant_range_m, scatter.tier());
}

void Nature::gather(Scatter& scatter, const Land& land, const LandLooks& looks,
                    const Viewpoint& view, float shadow_reach_m, Sowing& sowing) {
    const float reach_m = reach_of(scatter, view);
    if (reach_m <= 0) return;
    const float full_woods_m = settings_.plant_range_m * earliest_end;
    const float dot = dot_pixels(view);
    const float margin_m = shadow_reach_m > 0 && scatter.tier() >= 0 ? shadow_margin_m : 0;
    scatter.visit(land, looks, view, reach_m, margin_m, sowing, [&](const Scatter::Patch& patch) {
        for (Sprout& sprout : patch.sprouts) {
            const glm::vec3 place = patch.corner + sprout.offset;
            const float distance_m = glm::length(place);
            float scale = sprout.scale * patch.growth;
            if (!view.overhead) {
                const float end_m =
                    reach_m * std::lerp(earliest_end, 1.0F, share_of(sprout.chance >> 8));
                if (distance_m >= end_m) continue;
                scale *= std::min((1 - distance_m / end_m) / shrinking, 1.0F);
                if (sprout.in_woods && distance_m > full_woods_m)
                    scale *= 1 + growth * (std::sqrt(distance_m / full_woods_m) - 1);
            }
            const Likeness& likeness = looks.scattered(sprout.look).likeness;
            const float full_size_m = std::max(likeness.height_m, likeness.radius_m);
            if (!sprout.in_woods && !view.overhead && scatter.tier() != Scatter::tufts) {
                const float dots = full_size_m * scale * view.pixels_per_m(distance_m) / dot;
                scale *= glm::smoothstep(lone_dots.x, lone_dots.y, dots);
            }
            const float size_m = full_size_m * scale;
            if (size_m * view.pixels_per_m(distance_m) < least_pixels) continue;
            const bool in_sight = view.sees(place, 1.1F * size_m);
            const bool shades = distance_m < shadow_reach_m && size_m > least_shadow_height_m;
            if (in_sight || (shades && view.sees(place, longest_shadow * size_m)))
                seen_.push_back({place, distance_m, scale, &sprout, in_sight});
        }
    });
}

void Nature::add(const Scene& scene, const LandLooks& looks, const Viewpoint& view,
                 float shadow_reach_m, bool settle) {
    seen_.clear();
    const double elapsed_s = scene.seconds - std::exchange(last_seconds_, scene.seconds);
    const auto frames =
        static_cast<int>(std::clamp(elapsed_s / usual_frame_s, 1.0, most_frames_at_once));
    const int budget = frames * (settings_.is_rich() ? rich_blocks_a_frame : plain_blocks_a_frame);
    Sowing sowing{.in_sight = budget,
                  .ahead = is_behind_ ? 0 : frames,
                  .growth = growth_a_frame * static_cast<float>(frames),
                  .settles = settle};
    for (Scatter& scatter : scatters_)
        gather(scatter, *scene.land, looks, view, shadow_reach_m, sowing);
    is_behind_ = sowing.in_sight < budget;
    if (view.overhead) {
        std::ranges::sort(seen_, {},
                          [&](const Seen& seen) { return glm::dot(seen.place, view.axes.up); });
    } else {
        const auto far = std::ranges::partition(
            seen_, [](const Seen& seen) { return seen.distance_m < sorted_within_m; });
        std::ranges::sort(seen_.begin(), far.begin(), {}, &Seen::distance_m);
    }

    ++frame_;
    int triangles_left = view.overhead ? 0 : settings_.plant_triangles;
    for (const Seen& seen : seen_) {
        const ScatteredLook& look = looks.scattered(seen.sprout->look);
        const float opacity = look.has_meshes && !view.overhead
                                  ? opacity_of(look.likeness, seen.place, seen.scale)
                                  : 1;
        const float pixels_per_m = view.pixels_per_m(seen.distance_m) * seen.scale;
        const bool is_mesh = look.has_meshes && triangles_left > 0 &&
                             pixels_per_m >= settings_.plant_mesh_pixels_per_m;
        if (is_mesh)
            triangles_left -=
                static_cast<int>((*scene.artwork)[look.likeness.detailed].indices.size() / 3);
        Crossfade& fade = seen.sprout->fade;
        fade.move_towards(is_mesh ? Form::Mesh : Form::Card, frame_, settle || view.overhead);
        if (const float share = fade.opacity_of(Form::Mesh); share > 0)
            add_mesh(seen, look, view, opacity * share);
        if (const float share = fade.opacity_of(Form::Card); share > 0)
            add_card(seen, look, *scene.artwork, opacity * share, shadow_reach_m);
    }
}

void Nature::add_card(const Seen& seen, const ScatteredLook& look, const Artwork& artwork,
                      float opacity, float shadow_reach_m) {
    const Sprite& sprite = artwork[look.likeness.card];
    const float foot_m = (sprite.region.height - sprite.anchor.y) / sprite.pixels_per_m;
    const PlacedCard card{
        .sprite = &sprite,
        .anchor = seen.place,
        .scale = seen.scale,
        .tint = tint_of(seen.sprout->chance).with_alpha(static_cast<std::uint8_t>(255 * opacity)),
        .ground_normal = seen.sprout->ground_normal,
        .pull_m = 0.2F + 2 * foot_m * seen.scale + 0.01F * seen.distance_m,
        .sway = look.sway() * seen.scale,
        .lying = !look.has_meshes,
        .snow = look.has_meshes ? snow_on_crowns : snow_on_tufts};
    // Marks would be drawn over the foot of something small.
    const Turn solid = look.likeness.height_m >= least_crown_height_m ? Turn::Cover : Turn::Solid;
    if (seen.in_sight && opacity > 0) cards_.add(card, opacity < 1 ? Turn::Translucent : solid);
    if (look.has_meshes && seen.distance_m < shadow_reach_m) cards_.add(card, Turn::Shadow);
}

void Nature::add_mesh(const Seen& seen, const ScatteredLook& look, const Viewpoint& view,
                      float opacity) {
    const float height_m = std::max(look.likeness.height_m, least_shadow_height_m);
    const Props::Yielding yielding{2 * look.suppleness, look.sway() / (height_m * height_m),
                                   snow_on_crowns.x};
    Prop prop{.mesh = look.likeness.detailed,
              .position = view.camera.position + glm::dvec3(seen.place),
              .yaw_deg = 360 * share_of(seen.sprout->chance),
              .scale = seen.scale,
              .tint = tint_of(seen.sprout->chance)};
    props_.add(prop, view, yielding, seen.in_sight && opacity == 1);
    prop.opacity = opacity;
    if (seen.in_sight && opacity > 0 && opacity < 1) props_.add(prop, view, yielding, true);
}

}  // namespace fh::render
