#include <malloc.h>

#include "engine/core/random.hpp"
#include "engine/render/frame_uniforms.hpp"
#include "engine/render/kit.hpp"
#include "engine/render/terrain/culling.hpp"
#include "engine/render/terrain/material_page.hpp"
#include "engine/render/terrain/relief_page.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/lands.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

using namespace render;

class TerrainPictures : public Stage {
protected:
    TerrainPictures() {
        for (const Layer layer : {Layer::Sky, Layer::Shadows}) scene.hidden.add(layer);
    }

    /// Gives every ground this texture, and no tones.
    void paint_grounds(FunctionRef<Colour(int x, int y)> texel) {
        auto artwork = std::make_shared<Artwork>(*scene.artwork);
        Picture texture = Picture::filled(ground_texture_side, ground_texture_side);
        for (int y = 0; y < texture.height; ++y) {
            for (int x = 0; x < texture.width; ++x) texture.at(x, y) = texel(x, y);
        }
        for (GroundArt& ground : artwork->grounds) ground = {ground.name, texture, middle, middle};
        scene.artwork = artwork;
    }

    void speckle_grounds() {
        paint_grounds([](int x, int y) {
            return mix(grass, dirt, (hash_place(x / 2, y / 2, 0) & 1) != 0 ? 1 : 0);
        });
    }

    /// As large as `vast`: a plain with a peak at each end of its diagonal.
    void spread_land() {
        Field field = Field::level(251, 201, 1024 * metre, 7);
        std::ranges::fill(field.heights, 20 * metre);
        field.heights[field.index(2, 2)] = field.heights[field.index(248, 198)] = 3000 * metre;
        scene.land =
            std::make_shared<Land>(Geography::make(std::move(field), scene.land->rules()), Edits{});
    }

    [[nodiscard]] std::vector<Colour> material_of(NodeKey key) const {
        const auto looks = LandLooks::match(scene.land->rules(), *scene.artwork).value();
        Survey survey(page_size);
        Page page(page_size);
        survey.take(*scene.land, *looks, key, true);
        paint_relief(survey, *scene.land, key, page_size, page);
        paint_material(survey, *scene.land, *looks, key, page_size, page);
        return page.material;
    }

    static constexpr PageSize page_size{128};
    static constexpr Colour middle = mix(grass, dirt, 0.5F);
};

