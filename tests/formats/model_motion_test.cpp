#include "engine/core/jobs.hpp"
#include "tests/formats/models.hpp"

namespace fh::test {
namespace {

using Shorts = std::vector<std::uint16_t>;

constexpr float half_root = 0.70710678F;

TEST_F(Models, each_interpolation_follows_its_curve) {
    show_triangle();
    gltf.clip("step", 0, "translation", "STEP", {0, 0.1F, 1}, 3, {0, 0, 0, 0, 0, 2, 0, 0, 9});
    gltf.clip("turn", 0, "rotation", "LINEAR", {0, 1}, 4,
              {0, 0, 0, 1, 0, 0, -half_root, -half_root});
    gltf.clip("cubic", 0, "translation", "CUBICSPLINE", {0, 2}, 3,
              {9, 9, 9, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 2, 0, 9, 9, 9});
    const BakedModel model = baked();
    EXPECT_TRUE(is_near(moved(model, {}, {0, 2 / 30.0}), {0, 0, 0}));
    EXPECT_TRUE(is_near(moved(model, {}, {0, 3 / 30.0}), {0, 0, 2}));
    // The short way round, and at an even pace.
    EXPECT_TRUE(is_near(moved(model, {1, 0, 0}, {1, 1 / 3.0}), {0.866F, 0.5F, 0}));
    EXPECT_TRUE(is_near(moved(model, {}, {2, 1}), {1, 1, 0}));
}

TEST_F(Models, clip_that_starts_late_holds_its_first_key) {
    show_triangle();
    gltf.clip("", 0, "scale", "LINEAR", {1, 2}, 3, {2, 2, 2, 4, 4, 4});
    const BakedModel model = baked();
    EXPECT_EQ(model.figure.clips.at(0).seconds, 2);
    EXPECT_EQ(model.figure.clips[0].name, "clip_0");
    EXPECT_TRUE(is_near(moved(model, {1, 0, 0}, {0, 0.5}), {2, 0, 0}));
    EXPECT_TRUE(is_near(moved(model, {1, 0, 0}, {0, 1.5}), {3, 0, 0}));
}

TEST_F(Models, skin_blends_several_sets_of_whole_weights_and_ignores_its_own_node) {
    gltf.accessor(4, Shorts(12, 0));
    gltf.accessor<std::uint8_t>(4, {255, 0, 0, 0, 51, 0, 0, 0, 0, 0, 0, 0},
                                R"(,"normalized":true)");
    gltf.accessor<std::uint8_t>(4, {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0});
    gltf.accessor(4, Shorts{0, 0, 0, 0, 0, 52428, 0, 0, 65535, 0, 0, 0}, R"(,"normalized":true)");
    show_triangle(R"(,"JOINTS_0":1,"WEIGHTS_0":2,"JOINTS_1":3,"WEIGHTS_1":4)", "",
                  R"(,"skin":0,"translation":[50,0,0])");
    gltf.add("nodes", R"({"children":[2]})");
    gltf.add("nodes", R"({"translation":[0,0,3]})");
    gltf.accessor(16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0,  1,
                       1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -3, 1});
    gltf.add("skins", R"({"joints":[1,2],"inverseBindMatrices":5})");
    gltf.clip("push", 2, "translation", "LINEAR", {0, 1}, 3, {0, 0, 3, 0, 0, 5});
    const BakedModel model = baked();
    EXPECT_TRUE(is_near(moved(model, {0, 0, 0}, {0, 1}), {0, 0, 0}));
    EXPECT_TRUE(is_near(moved(model, {1, 0, 0}, {0, 1}), {1, 0, 1.6F}));
    EXPECT_TRUE(is_near(moved(model, {0, 1, 0}, {0, 1}), {0, 1, 2}));
}

TEST_F(Models, sparse_morph_target_moves_a_vertex_and_turns_a_flat_normal) {
    const int indices = gltf.view(Shorts{1});
    gltf.add(
        "accessors",
        fmt::format(
            R"({{"componentType":5126,"count":3,"type":"VEC3","sparse":{{"count":1,)"
            R"("indices":{{"bufferView":{},"componentType":5123}},"values":{{"bufferView":{}}}}}}})",
            indices, gltf.view<float>({0, 0, 1})));
    show_triangle("", R"(,"targets":[{},{"POSITION":1}])", R"(,"weights":[1,-0.5])");
    gltf.clip("lift", 0, "weights", "LINEAR", {0, 1}, 1, {0, 0, 0, 1});
    const BakedModel model = baked();
    EXPECT_TRUE(is_near(moved(model, {1, 0, -0.5F}, {0, 0.5}), {1, 0, 0.5F}));
    EXPECT_TRUE(is_near(posed_mesh(model.figure, {{0, 1}}).vertices[0].normal,
                        {-half_root, 0, half_root}, 0.02F));

    options.moving_normals = false;
    EXPECT_TRUE(is_near(posed_mesh(baked().figure, {{0, 1}}).vertices[0].normal,
                        model.figure.vertices[0].normal, 0.02F));
}

TEST_F(Models, named_nodes_of_the_scene_become_sockets_without_their_scale) {
    show_triangle("", "", R"(,"children":[1],"scale":[2,2,2])");
    gltf.add("nodes", R"({"name":"hånd","translation":[1,0,0]})");
    gltf.add("nodes", R"({"name":"elsewhere"})");
    gltf.add("scenes", R"({"nodes":[0]})");
    gltf.clip("turn", 0, "rotation", "LINEAR", {0, 1}, 4, {0, 0, 0, 1, 0, half_root, 0, half_root});
    const FigureModel figure = baked().figure;
    ASSERT_EQ(figure.sockets.size(), 1);
    EXPECT_EQ(figure.sockets[0].name, "hånd");
    const SocketPlace place = socket_at(figure.sockets[0], rows_of(figure, {{0, 1}}));
    EXPECT_TRUE(is_near(place.at, {0, 0, -2}));
    EXPECT_TRUE(is_near(place.turn * vec3(0, 0, 1), {1, 0, 0}));
}

TEST_F(Models, options_choose_the_clips_and_the_frame_rate) {
    show_triangle();
    for (const char* name : {"Walk", "Run", "Eat"})
        gltf.clip(name, 0, "translation", "LINEAR", {0, 2}, 3, {0, 0, 0, 1, 0, 0});
    options.clips = {"2", "walk"};
    options.frames_per_second = 10;
    const FigureModel figure = baked().figure;
    ASSERT_EQ(figure.clips.size(), 2);
    EXPECT_EQ(figure.clips[0].name, "Walk");
    EXPECT_EQ(figure.clips[1].name, "Eat");
    EXPECT_EQ(figure.motion.rows(), 1 + 2 * 21);
    options.clips = {"Wlak"};
    EXPECT_THAT(imported().error().message, testing::HasSubstr("did you mean 'Walk'"));
}

TEST_F(Models, clip_that_travels_too_far_to_keep_its_shape_is_remarked_on) {
    show_triangle();
    gltf.clip("leave", 0, "translation", "LINEAR", {0, 1}, 3, {0, 0, 0, 5000, 0, 0});
    std::vector<std::string> remarks;
    ASSERT_TRUE(succeeded(import_model(folder.write("far.glb", gltf.glb()), {}, &remarks)));
    EXPECT_THAT(remarks, testing::ElementsAre(testing::HasSubstr("on the spot")));
}

TEST_F(Models, bake_is_the_same_on_any_number_of_threads) {
    gltf.ring(32, 12, 1);
    const FigureModel many = baked().figure;
    set_thread_limit(1);
    const FigureModel one = baked().figure;
    set_thread_limit(0);
    EXPECT_TRUE(std::ranges::equal(std::as_bytes(std::span(one.motion.texels)),
                                   std::as_bytes(std::span(many.motion.texels))));
    EXPECT_EQ(one.levels.back().surface, many.levels.back().surface);
}

}  // namespace
}  // namespace fh::test
