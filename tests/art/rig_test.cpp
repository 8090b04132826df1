#include "engine/art/rig.hpp"

#include <glm/geometric.hpp>

#include "engine/art/paint.hpp"
#include "engine/scene/posing.hpp"
#include "tests/art/art_packs.hpp"

namespace fh {
namespace {

using glm::vec3;

/// Positive for a closed shape that faces outwards.
float volume_of(const FigureModel& model, const std::vector<std::uint32_t>& indices, int row) {
    const auto at = [&](std::size_t i) {
        return model.motion.place(row, static_cast<int>(indices[i]));
    };
    float volume = 0;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        volume += glm::dot(at(i), glm::cross(at(i + 1), at(i + 2))) / 6;
    return volume;
}

/// A drum, 1 m tall, that slides 2 m east in clip 0 and lies down in clip 1.
FigureModel drum() {
    const Finish white{.region = {0, 0, 4, 4}};
    Rig rig({.region = white.region, .colour = ink});
    rig.add(beam({}, {0, 1, 0}, {0.5F, 0.5F}, 4, white, &white), {.outline_m = 0.05F});
    rig.add_socket("top", 0, {.at = {0, 1, 0}});
    const std::array clips{
        BakedClip{.name = "slide", .seconds = 1, .frames_per_second = 4},
        BakedClip{.name = "fall", .seconds = 0.9F, .frames_per_second = 4, .loops = false}};
    return rig.bake(clips, 0.1F, [](int clip, float phase, std::span<Bone> bones) {
        if (clip == 0) bones[0] = bone_of({.at = {2 * phase, 0, 0}});
        if (clip == 1) bones[0] = bone_of({.tilt_deg = 90 * phase});
    });
}

TEST(Rig, bakes_a_row_for_each_frame_and_a_column_for_each_vertex) {
    const FigureModel model = drum();
    EXPECT_EQ(model.motion.columns, std::ssize(model.vertices));
    EXPECT_EQ(model.motion.rows(), 1 + 5 + 5);
    EXPECT_EQ(std::ssize(model.sockets.at(0).rows), model.motion.rows());
}

TEST(Rig, poses_lie_between_frames_and_between_clips) {
    const FigureModel model = drum();
    const auto moved = [&](FigurePose pose) {
        return vertex_at(model, 0, rows_of(model, pose)).position.x - model.vertices[0].position.x;
    };
    EXPECT_NEAR(moved({{0, 0.1}}), 0.2, 1e-3);
    EXPECT_NEAR(moved({{0, 7.1}}), 0.2, 1e-3) << "it loops";
    EXPECT_NEAR(moved({{0, -0.9}}), 0.2, 1e-3);
    EXPECT_NEAR(moved({{1, 0}, {0, 0.5}, 0.25F}), 0.25, 1e-3);
}

TEST(Rig, sockets_and_normals_turn_with_their_bone_and_hold_at_the_end) {
    const FigureModel model = drum();
    const RowBlend fallen = rows_of(model, {{1, 5}});
    const SocketPlace top = socket_at(model.sockets[0], fallen);
    EXPECT_LT(glm::distance(top.at, vec3(0, 0, 1)), 1e-3);
    EXPECT_LT(glm::distance(top.turn * vec3(0, 1, 0), vec3(0, 0, 1)), 1e-3);
    for (const std::uint32_t index : model.levels[0].surface) {
        const vec3 rest = model.vertices[index].normal;
        ASSERT_LT(
            glm::distance(vertex_at(model, index, fallen).normal, vec3(rest.x, -rest.z, rest.y)),
            0.03);
    }
}

TEST(Rig, outline_is_larger_and_inside_out_in_every_frame) {
    const FigureModel model = drum();
    for (int row = 0; row < model.motion.rows(); ++row) {
        const float surface = volume_of(model, model.levels[0].surface, row);
        EXPECT_NEAR(surface, 0.5, 0.01);
        EXPECT_LT(volume_of(model, model.levels[0].outline, row), -1.05 * surface);
    }
}

TEST(Rig, no_outline_of_the_game_is_right_way_out) {
    int outlined = 0;
    for (const FigureModel& model : game::base_art().artwork->figures) {
        for (const FigureLevel& level : model.levels) {
            if (level.outline.empty()) continue;
            // An outline's normals still point out, so its faces must turn against them.
            float facing = 0;
            for (std::size_t i = 0; i < level.outline.size(); i += 3) {
                const Vertex& first = model.vertices[level.outline[i]];
                facing += glm::dot(
                    first.normal,
                    glm::cross(model.vertices[level.outline[i + 1]].position - first.position,
                               model.vertices[level.outline[i + 2]].position - first.position));
            }
            EXPECT_LT(facing, 0);
            ++outlined;
        }
    }
    EXPECT_GT(outlined, 20);
}

TEST(Motion, a_row_without_normals_keeps_those_of_the_rest_pose) {
    Motion motion = Motion::within(vec3(0), vec3(1), 1, 2);
    const vec3 normal = glm::normalize(vec3(1, -2, -3));
    motion.fill_row(0, std::array{vec3(0)}, std::array{normal});
    motion.fill_row(1, std::array{vec3(0.25F)}, {});
    EXPECT_LT(glm::distance(motion.normal(1, 0), normal), 0.02);
    EXPECT_LT(glm::distance(motion.place(1, 0), vec3(0.25F)), 1e-4);
}

TEST(Crossfade, turns_back_without_a_jump_and_does_not_fade_across_a_leap) {
    Crossfade fade;
    EXPECT_EQ(fade.follow({0}, 1).before_share, 0);
    EXPECT_EQ(fade.follow({1}, 1.05).before_share, 1);
    const float of_first = fade.follow({1}, 1.1).before_share;
    EXPECT_NEAR(1 - fade.follow({0}, 1.1).before_share, of_first, 1e-4);
    EXPECT_NEAR(fade.follow({2}, 60).before_share, 0, 1e-4);
}

}  // namespace
}  // namespace fh
