#include <set>

#include "tests/formats/models.hpp"

namespace fh::test {
namespace {

using Indices = std::vector<std::uint32_t>;

/// The distance to the nearest of many points spread over the triangles.
float distance_to(const Mesh& mesh, vec3 place) {
    constexpr int steps = 12;
    float nearest = 1e9F;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](int i) { return mesh.vertices[mesh.indices[first + i]].position; };
        const vec3 start = at(0) - place;
        const vec3 along = (at(1) - at(0)) / float{steps};
        const vec3 across = (at(2) - at(0)) / float{steps};
        if (glm::length(start) - steps * std::max(glm::length(along), glm::length(across)) >
            nearest)
            continue;
        for (int i = 0; i <= steps; ++i) {
            for (int j = 0; i + j <= steps; ++j)
                nearest =
                    std::min(nearest, glm::length(start + along * float(i) + across * float(j)));
        }
    }
    return nearest;
}

class Shapes : public Models {
protected:
    /// Two metres a side round the origin, of eight vertices and no normals.
    void show_cube(std::string_view more = "", std::string_view more_of_node = "") {
        const int places = gltf.accessor(3, {-1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1,
                                             -1, -1, 1,  1, -1, 1,  -1, 1, 1,  1, 1, 1});
        const int strip =
            gltf.accessor<std::uint8_t>(1, {6, 4, 7, 5, 1, 4, 0, 6, 2, 7, 3, 1, 2, 0});
        const int mesh =
            gltf.mesh(places, "", fmt::format(R"(,"indices":{},"mode":5{})", strip, more));
        gltf.add("nodes", fmt::format(R"({{"mesh":{}{}}})", mesh, more_of_node));
    }
};

TEST_F(Shapes, cube_with_no_normals_has_hard_edges_and_faces_outwards_even_if_mirrored) {
    for (const char* scale : {"[1,1,1]", "[-1,1,1]", "[-1,-1,1]"}) {
        gltf.lists.erase("nodes");
        show_cube("", fmt::format(R"(,"scale":{})", scale));
        const Mesh mesh = posed_mesh(baked().figure, {});
        EXPECT_EQ(mesh.vertices.size(), 24) << scale;
        ASSERT_EQ(mesh.indices.size(), 36);
        for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
            const Vertex& vertex = mesh.vertices[mesh.indices[at]];
            EXPECT_TRUE(is_near(vertex.normal * 4.0F, facing(mesh, at / 3), 0.05F)) << scale;
            EXPECT_NEAR(glm::dot(vertex.normal, vertex.position), 1, 0.02F) << scale;
        }
    }
}

TEST_F(Shapes, given_normals_follow_a_stretched_and_mirrored_node) {
    gltf.accessor(3, {0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F});
    show_triangle(R"(,"NORMAL":1)", "", R"(,"matrix":[-3,0,0,0, 0,1,0,0, 0,0,4,0, 0,0,0,1])");
    const Mesh mesh = posed_mesh(baked().figure, {});
    EXPECT_TRUE(is_near(mesh.vertices[0].normal, glm::normalize(vec3(-1, 0, 1)), 0.02F));
    EXPECT_GT(facing(mesh, 0).z, 0);
}

TEST_F(Shapes, interleaved_and_quantised_fan_is_read_and_lines_are_not) {
    gltf.more_at_top = R"(,"extensionsRequired":["KHR_mesh_quantization"])";
    const int view = gltf.view<std::int16_t>(
        {7, 0, 0, 0, 7, 32767, 0, 0, 7, 0, 32767, 0, 7, -32768, 0, 0}, R"(,"byteStride":8)");
    gltf.add(
        "accessors",
        fmt::format(
            R"({{"bufferView":{},"byteOffset":2,"componentType":5122,"normalized":true,"count":4,"type":"VEC3"}})",
            view));
    gltf.add("nodes", fmt::format(R"({{"mesh":{}}})", gltf.mesh(1, "", R"(,"mode":6)")));
    show_triangle("", R"(,"mode":3)", R"(,"translation":[9,9,9])");
    const BakedModel model = baked();
    const Mesh mesh = posed_mesh(model.figure, {});
    ASSERT_EQ(mesh.indices.size(), 6);
    EXPECT_TRUE(is_near(facing(mesh, 0), {0, 0, 1}));
    EXPECT_TRUE(is_near(facing(mesh, 1), {0, 0, 1}));
    EXPECT_TRUE(is_near(moved(model, {-1, 0, 0}, {}), {-1, 0, 0}));
}

TEST_F(Shapes, indices_may_be_sparse_with_no_view) {
    const int places = gltf.view<std::uint8_t>({1, 2});
    gltf.add(
        "accessors",
        fmt::format(
            R"({{"componentType":5121,"count":3,"type":"SCALAR","sparse":{{"count":2,)"
            R"("indices":{{"bufferView":{},"componentType":5121}},"values":{{"bufferView":{}}}}}}})",
            places, gltf.view<std::uint8_t>({2, 1})));
    show_triangle("", R"(,"indices":1)");
    EXPECT_TRUE(is_near(facing(posed_mesh(baked().figure, {}), 0), {0, 0, -1}));
}

