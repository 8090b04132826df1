#include <limits>

#include "engine/core/random.hpp"
#include "engine/formats/png.hpp"
#include "tests/formats/models.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class BrokenModels : public Models {
protected:
    [[nodiscard]] std::string refusal() const {
        return refusal_of(folder.write("model.glb", gltf.glb()));
    }

    [[nodiscard]] std::string refusal_of(const Path& path) const {
        const Result<BakedModel> model = import_model(path, options);
        if (model) return "it was accepted";
        EXPECT_THAT(model.error().message, HasSubstr(path.filename().string()));
        return model.error().message;
    }

    void show_textured(std::string image) {
        show_triangle("", R"(,"material":0)");
        gltf.lists["materials"] = {R"({"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}})"};
        gltf.lists["textures"] = {R"({"source":0})"};
        gltf.lists["images"] = {std::move(image)};
    }
};

TEST_F(BrokenModels, accessor_at_fault_is_named) {
    show_triangle();
    const auto with = [&](std::string_view members) {
        gltf.lists["accessors"] = {
            fmt::format(R"({{"name":"nose","componentType":5126,{}}})", members)};
        return refusal();
    };
    const auto blames = [](const char* cause) {
        return AllOf(HasSubstr("accessor 0 ('nose')"), HasSubstr(cause));
    };
    EXPECT_THAT(with(R"("bufferView":0,"count":6,"type":"VEC3")"), blames("end at byte 72"));
    EXPECT_THAT(with(R"("bufferView":5,"count":3,"type":"VEC3")"), blames("no bufferView 5"));
    EXPECT_THAT(with(R"("bufferView":0,"count":3,"type":"VEC2")"), blames("should have 3"));
    EXPECT_THAT(with(R"("bufferView":0,"count":3,"type":"VEC9")"), blames("'type'"));
    EXPECT_THAT(with(R"("bufferView":0,"type":"VEC3")"), blames("'count' is missing"));
    EXPECT_THAT(with(R"("bufferView":0,"byteOffset":-4,"count":3,"type":"VEC3")"),
                blames("'byteOffset'"));
    EXPECT_THAT(with(R"("count":2000000000,"type":"VEC3")"), blames("decimate"));
    EXPECT_THAT(with(R"("count":3,"type":"VEC3","sparse":{"count":2,"values":{"bufferView":0},)"
                     R"("indices":{"bufferView":0,"byteOffset":12,"componentType":5125}})"),
                blames("sets element"));
}

TEST_F(BrokenModels, impossible_numbers_are_named) {
    show_triangle("", R"(,"indices":1)");
    gltf.accessor<std::uint16_t>(1, {0, 1, 3});
    EXPECT_THAT(refusal(), HasSubstr("accessor 1: element 2 is the index 3"));

    gltf.lists.erase("nodes");
    show_triangle();
    gltf.clip("Walk", 0, "scale", "LINEAR", {0, 1}, 3,
              {1, 1, 1, 1, std::numeric_limits<float>::quiet_NaN(), 1});
    EXPECT_THAT(refusal(),
                HasSubstr("animation 0 ('Walk'): accessor 3: element 1 is not a number"));
    gltf.lists.erase("animations");
    gltf.clip("Walk", 0, "scale", "LINEAR", {1, 0}, 3, {1, 1, 1, 1, 1, 1});
    EXPECT_THAT(refusal(), HasSubstr("accessor 4: the time of key 1"));
    gltf.lists.erase("animations");
    gltf.clip("Walk", 0, "scale", "LINEAR", {0, 1}, 3, {1, 1, 1, 3e38F, 1, 1});
    EXPECT_THAT(refusal(), HasSubstr("node 0 lies more than"));
}

TEST_F(BrokenModels, joint_past_the_skin_and_cycle_of_nodes_are_named) {
    gltf.ring(4, 3, 1);
    gltf.lists["skins"] = {R"({"joints":[1]})"};
    EXPECT_THAT(refusal(), HasSubstr("accessor 2: element 0 names joint 1, but skin 0 has 1"));
    gltf.lists["nodes"] = {R"({"mesh":0})", R"({"children":[0,2]})", R"({"children":[1]})"};
    EXPECT_THAT(refusal(), HasSubstr("cycle"));
}

