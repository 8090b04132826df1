#include <cmath>

#include <glm/geometric.hpp>

#include "game/art/studio.hpp"

namespace fh::game {
namespace {

using glm::vec3;

constexpr std::array details{Detail::Simple, Detail::Detailed};

// The torso's origin is at the hips, and the head's at the neck.
constexpr vec3 neck_on_torso{0, 0.56F, 0};
constexpr vec3 shoulder_on_torso{0.19F, 0.46F, 0};
constexpr vec3 hip_on_torso{0.11F, 0, 0};
constexpr vec3 ankle_on_foot{0, 0.08F, 0};
constexpr glm::vec2 arm_radii{0.1F, 0.075F};
constexpr glm::vec2 leg_radii{0.105F, 0.075F};
constexpr float outline_m = 0.028F;

constexpr vec3 head_radii{0.38F, 0.35F, 0.36F};
constexpr vec3 head_centre{0, 0.3F, 0.02F};
/// People are mostly seen from above, so they lift their faces.
constexpr float face_lift_deg = 13;
constexpr Size head_texels{48, 24};
constexpr int face_top_row = 10;
constexpr Placement sleeping_neck{.at = {0, 0.08F, -0.36F}, .tilt_deg = -34};

/// The models and paints that every figure is put together from.
struct Kit {
    int hand = 0;
    int boot = 0;
    int sleeper = 0;
    Finish sleeve;
    Finish hose;
    Finish outline;
    std::array<std::optional<int>, clip_count> held;
};

Placement torso_in(const Pose& pose) {
    return {.at = pose.hips, .turn_deg = pose.twist_deg, .tilt_deg = pose.lean_deg};
}

Mesh build_body(const ModelBook& models, const Kit& kit, int torso, const Pose& pose,
                Detail detail) {
    const bool detailed = detail == Detail::Detailed;
    const Placement trunk = torso_in(pose);
    Mesh mesh;
    append(mesh, models.build(torso, detail, 0), trunk);
    const auto add_limb = [&](vec3 from, vec3 to, glm::vec2 radii, const Finish& finish) {
        const Mesh limb = beam(from, to, radii, detailed ? 6 : 3, finish);
        append(mesh, limb);
        if (detailed) append(mesh, outline_of(limb, outline_m, kit.outline));
    };
    const Mesh boot = models.build(kit.boot, detail, 0);
    for (int side = 0; side < 2; ++side) {
        const vec3 mirror{side == 0 ? -1 : 1, 1, 1};
        add_limb(trunk.move(shoulder_on_torso * mirror), pose.hands[side], arm_radii, kit.sleeve);
        add_limb(trunk.move(hip_on_torso * mirror), pose.feet[side] + ankle_on_foot, leg_radii,
                 kit.hose);
        append(mesh, boot, {.at = pose.feet[side]});
    }
    return mesh;
}

Mesh build_hands(const ModelBook& models, const Kit& kit, Clip clip, const Pose& pose,
                 Detail detail) {
    Mesh mesh;
    const Mesh hand = models.build(kit.hand, detail, 0);
    for (const vec3 place : pose.hands) append(mesh, hand, {.at = place});
    if (const std::optional<int> held = kit.held[static_cast<int>(clip)]) {
        append(
            mesh, models.build(*held, detail, 0),
            {.at = pose.hands[0], .turn_deg = pose.tool_turn_deg, .tilt_deg = pose.tool_tilt_deg});
    }
    return mesh;
}

template <class Build>
std::array<MeshId, 2> order_both(const Studio& studio, const Build& build) {
    return {studio.workshop.order_mesh([build] { return build(details[0]); }),
            studio.workshop.order_mesh([build] { return build(details[1]); })};
}

using Frames = std::array<std::vector<BodyFrame>, clip_count>;

/// Hands are the same whatever the torso, so those of `other` are used if there is one.
Frames order_frames(const Studio& studio, const std::shared_ptr<const Kit>& kit, int torso,
                    const Frames* other) {
    const ModelBook* models = &studio.models;
    Frames frames;
    for (int index = 0; index < clip_count; ++index) {
        const Clip clip = Clip(index);
        for (int frame = 0; frame < clip_facts[index].frames; ++frame) {
            const Pose pose = pose_at(clip, static_cast<float>(frame) / clip_facts[index].frames);
            const bool asleep = clip == Clip::Sleep;
            BodyFrame& made = frames[index].emplace_back();
            made.neck = asleep ? sleeping_neck.at : torso_in(pose).move(neck_on_torso);
            made.body = order_both(studio, [=](Detail detail) {
                return asleep ? models->build(kit->sleeper, detail, 0)
                              : build_body(*models, *kit, torso, pose, detail);
            });
            if (asleep) continue;
            made.hands =
                other ? (*other)[index][frame].hands : order_both(studio, [=](Detail detail) {
                    return build_hands(*models, *kit, clip, pose, detail);
                });
        }
    }
    return frames;
}

/// Skin, a face in the middle, and hair down to `hairline`, whose rows run from the brow to the
/// nape.
Picture paint_head(const Picture& face, Colour skin, Colour hair,
                   const std::vector<int>& hairline) {
    const Palette locks{dimmed(hair, 0.7F), hair, mix(hair, rgb(0xffe9b8), 0.3F)};
    Picture picture = Picture::filled(head_texels.width, head_texels.height, skin);
    lay_over(picture, face, (picture.width - face.width) / 2, face_top_row);
    for (int x = 0; x < picture.width; ++x) {
        const std::size_t from_front =
            std::abs(2 * x + 1 - picture.width) * hairline.size() / picture.width;
        const int strand = static_cast<int>(hash_place(x, 0, hair.r) % 3) - 1;
        const int rows =
            std::clamp(hairline[from_front] - (strand < 0 ? 1 : 0), 0, picture.height - 1);
        for (int y = 0; y < rows; ++y) {
            const bool shines = y == 4 + strand || y == 5;
            picture.at(x, y) =
                locks.tone(y == rows - 1 ? -0.8F : 0.25F * strand + (shines ? 0.6F : 0));
        }
        picture.at(x, rows) = dimmed(picture.at(x, rows), 0.88F);
    }
    return picture;
}

std::array<MeshId, 2> order_head(const Studio& studio, const Picture& picture,
                                 std::optional<int> extras, Colour hair, float tilt_deg) {
    // A full atlas is reported when the workshop finishes.
    const Finish finish{.region = studio.artwork.atlas.add(picture).value_or(PixelRect{}),
                        .stretched = true};
    return order_both(
        studio, [=, &models = studio.models, outline = studio.paints.outline()](Detail detail) {
            const int rings = detail == Detail::Detailed ? 8 : 4;
            std::vector<glm::vec2> profile;
            for (int ring = 0; ring <= rings; ++ring) {
                const float angle = full_turn / 2 * ring / rings;
                profile.emplace_back(ring % rings == 0 ? 0 : std::sin(angle), -std::cos(angle));
            }
            Mesh head;
            append(head, lathe(profile, detail == Detail::Detailed ? 14 : 7, finish),
                   {.scale = head_radii});
            append(head, outline_of(head, outline_m * 1.2F, outline));
            // A face is evenly lit, or it could not be read on the side away from the sun.
            for (Vertex& vertex : head.vertices)
                vertex.normal = glm::normalize(vertex.normal + vec3(0, 1.1F, 0));
            if (extras) append(head, models.build(*extras, detail, 0));
            bake_tint(head, hair);
            Mesh lifted;
            append(lifted, head,
                   {.at = Placement{.tilt_deg = tilt_deg}.move(head_centre),
                    .tilt_deg = tilt_deg - face_lift_deg});
            return lifted;
        });
}

void order_cards(const Studio& studio, PersonArt& person) {
    constexpr int simple = static_cast<int>(Detail::Simple);
    constexpr int detailed = static_cast<int>(Detail::Detailed);
    for (int clip = 0; clip < clip_count; ++clip) {
        const ClipFacts& facts = clip_facts[clip];
        const bool asleep = Clip(clip) == Clip::Sleep;
        const MeshId head = (asleep ? person.sleeping_head : person.head)[detailed];
        for (int card = 0; card < facts.cards; ++card) {
            const BodyFrame frame = person.frames[clip][card * facts.frames / facts.cards];
            auto& facings = person.cards[clip].emplace_back();
            for (std::size_t quarter = 0; quarter < facings.size(); ++quarter) {
                SpriteView view = figure_view;
                // A little short of a profile, so that both eyes and both hands show.
                view.yaw_deg = quarter == 1 ? 68 : 90.0F * quarter;
                view.tint = person.clothes;
                facings[quarter] = studio.workshop.order_sprite(
                    [=, &artwork = studio.artwork, skin = person.skin] {
                        Mesh whole = asleep ? Mesh{} : artwork[frame.hands[simple]];
                        bake_tint(whole, skin);
                        append(whole, artwork[frame.body[simple]]);
                        append(whole, artwork[head], {.at = frame.neck});
                        return paint_sprite(whole, artwork.atlas.picture(), view);
                    });
            }
        }
    }
}

}  // namespace

void order_people(const Studio& studio, const Value& root) {
    const Value figure = root["figure"];
    const PaintBox& paints = studio.paints;
    auto kit = std::make_shared<Kit>(Kit{.hand = studio.models.find(figure["hand"]),
                                         .boot = studio.models.find(figure["boot"]),
                                         .sleeper = studio.models.find(figure["sleeper"]),
                                         .sleeve = paints.finish(paints.find(figure["sleeve"])),
                                         .hose = paints.finish(paints.find(figure["hose"])),
                                         .outline = paints.outline()});
    for (const Value& entry : root["held"].children())
        kit->held[entry.key_choice("clip", names_of(clip_facts))] = studio.models.find(entry);
    for (const Value& entry : root["slung"].children())
        studio.art.slung_tools[entry.key()] = studio.look_of(entry, figure_view, 4);

    const std::vector<Value> styles = at_least_one(root["hairlines"]);
    std::vector<std::vector<int>> hairlines;
    for (const Value& style : styles) {
        std::vector<int>& rows = hairlines.emplace_back();
        for (const Value& row : at_least_one(style))
            rows.push_back(row.integer(0, head_texels.height));
        if (rows.empty()) return;
    }
    if (hairlines.empty()) return;

    const Picture& sleeping_face = paints.picture(paints.find(figure["sleeping_face"]));
    std::map<int, Frames> frames_by_torso;
    for (const Value& table : at_least_one(root["people"])) {
        const int torso = studio.models.find(table["torso"]);
        if (!frames_by_torso.contains(torso)) {
            const Frames* other =
                frames_by_torso.empty() ? nullptr : &frames_by_torso.begin()->second;
            frames_by_torso.emplace(torso, order_frames(studio, kit, torso, other));
        }
        PersonArt person{.frames = frames_by_torso[torso],
                         .clothes = table["clothes"].colour(),
                         .skin = table["skin"].colour()};
        const Colour hair = table["hair"].colour();
        const std::vector<int>& hairline =
            hairlines[table["hairline"].choice("hairline", keys_of(styles))];
        const std::optional<int> extras = table["wears"].exists()
                                              ? std::optional(studio.models.find(table["wears"]))
                                              : std::nullopt;
        const Picture& face = paints.picture(paints.find(table["face"]));
        person.head =
            order_head(studio, paint_head(face, person.skin, hair, hairline), extras, hair, 0);
        person.sleeping_head =
            order_head(studio, paint_head(sleeping_face, person.skin, hair, hairline), extras, hair,
                       sleeping_neck.tilt_deg);
        order_cards(studio, person);
        studio.art.people.push_back(std::move(person));
    }
}

}  // namespace fh::game