TEST_F(Shapes, default_scene_is_shown_or_else_the_first_or_else_every_node) {
    show_triangle();
    show_cube();
    const auto triangles = [&] { return baked().figure.levels[0].surface.size() / 3; };
    EXPECT_EQ(triangles(), 13);
    gltf.lists["scenes"] = {R"({"nodes":[0]})", R"({"nodes":[1]})"};
    EXPECT_EQ(triangles(), 1);
    gltf.more_at_top = R"(,"scene":1)";
    EXPECT_EQ(triangles(), 12);
}

TEST_F(Shapes, two_sided_sheet_gains_a_back_and_no_outline_and_a_closed_shell_the_reverse) {
    options.outline = rgb(0x102030);
    gltf.add("materials", R"({"doubleSided":true})");
    show_triangle("", R"(,"material":0)");
    const FigureModel sheet = baked().figure;
    const Mesh mesh = posed_mesh(sheet, {});
    ASSERT_EQ(mesh.indices.size(), 6);
    EXPECT_TRUE(is_near(facing(mesh, 1), {0, 0, -1}));
    EXPECT_TRUE(is_near(mesh.vertices[mesh.indices[3]].normal, {0, 0, -1}, 0.02F));
    EXPECT_TRUE(sheet.levels[0].outline.empty());

    gltf.lists.erase("nodes");
    show_cube(R"(,"material":0)");
    const FigureModel cube = baked().figure;
    const Indices& outline = cube.levels[0].outline;
    EXPECT_EQ(cube.levels[0].surface.size(), 36);
    ASSERT_EQ(outline.size(), 36);
    EXPECT_EQ(std::set(outline.begin(), outline.end()).size(), 8);
    for (std::size_t first = 0; first < outline.size(); first += 3) {
        const auto at = [&](int i) { return cube.vertices[outline[first + i]]; };
        EXPECT_LT(
            glm::dot(glm::cross(at(1).position - at(0).position, at(2).position - at(0).position),
                     at(0).position),
            0);
        EXPECT_TRUE(is_near(at(0).normal, glm::normalize(at(0).position)));
        EXPECT_EQ(at(0).colour, options.outline);
    }
}

TEST_F(Shapes, part_that_grows_from_nothing_has_hard_edges_an_outline_and_no_backs) {
    options.outline = rgb(0x102030);
    gltf.add("materials", R"({"doubleSided":true})");
    show_cube(R"(,"material":0)", R"(,"scale":[0,0,0])");
    show_cube(R"(,"material":0)");
    gltf.clip("Grow", 0, "scale", "LINEAR", {0, 0.5F}, 3, {0, 0, 0, 1, 1, 1});
    for (const bool moving_normals : {true, false}) {
        options.moving_normals = moving_normals;
        const FigureModel figure = baked().figure;
        EXPECT_EQ(figure.levels[0].surface.size(), 2 * 36);
        EXPECT_EQ(figure.levels[0].outline.size(), 2 * 36);
        const Mesh mesh = posed_mesh(figure, {{0, 0.25}});
        for (std::size_t at = 0; at < mesh.indices.size(); ++at)
            EXPECT_TRUE(is_near(mesh.vertices[mesh.indices[at]].normal,
                                glm::normalize(facing(mesh, at / 3)), 0.02F));
    }
}

TEST_F(Shapes, what_grows_from_nothing_is_simplified_as_if_it_were_grown) {
    gltf.ring(24, 8, 0.2F);
    gltf.lists.erase("animations");
    const std::string mesh = R"({"mesh":0,"scale":[)";
    gltf.lists.erase("skins");
    gltf.lists["nodes"] = {mesh + "1,1,1]}"};
    const FigureLevel grown = baked().figure.levels.back();
    gltf.lists["nodes"] = {mesh + "0,0,0]}"};
    gltf.clip("Grow", 0, "scale", "LINEAR", {0, 0.2F}, 3, {0, 0, 0, 1, 1, 1});
    const FigureLevel growing = baked().figure.levels.back();
    EXPECT_LT(growing.surface.size(), 3 * 100);
    EXPECT_LT(growing.error_m, 1.05F * grown.error_m);
}