TEST_F(BrokenModels, required_extension_is_named_and_an_optional_one_ignored) {
    show_triangle();
    gltf.more_at_top = R"(,"extensionsRequired":["KHR_draco_mesh_compression"])";
    EXPECT_THAT(refusal(), HasSubstr("KHR_draco_mesh_compression"));
    gltf.more_at_top = R"(,"extensionsUsed":["ACME_sparkle"],"extras":)" +
                       std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_TRUE(succeeded(imported()));
}

TEST_F(BrokenModels, image_at_fault_is_named) {
    show_textured(R"({"uri":"fur.png"})");
    EXPECT_THAT(refusal(), HasSubstr("image 0 ('fur.png'): there is no file"));
    folder.write("fur.png", "Dear sir");
    EXPECT_THAT(refusal(), HasSubstr("image 0 ('fur.png'): it is neither a PNG nor a JPEG"));
    const Bytes whole = encode_png(Picture::filled(64, 64)).value();
    ASSERT_TRUE(write_file(folder / "fur.png", ByteView(whole).first(whole.size() / 2)));
    EXPECT_THAT(refusal(), HasSubstr("image 0 ('fur.png'): it is damaged or cut short"));
    ASSERT_TRUE(write_png(folder / "fur.png", Picture::filled(9000, 1)));
    EXPECT_THAT(refusal(), HasSubstr("image 0 ('fur.png'): it is 9000x1 pixels"));
}

TEST_F(BrokenModels, files_are_read_only_from_the_model_s_own_tree) {
    show_triangle();
    ASSERT_TRUE(make_folder(folder / "model/parts"));
    const Path outside = folder.write("secret.bin", gltf.buffer);
    folder.write("model/parts/100% ü.bin", gltf.buffer + "more");
    std::filesystem::create_symlink(outside, folder / "model/link.bin");
    std::filesystem::create_symlink(folder.path(), folder / "model/up");
    const auto with = [&](const std::string& uri) {
        return refusal_of(folder.write("model/a.gltf", "\xef\xbb\xbf" + gltf.json(uri)));
    };
    for (const char* uri : {"../secret.bin", "%2e%2e%2Fsecret.bin", "parts/../../secret.bin",
                            "link.bin", "up/secret.bin", outside.c_str()})
        EXPECT_THAT(with(uri), HasSubstr("is outside the folder")) << uri;
    EXPECT_THAT(with("file://" + outside.string()), HasSubstr("it is an address"));
    for (const char* uri : {"parts/100%25%20%c3%bc.bin", "./parts/../parts/100% ü.bin",
                            "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"})
        EXPECT_EQ(with(uri), "it was accepted");
}

TEST_F(BrokenModels, bake_past_the_limit_is_refused_with_the_way_to_shrink_it) {
    gltf.ring(32, 12, 1500);
    EXPECT_THAT(refusal(),
                AllOf(HasSubstr("64 million"), HasSubstr("--triangles"), HasSubstr("--fps")));
    gltf.clip("Ages", 2, "scale", "STEP", {3e38F}, 3, {1, 1, 1});
    EXPECT_THAT(refusal(), AllOf(HasSubstr("'Ages'"), HasSubstr("--clips")));
    options = {.frames_per_second = 1, .clips = {"Bend"}, .most_triangles = 50};
    EXPECT_TRUE(succeeded(imported()));
}

TEST_F(BrokenModels, any_altered_file_is_refused_or_bakes_soundly) {
    gltf.ring(6, 4, 0.1F);
    show_textured(fmt::format(R"({{"bufferView":{}}})",
                              gltf.view(encode_png(Picture::filled(4, 4)).value())));
    const std::string whole = gltf.glb();
    Random random{1};
    int accepted = 0;
    for (int round = 0; round < 400; ++round) {
        std::string file = whole;
        for (int change = 0; change < 3; ++change) {
            char& byte = file[random.between(0, static_cast<int>(file.size()) - 1)];
            if (byte >= '0' && byte <= '9')
                byte = static_cast<char>(random.between('0', '9'));
            else if (change == 0)
                byte = static_cast<char>(random.next());
        }
        if (round % 20 == 0) file.resize(random.between(0, static_cast<int>(file.size())));
        const Result<BakedModel> model = import_model(folder.write("altered.glb", file), options);
        if (!model) continue;
        ++accepted;
        EXPECT_TRUE(succeeded(check_soundness(*model))) << round;
    }
    EXPECT_GT(accepted, 20);
    EXPECT_LT(accepted, 380);
}

}  // namespace
}  // namespace fh::test
