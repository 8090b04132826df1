#include <stb_image_write.h>

#include "engine/formats/png.hpp"
#include "tests/formats/models.hpp"

namespace fh::test {
namespace {

constexpr Colour red = rgb(0xff0000);
constexpr Colour green = rgb(0x00ff00);
constexpr Colour blue = rgb(0x0000ff);
constexpr Colour faint = rgb(0xffff00).with_alpha(100);

/// The triangle's uvs are its x and y, and texture 0 has four quarters.
class Paints : public Models {
protected:
    Paints() {
        gltf.accessor(2, {0, 0, 1, 0, 0, 1});
        gltf.add("images", fmt::format(R"({{"bufferView":{}}})",
                                       gltf.view(encode_png(quarters(16)).value())));
        gltf.add("textures", R"({"source":0})");
        show_triangle(R"(,"TEXCOORD_0":1)", R"(,"material":0)");
        use("");
    }

    static Picture quarters(int side) {
        Picture picture = Picture::filled(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                picture.at(x, y) =
                    std::array{red, green, blue, faint}[2 * x / side + 2 * y / side * 2];
        }
        return picture;
    }

    void use(std::string_view more_of_texture, std::string_view more = "") {
        gltf.lists["materials"] = {
            fmt::format(R"({{"pbrMetallicRoughness":{{"baseColorTexture":{{"index":0{}}}}}{}}})",
                        more_of_texture, more)};
    }

    void transform(std::string_view members) {
        use(fmt::format(R"(,"extensions":{{"KHR_texture_transform":{{{}}}}})", members));
    }

    /// The picture's pixel that the triangle shows there.
    [[nodiscard]] Colour shown_at(float x, float y) const {
        const BakedModel model = baked();
        glm::vec2 texel{};
        for (const Vertex& vertex : model.figure.vertices)
            texel += vertex.texel * (vertex.position.x > 0   ? x
                                     : vertex.position.y > 0 ? y
                                                             : 1 - x - y);
        return model.picture.at(static_cast<int>(texel.x), static_cast<int>(texel.y));
    }
};

TEST_F(Paints, texture_is_offset_turned_and_scaled) {
    EXPECT_EQ(shown_at(0.7F, 0.1F), green);
    EXPECT_EQ(shown_at(0.1F, 0.7F), blue);
    transform(R"("offset":[0.5,0],"scale":[0.5,0.5])");
    EXPECT_EQ(shown_at(0.1F, 0.7F), green);
    transform(R"("offset":[0,1],"rotation":1.57079632679)");
    EXPECT_EQ(shown_at(0.1F, 0.1F), blue);
    EXPECT_EQ(shown_at(0.7F, 0.1F), red);
}

TEST_F(Paints, each_wrap_mode_is_painted_out) {
    transform(R"("scale":[3,1])");
    EXPECT_EQ(shown_at(0.4F, 0.1F), red);
    EXPECT_EQ(shown_at(0.6F, 0.1F), green);
    gltf.lists["textures"] = {R"({"source":0,"sampler":0})"};
    gltf.lists["samplers"] = {R"({"wrapS":33648})"};
    EXPECT_EQ(shown_at(0.4F, 0.1F), green);
    EXPECT_EQ(shown_at(0.6F, 0.1F), red);
    gltf.lists["samplers"] = {R"({"wrapS":33071})"};
    EXPECT_EQ(shown_at(0.6F, 0.1F), green);
    EXPECT_EQ(shown_at(0.75F, 0.1F), green);
}

TEST_F(Paints, second_set_of_uvs_is_used_if_named_and_alpha_follows_the_mode) {
    gltf.accessor(2, std::vector<std::uint8_t>(6, 200), R"(,"normalized":true)");
    gltf.lists.erase("nodes");
    show_triangle(R"(,"TEXCOORD_0":1,"TEXCOORD_1":2)", R"(,"material":0)");
    use(R"(,"texCoord":1)");
    EXPECT_EQ(shown_at(0.1F, 0.1F), faint.with_alpha(255));
    use(R"(,"texCoord":1)", R"(,"alphaMode":"MASK")");
    EXPECT_EQ(shown_at(0.1F, 0.1F).a, 0);
    use(R"(,"texCoord":1)", R"(,"alphaMode":"MASK","alphaCutoff":0.3)");
    EXPECT_EQ(shown_at(0.1F, 0.1F).a, 255);
    use(R"(,"texCoord":1)", R"(,"alphaMode":"BLEND")");
    EXPECT_EQ(shown_at(0.1F, 0.1F).a, 0);
}

TEST_F(Paints, factor_and_vertex_colours_multiply_as_light_does) {
    gltf.accessor(4, {1, 0.5F, 1, 1, 1, 0.5F, 1, 1, 1, 0.5F, 1, 1});
    gltf.lists.erase("nodes");
    show_triangle(R"(,"COLOR_0":2)", R"(,"material":0)");
    gltf.lists["materials"] = {
        R"({"pbrMetallicRoughness":{"baseColorFactor":[0.5,0.5,0,1]},"extensions":{"KHR_materials_unlit":{}}})"};
    const Vertex vertex = baked().figure.vertices[0];
    EXPECT_EQ(vertex.colour, (Colour{188, 137, 0, 255}));
    EXPECT_EQ(vertex.unlit, 255);
    EXPECT_EQ(shown_at(0.3F, 0.3F), no_tint);
}

TEST_F(Paints, large_jpeg_in_a_subfolder_is_scaled_down) {
    constexpr int side = 256;
    ASSERT_TRUE(succeeded(make_folder(folder / "sub")));
    ASSERT_TRUE(stbi_write_jpg((folder / "sub/fär +1.jpg").c_str(), side, side, 4,
                               quarters(side).pixels.data(), 95));
    gltf.lists["images"] = {R"({"uri":"sub/f%C3%A4r%20+1.jpg"})"};
    options.picture_side = 32;
    EXPECT_LE(baked().picture.width, 48);
    const Colour shown = shown_at(0.7F, 0.1F);
    EXPECT_TRUE(is_near({shown.r, shown.g, shown.b}, {0, 255, 0}, 6));
}

}  // namespace
}  // namespace fh::test
