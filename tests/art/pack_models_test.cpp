#include <gmock/gmock.h>

#include "engine/art/studio.hpp"
#include "engine/formats/models/importing.hpp"
#include "engine/formats/models/model_file.hpp"
#include "engine/scene/posing.hpp"
#include "tests/support/gltf.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// A pack with a ring 2.5 m across and 0.5 m high, as `models/ring.glb` and `ring.fhmodel`.
class ModelsInPacks : public testing::Test {
protected:
    void SetUp() override {
        Gltf gltf;
        gltf.ring(24, 8, 2);
        gltf.clip("Armature|WALK_01", 1, "translation", "LINEAR", {0, 0.5F}, 3, {0, 0, 0, 0, 0, 1});
        ASSERT_TRUE(make_folder(folder / "pack/models") && make_folder(folder / "pack/art"));
        const Path source = folder.write("pack/models/ring.glb", gltf.glb());
        ASSERT_TRUE(write_model_file(folder / "pack/ring.fhmodel",
                                     import_model(source, {.outline = ink}).value()));
    }

    /// `text` may have a table `figure`, and `look` may name a model.
    Result<std::shared_ptr<const Artwork>> art_of(std::string_view text) {
        folder.write("pack/art/own.toml", text);
        Packs packs = Packs::base();
        packs.folders.push_back(folder / "pack");
        const std::array<BakedClip, 3> wanted{{{.name = "idle", .seconds = 2},
                                               {.name = "walk", .seconds = 1, .stride_m = 1.2F},
                                               {.name = "run", .seconds = 0.25F, .stride_m = 1}}};
        return make_artwork(packs, std::array<std::string_view, 1>{"art/own.toml"},
                            [&](const ArtStudio& studio, std::span<const Value> roots) {
                                if (roots[0]["figure"].exists())
                                    figure = studio.figure_of(roots[0]["figure"], wanted);
                                if (roots[0]["look"].exists())
                                    look = studio.look_of(roots[0]["look"], plan_view, 4);
                            });
    }

    std::string refusal(std::string_view text) {
        const auto art = art_of(text);
        return art ? "it was accepted" : art.error().message;
    }

    ScratchFolder folder;
    FigureId figure{};
    Look look;
};

TEST_F(ModelsInPacks, file_is_a_part_of_a_model_in_metres) {
    const auto art = art_of(
        "look = 'mill'\n[models]\nmill = [{ file = 'ring.fhmodel', height = 1, at = [3, 0, 0] },"
        "{ file = 'models/ring.glb', at = [3, 2, 0] }]");
    ASSERT_TRUE(succeeded(art));
    const Artwork& artwork = **art;
    const Mesh& mesh = artwork[look.detailed];
    const Bounds bounds = bounds_of(mesh);
    EXPECT_NEAR(bounds.low.y, 0, 1e-3);
    EXPECT_NEAR(bounds.high.y, 2.25, 1e-3);
    EXPECT_NEAR(bounds.high.x, 5.5, 1e-3);
    EXPECT_EQ(mesh.indices.size(), 2 * 3 * 384);
    const glm::ivec2 texel = mesh.vertices[0].texel;
    EXPECT_EQ(artwork.atlas.picture().at(texel.x, texel.y), no_tint);
    EXPECT_GT(artwork[look.cards[0]].region.width, 70);
}

TEST_F(ModelsInPacks, figure_has_the_clips_that_are_wanted_at_its_size_and_turn) {
    const auto art = art_of(
        "figure = { file = 'ring.fhmodel', length = 5, turn = 90, clips = { idle = 'bend' } }");
    ASSERT_TRUE(succeeded(art));
    const FigureModel& model = (**art)[figure];
    EXPECT_THAT(names_of(model.clips), testing::ElementsAre("idle", "walk", "run"));
    EXPECT_EQ(model.clips[1].seconds, 0.5F);
    EXPECT_FLOAT_EQ(model.clips[1].stride_m, 0.6F);
    EXPECT_EQ(model.clips[2].seconds, 0.5F);
    EXPECT_FALSE(model.cards.empty());
    EXPECT_FALSE(model.levels[0].outline.empty());
    EXPECT_NEAR(bounds_of(posed_mesh(model, {{0, 2}})).high.y, 3, 0.01);
    // Its front, +z, is turned to the west.
    EXPECT_NEAR(bounds_of(posed_mesh(model, {{2, 0.5}})).low.x, -4.5, 0.01);
    EXPECT_NEAR(socket_at(model.sockets.at(0), rows_of(model, {{0, 2}})).at.y, 2.5, 0.01);
}

TEST_F(ModelsInPacks, figure_rests_in_a_clip_that_it_lacks_and_may_go_without_an_outline) {
    const auto art = art_of("figure = { file = 'models/ring.glb', outline = 0, stride = 3 }");
    ASSERT_TRUE(succeeded(art));
    const FigureModel& model = (**art)[figure];
    EXPECT_NEAR(bounds_of(posed_mesh(model, {{0, 1}})).high.y, 0.25, 0.01);
    EXPECT_TRUE(model.levels[0].outline.empty());
    EXPECT_FLOAT_EQ(model.clips[1].stride_m, 3);
}

TEST_F(ModelsInPacks, model_that_grows_from_nothing_is_fitted_and_rests_at_its_full_size) {
    Gltf gltf;
    gltf.mesh(gltf.accessor<float>(3, {0, 0, 0, 1, 0, 0, 0, 1, 1}));
    gltf.add("nodes", R"({"mesh":0,"scale":[0,0,0]})");
    gltf.clip("Walk", 0, "scale", "LINEAR", {0, 1}, 3, {0, 0, 0, 2, 2, 2});
    folder.write("pack/grow.glb", gltf.glb());
    const auto art = art_of(
        "look = 'tree'\nfigure = { file = 'grow.glb', height = 3 }\n"
        "models.tree = [{ file = 'grow.glb', height = 5 }]");
    ASSERT_TRUE(succeeded(art));
    EXPECT_NEAR(bounds_of((**art)[look.detailed]).high.y, 5, 0.01);
    EXPECT_NEAR(bounds_of(posed_mesh((**art)[figure], {{0, 1}})).high.y, 3, 0.01);
    EXPECT_NEAR(bounds_of(posed_mesh((**art)[figure], {{1, 0.5}})).high.y, 1.5, 0.01);
}

TEST_F(ModelsInPacks, mistakes_name_the_line_and_nothing_outside_the_pack_is_read) {
    std::filesystem::copy(folder / "pack/ring.fhmodel", folder / "out.fhmodel");
    std::filesystem::create_symlink(folder / "out.fhmodel", folder / "pack/link.fhmodel");
    const auto blames = [](const char* cause) {
        return AllOf(HasSubstr("own.toml': line 1"), HasSubstr(cause));
    };
    EXPECT_THAT(refusal("figure = { file = '../out.fhmodel' }"), blames("outside the folder"));
    EXPECT_THAT(refusal("models.a = [{ file = 'link.fhmodel' }]"), blames("outside the folder"));
    EXPECT_THAT(refusal("models.a = [{ file = 'art/own.toml' }]"), blames("not a Farhearth model"));
    EXPECT_THAT(refusal("figure = { file = 'ring.fhmodel', clips = { walk = 'Bned' } }"),
                blames("did you mean 'Bend'"));
    EXPECT_THAT(refusal("figure = { file = 'ring.fhmodel', height = 39 }"), blames("reaches"));
}

}  // namespace
}  // namespace fh::test