TEST_F(TerrainPictures, the_texture_moves_exactly_with_the_ground_even_far_from_the_origin) {
    spread_land();
    speckle_grounds();
    constexpr int shift_pixels = 37;
    for (const double x : {9000.0, 240'000.0}) {
        // One pixel is one texel of the finest pages.
        scene.camera = {.position = {x, 70, 100'000},
                        .projection = Projection::Overhead,
                        .span_m = size.height / 16.0F};
        const Picture before = photograph();
        scene.camera.position.x += shift_pixels / 16.0;
        const Picture after = photograph();
        int drifted = 0;
        int unmoved = 0;
        for (int y = 0; y < size.height; ++y) {
            for (int column = 0; column < size.width - shift_pixels; ++column) {
                drifted += apart(after.at(column, y), before.at(column + shift_pixels, y)) > 1;
                unmoved += apart(after.at(column, y), before.at(column, y)) <= 1;
            }
        }
        EXPECT_EQ(drifted, 0) << x;
        EXPECT_LT(unmoved, size.width * size.height * 0.6) << x;
    }
}

TEST_F(TerrainPictures, a_long_flight_takes_no_more_memory_and_leaves_the_land_as_it_was) {
    spread_land();
    speckle_grounds();
    display = Display::open({.size = {160, 100}, .quality = Quality::Low}).value();
    const Camera home{{30'000, 40, 30'000}, 100, -15};
    scene.camera = home;
    const Picture before = photograph();
    const auto fly = [&] {
        int pages = 0;
        while (pages < 1100) {
            scene.camera.position += glm::dvec3(1500, 0, 700);
            EXPECT_TRUE(succeeded(display->show(*this, 0.02F, {.settle = true})));
            const TerrainCounts& counts = display->renderer().terrain_counts();
            EXPECT_EQ(counts.missing + counts.standing_in, 0);
            pages += std::max(counts.pages_made, 1);
        }
        EXPECT_TRUE(succeeded(display->device().wait()));
        const struct mallinfo2 heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    };
    const std::size_t full_pool = fly();
    EXPECT_LT(fly(), full_pool + (256 << 10));
    scene.camera = home;
    EXPECT_EQ(photograph().pixels, before.pixels);
}

TEST_F(TerrainPictures, stand_ins_give_way_once_the_camera_stops) {
    speckle_grounds();
    static_cast<void>(photograph());
    scene.camera = {{1500, 25, 600}, 100, -10};
    const auto standing_in = [&] {
        EXPECT_TRUE(succeeded(display->show(*this, 0.02F)));
        EXPECT_EQ(display->renderer().terrain_counts().missing, 0);
        return display->renderer().terrain_counts().standing_in;
    };
    EXPECT_GT(standing_in(), 0);
    int frames = 0;
    while (standing_in() > 0) ASSERT_LT(++frames, 20'000);
}

TEST_F(TerrainPictures, from_one_peak_the_other_is_drawn_over_300_km_away) {
    spread_land();
    const glm::dvec3 far_peak{248 * 1024, 3000, 198 * 1024};
    scene.camera = {.position = {2048, 3010, 2048}, .yaw_deg = 128.5F, .fov_deg = 5};
    ASSERT_GT(glm::distance(scene.camera.position, far_peak), 300'000);
    for (const Quality quality : {Quality::Low, Quality::High}) {
        open(quality, DebugView::Coverage);
        const Picture picture = photograph();
        EXPECT_EQ(colour_at(picture, far_peak - glm::dvec3(0, 600, 0)), rgb(0xffffff));
        EXPECT_EQ(colour_at(picture, far_peak + glm::dvec3(0, 400, 0)), rgb(0xff00ff));
        EXPECT_GT(display->renderer().terrain_counts().by_ring[5], 0);
    }
}

TEST_F(TerrainPictures, a_page_has_the_mean_colour_of_its_children) {
    scene.land = std::make_shared<Land>(shaped_land(
        129, [](int x, int z) { return 200 + 90 * std::sin(x / 70.0) * std::sin(z / 110.0); }));
    speckle_grounds();
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    for (GroundArt& ground : artwork->grounds)
        ground = {ground.name, ground.texture, rgb(0x565a2b), rgb(0xb5bd70)};
    scene.artwork = artwork;
    const auto mean_of = [&](NodeKey key) {
        glm::vec3 sum{};
        for (const Colour texel : material_of(key)) sum += glm::vec3(texel.r, texel.g, texel.b);
        return sum / float(page_size.texels * page_size.texels);
    };
    for (NodeKey key{.level = 8, .side_m = 2048}; key.level > 0; key = key.child(key.level % 4)) {
        glm::vec3 children{};
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            children += mean_of(key.child(quadrant)) / 4.0F;
        EXPECT_LT(glm::distance(mean_of(key), children), 8) << int{key.level};
    }
}

TEST_F(TerrainPictures, a_cliff_takes_its_texture_from_the_side) {
    // Stripes half a metre wide. From above they would run east, straight up the cliff.
    paint_grounds([](int /*x*/, int y) { return (y & 8) != 0 ? grass : dirt; });
    const auto stripes_eastward = [&](Tile corner) {
        const std::vector<Colour> texels = material_of({.side_m = 8, .corner = corner});
        int stripes = 0;
        for (int x = 1; x < page_size.texels; ++x) stripes += apart(texels[x], texels[x - 1]) > 12;
        return stripes;
    };
    EXPECT_EQ(stripes_eastward({1000, 1000}), 0);
    LandReader land(*scene.land);
    const double rise_m =
        to_metres(land.corner_height({1808, 1000}) - land.corner_height({1800, 1000}));
    ASSERT_GT(rise_m, 8);
    EXPECT_NEAR(stripes_eastward({1800, 1000}), 2 * rise_m, rise_m / 2);
}

TEST_F(TerrainPictures, a_sheer_cliff_has_square_texels_close_up) {
    scene.land = std::make_shared<Land>(
        shaped_land(129, [](int x, int /*z*/) { return 10 + 5.0 * std::clamp(x - 1000, 0, 200); }));
    paint_grounds([](int x, int y) { return (hash_place(x, y, 0) & 1) != 0 ? grass : dirt; });
    scene.camera = {{1096, 510, 1000}, 90, 0};
    for (const Quality quality : {Quality::Low, Quality::Medium}) {
        open(quality);
        const Picture picture = photograph();
        int across = 0;
        int down = 0;
        TileRect{{130, 70}, {190, 130}}.for_each([&](Tile at) {
            across += apart(picture.at(at.x, at.z), picture.at(at.x + 1, at.z));
            down += apart(picture.at(at.x, at.z), picture.at(at.x, at.z + 1));
        });
        EXPECT_GT(across, 2000);
        // Texels as long as the page's would change five times less often down the face.
        EXPECT_GT(3 * down, 2 * across);
        EXPECT_GT(3 * across, 2 * down);
    }
}

TEST_F(TerrainPictures, a_border_on_a_face_has_no_teeth) {
    // The face steepens to the east, and grass clings to it as snow does, until it is sheer.
    const Land face = shaped_land(
        129, [](int x, int /*z*/) { return 20 + std::pow(std::clamp(x - 800, 0, 400), 2) / 250; });
    TerrainRules rules = face.rules();
    rules.biomes.at(0).clings_percent = 128;
    scene.land = std::make_shared<Land>(Land{Geography::make(face.field(), rules)});
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    artwork->grounds.at(rules.cliff_ground) = {
        rules.grounds[rules.cliff_ground].name,
        Picture::filled(ground_texture_side, ground_texture_side, leaves), leaves, leaves};
    scene.artwork = artwork;
    int on_border = 0;
    int tips = 0;  // Texels with the other ground on three sides.
    for (int z = 0; z < 2048; z += 64) {
        const std::vector<Colour> texels =
            material_of({.level = 3, .side_m = 64, .corner = {960, z}});
        const auto is_rock = [&](int index) { return texels[index].b > texels[index].g; };
        TileRect{{1, 1}, {page_size.texels - 1, page_size.texels - 1}}.for_each([&](Tile at) {
            const int index = at.z * page_size.texels + at.x;
            int unlike = 0;
            for (const int step : {-page_size.texels, -1, 1, page_size.texels})
                unlike += is_rock(index) != is_rock(index + step) ? 1 : 0;
            on_border += unlike > 0 ? 1 : 0;
            tips += unlike >= 3 ? 1 : 0;
        });
    }
    ASSERT_GT(on_border, 2000);
    EXPECT_LT(tips, on_border / 200);
}

TEST_F(TerrainPictures, a_cliff_goes_down_into_the_sea_with_no_teeth_of_sand) {
    scene.land = std::make_shared<Land>(shaped_land(
        129, [](int x, int z) { return std::clamp(4 * (x - 900 - z / 10.0), -200.0, 200.0); }));
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    const TerrainRules& rules = scene.land->rules();
    artwork->grounds.at(rules.shore_ground) = {
        rules.grounds[rules.shore_ground].name,
        Picture::filled(ground_texture_side, ground_texture_side, leaves), leaves, leaves};
    scene.artwork = artwork;
    scene.camera = {{980, 3, 1000}, 90, 0};
    const Picture picture = photograph();
    const auto is_sand = [](Colour pixel) { return pixel.r > pixel.g + 40; };
    EXPECT_LT(std::ranges::count_if(picture.pixels, is_sand), size.width / 4);
}

TEST(Culling, the_device_keeps_the_draws_in_the_picture_and_no_others) {
    const auto device = gpu::Device::create({.validate = true}).value();
    const Kit kit{*device, {}, nullptr};
    const Viewpoint view({}, device->fit_output({64, 64}));
    Culling culling(*device, 200);
    const gpu::Buffer indices = device->make_buffer(std::vector<std::byte>(1024));
    const gpu::Pipeline pipeline =
        kit.make_pipeline("enlarge.vert", "copy.frag", {.target = {.colour = scene_format}});
    const gpu::Image texture = kit.make_texture("plain", Picture::filled(1, 1));
    const gpu::FrameGraph graph{{culling.pass(),
                                 {.sampled = {texture},
                                  .colour = {device->output(), gpu::Load::Clear},
                                  .record =
                                      [&](gpu::PassContext& pass) {
                                          pass.bind(pipeline);
                                          pass.bind_texture(1, texture, gpu::Filter::Nearest);
                                          pass.bind_indices(gpu::whole(indices));
                                          pass.draw_written(0, culling.candidates().size());
                                      },
                                  .commands = culling.commands()}}};
    const FrameUniforms frame{.clip_from_place = projection_of(view)};

    // The camera looks north. Each box has a number of triangles that is a bit of its own.
    const std::array<Box, 7> boxes{Box::around({0, 0, -50}, 1),   Box::around({0, 0, 50}, 1),
                                   Box::around({90, 0, -50}, 1),  Box::around({0, -90, -50}, 1),
                                   Box::around({90, 0, -50}, 80), Box::around({0, 0, 0}, 5),
                                   Box::around({-90, 0, -50}, 1)};
    constexpr int rounds = 20;  // More than one group of the shader's.
    for (int round = 0; round < rounds; ++round) {
        for (std::uint32_t bit = 0; const Box& box : boxes)
            culling.add({box, {.index_count = 3U << bit++}});
    }
    for (int again = 0; again < 3; ++again)
        ASSERT_TRUE(
            device->run(graph, {.uniforms = device->transient(std::as_bytes(std::span(&frame, 1)))})
                .value());
    ASSERT_TRUE(succeeded(device->wait()));
    EXPECT_EQ(device->figures().draw_calls, rounds * 3);
    EXPECT_EQ(device->figures().triangles, rounds * 0b0110001);
    EXPECT_EQ(device->validation_messages(), 0);
}

}  // namespace
}  // namespace fh::test