TEST_F(Shapes, levels_of_a_flat_shaded_skin_are_smaller_closed_and_within_their_errors) {
    gltf.ring(24, 8, 0.2F);
    FigureModel figure = baked().figure;
    const std::vector<FigureLevel> levels = figure.levels;
    ASSERT_GE(levels.size(), 3);
    const Mesh whole = posed_mesh(figure, {{0, 0.2F}});
    std::set<std::array<float, 3>> places;
    for (const Vertex& vertex : whole.vertices)
        places.insert({vertex.position.x, vertex.position.y, vertex.position.z});
    for (std::size_t level = 1; level < levels.size(); ++level) {
        EXPECT_LT(levels[level].surface.size(), 0.66 * levels[level - 1].surface.size());
        figure.levels = {levels[level]};
        const Mesh mesh = posed_mesh(figure, {{0, 0.2F}});
        vec3 openness{};
        for (std::size_t i = 0; i < mesh.indices.size() / 3; ++i) openness += facing(mesh, i);
        EXPECT_TRUE(is_near(openness, {}));
        float worst = 0;
        for (const auto& [x, y, z] : places) worst = std::max(worst, distance_to(mesh, {x, y, z}));
        EXPECT_LT(worst, levels[level].error_m * 1.25F);
        EXPECT_GT(worst, levels[level].error_m * 0.5F);
    }
}

TEST_F(Shapes, no_simplified_triangle_spans_two_paints) {
    constexpr int rounds = 32;
    constexpr int sides = 12;
    gltf.ring(rounds, sides, 0.1F);
    // Stripes, each too narrow to be simplified within its own seams.
    std::string primitives;
    for (int round = 0; round < rounds; ++round) {
        const int indices = gltf.add(
            "accessors",
            fmt::format(
                R"({{"bufferView":4,"byteOffset":{},"componentType":5125,"count":{},"type":"SCALAR"}})",
                round * sides * 24, sides * 6));
        const int material =
            gltf.add("materials",
                     fmt::format(R"({{"pbrMetallicRoughness":{{"baseColorFactor":[{},0,0,1]}}}})",
                                 round % 2));
        primitives +=
            fmt::format(R"({}{{"attributes":{{"POSITION":1}},"indices":{},"material":{}}})",
                        round > 0 ? "," : "", indices, material);
    }
    gltf.lists["meshes"] = {R"({"primitives":[)" + primitives + "]}"};
    const FigureModel figure = baked().figure;
    const Indices& coarsest = figure.levels.back().surface;
    EXPECT_LT(coarsest.size(), 3 * 100);
    for (std::size_t at = 0; at < coarsest.size(); ++at)
        EXPECT_EQ(figure.vertices[coarsest[at]].colour,
                  figure.vertices[coarsest[at / 3 * 3]].colour);
}

TEST_F(Shapes, level_that_keeps_the_shape_but_loses_the_paint_is_not_without_error) {
    constexpr std::uint32_t side = 17;
    std::vector<float> places;
    std::vector<float> colours;
    Indices indices;
    for (std::uint32_t y = 0; y < side; ++y) {
        for (std::uint32_t x = 0; x < side; ++x) {
            places.insert(places.end(), {float(x), float(y), 0});
            colours.insert(colours.end(), 3, float(x % 2));
            const std::uint32_t at = y * side + x;
            if (x > 0 && y > 0)
                indices.insert(indices.end(),
                               {at, at - 1, at - side, at - 1, at - side - 1, at - side});
        }
    }
    gltf.accessor(3, places);
    gltf.accessor(3, colours);
    gltf.accessor(1, indices);
    gltf.lists["nodes"] = {R"({"mesh":0})"};
    gltf.mesh(1, "", R"(,"indices":3)");
    const std::vector<FigureLevel> plain = baked().figure.levels;
    EXPECT_LT(plain.back().surface.size(), indices.size() / 3);
    EXPECT_LT(plain.back().error_m, 1e-3F);
    gltf.lists.erase("meshes");
    gltf.mesh(1, R"(,"COLOR_0":2)", R"(,"indices":3)");
    const std::vector<FigureLevel> striped = baked().figure.levels;
    EXPECT_GT(striped.at(1).error_m, 0.3F);
    EXPECT_EQ(striped.back().surface.size(), plain.back().surface.size());
    for (std::size_t level = 1; level < striped.size(); ++level)
        EXPECT_GT(striped[level].error_m, striped[level - 1].error_m) << "or it is never drawn";
}

TEST_F(Shapes, limit_on_triangles_shrinks_the_bake) {
    gltf.ring(48, 16, 0.2F);
    const int columns = baked().figure.motion.columns;
    options.most_triangles = 200;
    const FigureModel figure = baked().figure;
    EXPECT_LE(figure.levels[0].surface.size(), 3 * 200);
    EXPECT_GT(figure.levels[0].surface.size(), 3 * 150);
    EXPECT_LT(figure.motion.columns, columns / 4);

    // A clip that turns it inside out gives each triangle a back, and those count too.
    gltf.clip("Flip", 0, "scale", "STEP", {0}, 3, {-1, 1, 1});
    EXPECT_LE(baked().figure.levels[0].surface.size(), 3 * 200);
    options.most_triangles = 1;
    EXPECT_THAT(imported().error().message, testing::HasSubstr("raise --triangles"));
}

}  // namespace
}  // namespace fh::test
