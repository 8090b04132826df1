#include "art.hpp"

#include <cmath>

namespace tiny {
namespace {

constexpr std::array<std::string_view, 1> files{"art/pasture.toml"};
constexpr float swing_deg = 38;
constexpr float bounce_m = 0.06F;
constexpr int portrait_side = 128;
constexpr SpriteView portrait_view{.yaw_deg = -35, .ground_scale = 0.25F, .outline = 0.9F};

struct Pose {
    float swing = 0;  ///< Of the legs, from -1 to 1.
    float nod_deg = 0;
};

/// An animal's models, and where they join.
struct Skeleton {
    int body = 0;
    int head = 0;
    int leg = 0;
    glm::vec3 neck{};
    glm::vec3 hip{};  ///< Of one foreleg; the others mirror it.

    [[nodiscard]] Mesh build(const ModelBook& models, Detail detail, Pose pose) const {
        const glm::vec3 lift{0, bounce_m * std::abs(pose.swing), 0};
        Mesh whole;
        append(whole, models.build(body, detail, 0), {.at = lift});
        append(whole, models.build(head, detail, 0), {.at = neck + lift, .tilt_deg = pose.nod_deg});
        for (const glm::vec3 corner : {glm::vec3{1, 1, 1}, {-1, 1, 1}, {1, 1, -1}, {-1, 1, -1}}) {
            // Diagonal pairs swing together, as in a trot.
            append(whole, models.build(leg, detail, 0),
                   {.at = hip * corner, .tilt_deg = swing_deg * pose.swing * corner.x * corner.z});
        }
        return whole;
    }
};

AnimalArt order_animal(const ArtStudio& studio, const Value& table) {
    ModelBook& models = studio.models;
    const Skeleton skeleton{models.find(table["body"]), models.find(table["head"]),
                            models.find(table["leg"]), read_point(table["neck"]),
                            read_point(table["hip"])};
    const auto order = [&](Pose pose) {
        const auto build = [=, &models](Detail detail) {
            return skeleton.build(models, detail, pose);
        };
        return studio.workshop.order_look(build, figure_view, 4);
    };
    AnimalArt art{.standing = order({}),
                  .resting = order({.nod_deg = table["nod"].number(-90, 90)}),
                  .stride_m = table["stride"].number(0.1F, 10)};
    for (float frame = 0; Look & look : art.gait)
        look = order({.swing = std::sin(full_turn * frame++ / art.gait.size())});
    return art;
}

}  // namespace

Result<Art> Art::make(const Packs& packs) {
    Art art;
    const auto order = [&](const ArtStudio& studio, std::span<const Value> roots) {
        const Value& root = roots.front();
        art.sheep = order_animal(studio, root["sheep"]);
        art.dog = order_animal(studio, root["dog"]);
        art.hurdle = studio.look_of(root["fold"]["hurdle"], plan_view, 2);
        art.gatepost = studio.look_of(root["fold"]["gatepost"], plan_view, 4);
        art.hut = studio.look_of(root["fold"]["hut"], plan_view, 4);
        art.manger = studio.look_of(root["fold"]["manger"], plan_view, 2);
        art.flag = studio.look_of(root["fold"]["flag"], figure_view, 1);
    };
    FH_LET(artwork, make_artwork(packs, files, order));
    art.artwork = artwork;
    for (AnimalArt* animal : {&art.sheep, &art.dog}) {
        animal->portrait = paint_to_fit((*artwork)[animal->standing.detailed],
                                        artwork->atlas.picture(), portrait_view, portrait_side);
    }
    return art;
}

}  // namespace tiny
