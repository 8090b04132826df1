#include "game/art/people/heads.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/art/rig.hpp"
#include "game/art/people/body.hpp"
#include "game/art/people/people.hpp"

namespace fh::game {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 head_radii{0.39F, 0.35F, 0.36F};
/// People are mostly seen from above, so they lift their faces.
constexpr Placement on_neck{.at = {0, 0.31F, 0.02F}, .tilt_deg = -11};
/// How far the hair stands off the crown, and the face off the skin, as shares of the radii.
constexpr float hair_depth = 0.13F;
constexpr float face_depth = 0.012F;
constexpr int half_height = head_picture_size.height / 2;

constexpr Colour blush = rgb(0xffc2ba);
constexpr Colour skin_shade = rgb(0xe8d2cc);
constexpr Palette locks{rgb(0xb4acb8), rgb(0xeae6e4), rgb(0xffffff)};

constexpr std::array details{Detail::Simple, Detail::Detailed};

/// A ball of radius 1, grown by `depth` at its top and by `least_depth` at its bottom.
Mesh ball(Detail detail, const Finish& finish, float depth, float least_depth) {
    const bool detailed = detail == Detail::Detailed;
    const int rings = detailed ? 8 : 4;
    // Few sides cut the corners, so those stand further out.
    const float size = detailed ? 1 : 1.04F;
    std::vector<vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = full_turn / 2 * ring / rings;
        profile.emplace_back(ring % rings == 0 ? 0 : std::sin(angle), -std::cos(angle));
    }
    Mesh mesh = lathe(profile, detailed ? 16 : 8, finish);
    for (Vertex& vertex : mesh.vertices) {
        const float high = std::min(1.0F, (vertex.position.y + 1) / 1.4F);
        vertex.position *= size * (1 + std::lerp(least_depth, depth, high));
    }
    return mesh;
}

/// A face is evenly lit, or it could not be read on the side away from the sun.
Mesh shaped(const Mesh& round) {
    constexpr float skyward_share = 1.1F;
    Mesh mesh;
    append(mesh, round, {.scale = head_radii});
    lean_to_sky(mesh, skyward_share);
    return mesh;
}

Mesh seated_on_neck(const Mesh& mesh) {
    Mesh seated;
    append(seated, mesh, on_neck);
    return seated;
}

template <class Keep>
void keep_triangles(Mesh& mesh, Keep keep) {
    std::vector<std::uint16_t> kept;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::span corners(&mesh.indices[i], 3);
        if (keep(mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]))
            kept.insert(kept.end(), corners.begin(), corners.end());
    }
    mesh.indices = std::move(kept);
}

void paint_skin(Picture& picture) {
    constexpr vec2 cheek{10.5F, 29.5F};
    constexpr vec2 cheek_radii{3.4F, 2.4F};
    constexpr vec2 ear{23.5F, 26};
    constexpr vec2 ear_radii{2.2F, 3.6F};
    constexpr vec2 nose{0, 28.5F};
    constexpr vec2 nose_radii{1.7F, 1.1F};
    constexpr int jaw_row = 39;
    for (int y = 0; y < half_height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const vec2 point{std::abs(x + 0.5F - picture.width / 2.0F), y + 0.5F};
            const auto from = [&](vec2 middle, vec2 radii) {
                return glm::length((point - middle) / radii);
            };
            const float in_ear = from(ear, ear_radii);
            const bool shaded =
                y >= jaw_row || from(nose, nose_radii) < 1 || (in_ear < 1 && in_ear > 0.5F);
            picture.at(x, y) = from(cheek, cheek_radii) < 1 ? blush : shaded ? skin_shade : no_tint;
        }
    }
}

