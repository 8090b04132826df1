#include "engine/formats/models/model_file.hpp"

#include <cstring>

#include "engine/store/archive.hpp"
#include "tests/formats/models.hpp"

namespace fh::test {
namespace {

constexpr std::size_t header_bytes = 24;

const Path first_format = Path(FARHEARTH_TESTS) / "formats/fixtures/format-1.fhmodel";

class ModelFile : public Models {
protected:
    [[nodiscard]] Result<BakedModel> read(ByteView bytes) const {
        EXPECT_TRUE(write_file(folder / "a.fhmodel", bytes));
        return read_model_file(folder / "a.fhmodel");
    }

    Bytes whole = read_file(first_format).value();
};

TEST_F(ModelFile, first_format_still_opens) {
    const Result<BakedModel> model = read(whole);
    ASSERT_TRUE(succeeded(model));
    const FigureModel& figure = model->figure;
    EXPECT_EQ(figure.clips.at(0).name, "Bend");
    EXPECT_EQ(figure.clips[0].seconds, 0.1F);
    EXPECT_EQ(figure.levels.at(0).surface.size(), 3 * 24);
    EXPECT_EQ(figure.levels[0].outline.size(), 3 * 24);
    EXPECT_EQ(model->picture.at(0, 0), no_tint);
    EXPECT_TRUE(is_near(moved(*model, {1.25F, 0, 0}, {0, 0.05}), {1.25F, 0.5F, 0}));
    EXPECT_TRUE(is_near(figure.sockets.at(0).rows.back().at, {0, 1, 0}));
}

TEST_F(ModelFile, model_comes_back_as_it_was_written) {
    gltf.ring(24, 8, 0.5F);
    const BakedModel model = baked();
    ASSERT_TRUE(succeeded(write_model_file(folder / "ring", model)));
    EXPECT_TRUE(is_model_file(folder / "ring"));
    const BakedModel back = read_model_file(folder / "ring").value();
    const auto same = [](const auto& a, const auto& b) {
        return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
    };
    EXPECT_TRUE(same(back.figure.vertices, model.figure.vertices));
    EXPECT_TRUE(same(back.figure.motion.texels, model.figure.motion.texels));
    EXPECT_TRUE(same(back.figure.sockets.at(0).rows, model.figure.sockets[0].rows));
    EXPECT_EQ(back.figure.levels.back().surface, model.figure.levels.back().surface);
    EXPECT_EQ(back.figure.levels.back().error_m, model.figure.levels.back().error_m);
}

TEST_F(ModelFile, foreign_short_altered_and_too_new_files_are_told_apart) {
    EXPECT_EQ(read(Bytes(100, 'x')).error().code, ErrorCode::Foreign);
    EXPECT_EQ(read(ByteView(whole).first(whole.size() - 1)).error().code, ErrorCode::Damaged);
    EXPECT_EQ(read(ByteView(whole).first(10)).error().code, ErrorCode::Damaged);
    whole.back() ^= 1;
    EXPECT_THAT(read(whole).error().message, testing::ContainsRegex("a.fhmodel.*checksum"));
    whole[8] = 2;
    EXPECT_EQ(read(whole).error().code, ErrorCode::TooNew);
}

TEST_F(ModelFile, altered_body_with_a_true_checksum_is_refused_or_safe_to_pose) {
    const Bytes body =
        unpack(std::make_shared<const Bytes>(whole.begin() + header_bytes, whole.end())).value();
    int refused = 0;
    for (std::size_t at = 3; at < body.size(); at += 13) {
        Bytes altered = body;
        altered[at] ^= 0x7f;
        const Packed packed = pack(altered);
        const auto size = static_cast<std::uint32_t>(packed->size());
        const std::uint64_t checksum = hash_bytes(*packed, 1);
        Bytes file = *packed;
        file.insert(file.begin(), whole.begin(), whole.begin() + header_bytes);
        std::memcpy(&file[12], &size, sizeof size);
        std::memcpy(&file[16], &checksum, sizeof checksum);
        const Result<BakedModel> model = read(file);
        refused += model ? 0 : 1;
        if (!model) continue;
        for (const Vertex& vertex : posed_mesh(model->figure, {{0, 0.07}}).vertices)
            ASSERT_TRUE(std::isfinite(glm::length(vertex.position))) << at;
    }
    EXPECT_GT(refused, 30);
}

}  // namespace
}  // namespace fh::test