/// In pointed locks, with a band of light round the crown.
void paint_hair(Picture& picture, const std::vector<int>& hairline) {
    constexpr int lock_width = 6;
    constexpr int shine_row = 11;
    for (int x = 0; x < picture.width; ++x) {
        const float from_front = std::abs(2.0F * x + 1 - picture.width) / picture.width;
        const float along = from_front * static_cast<float>(hairline.size() - 1);
        const auto nearer = static_cast<std::size_t>(along);
        const float line =
            std::lerp(static_cast<float>(hairline[nearer]),
                      static_cast<float>(hairline[std::min(nearer + 1, hairline.size() - 1)]),
                      along - static_cast<float>(nearer));
        const int in_lock = x % lock_width;
        const int point = std::min(in_lock, lock_width - 1 - in_lock);
        const int rows =
            std::min(static_cast<int>(line * half_height / hairline_rows) + point - 1, half_height);
        for (int y = 0; y < half_height; ++y) {
            const bool shines = std::abs(y - shine_row - point / 2) <= (point > 0 ? 1 : 0);
            const bool parts = in_lock == 0 && y > shine_row + 2;
            const float tone = y >= rows - 1 ? -1 : shines ? 1 : parts ? -0.6F : 0;
            picture.at(x, half_height + y) = locks.tone(tone).with_alpha(y < rows ? 255 : 0);
        }
    }
}

}  // namespace

FigureModel build_head(const ModelBook& models, const HeadPlan& plan, PixelRect region,
                       Picture& picture) {
    paint_skin(picture);
    paint_hair(picture, plan.hairline);
    const auto half = [&](int top) {
        return Finish{.region = {region.x, region.y + top, region.width, half_height},
                      .stretched = true,
                      .tint = 255};
    };
    // Whether there is hair over some of a triangle, and over all of it.
    const auto hairy = [&](const Vertex& a, const Vertex& b, const Vertex& c) {
        const vec2 origin{region.x, region.y};
        const glm::ivec2 low = glm::min(a.texel, glm::min(b.texel, c.texel)) - origin;
        const glm::ivec2 high = glm::max(a.texel, glm::max(b.texel, c.texel)) - origin;
        std::array<bool, 2> some_and_all{false, true};
        for (int x = low.x; x <= high.x; ++x) {
            some_and_all[0] |= picture.at(x, half_height + low.y % half_height).a > 0;
            some_and_all[1] &= picture.at(x, half_height + high.y % half_height).a > 0;
        }
        return some_and_all;
    };

    Rig rig(plan.outline);
    for (const Detail detail : details) {
        Mesh skin = shaped(ball(detail, half(0), 0, 0));
        keep_triangles(skin, [&](const auto&... corners) { return !hairy(corners...)[1]; });
        Mesh hair = shaped(ball(detail, half(half_height), hair_depth, 2 * face_depth));
        keep_triangles(hair, [&](const auto&... corners) { return hairy(corners...)[0]; });
        Mesh whole;
        append(whole, ball(detail, {}, hair_depth, 2 * face_depth), {.scale = head_radii});
        append(hair, outline_of(welded(whole), person_outline_m / 2, plan.outline));
        for (const int model : plan.wears) append(hair, models.build(model, detail, 0));
        rig.add(seated_on_neck(skin), {.dye = int(Dye::Skin), .only = detail});
        rig.add(seated_on_neck(hair), {.dye = int(Dye::Hair), .only = detail});
    }
    return rig.bake(person_error_m);
}

FigureModel build_face(PixelRect region) {
    constexpr float front_m = 0.05F;
    constexpr float band = 0.75F;
    constexpr float margin_texels = 0.5F;
    const PixelRect cell{region.x, region.y, face_side, face_side};
    Rig rig({});
    for (const Detail detail : details) {
        Mesh mesh = ball(detail, {}, face_depth, face_depth);
        keep_triangles(mesh, [&](const auto&... corners) {
            return (... + corners.position.z) > front_m &&
                   (... && (std::abs(corners.position.y) < band));
        });
        // Laid on straight from the front, so that it is seen as it was painted.
        for (Vertex& vertex : mesh.vertices) {
            const vec2 point = (vec2(vertex.position.x, -vertex.position.y) + 1.0F) / 2.0F;
            vertex.texel =
                vec2(cell.x, cell.y) +
                glm::clamp(point * float{face_side}, margin_texels, face_side - margin_texels);
        }
        rig.add(seated_on_neck(shaped(mesh)), {.only = detail});
    }
    FigureModel model = rig.bake(person_error_m);
    model.cells = {cell, feeling_names.size(), face_columns, vec2(face_side)};
    return model;
}

FigureModel build_hat(const ModelBook& models, int model, const Finish& outline) {
    Rig rig(outline);
    for (const Detail detail : details)
        rig.add(seated_on_neck(models.build(model, detail, 0)),
                {.dye = int(Dye::Realm), .only = detail});
    return rig.bake(person_error_m);
}

}  // namespace fh::game
