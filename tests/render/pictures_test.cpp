#include <gmock/gmock.h>

#include "tests/render/stage.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {
namespace {

using Pictures = Stage;

constexpr Colour outline_white = rgb(0xfffcf5);
constexpr Colour backdrop = rgb(0x141a33);

int brightness(Colour colour) {
    return colour.r + colour.g + colour.b;
}

class EachQuality : public Stage, public testing::WithParamInterface<Quality> {
    void SetUp() override { open(GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(Pictures, EachQuality,
                         testing::Values(Quality::Low, Quality::Medium, Quality::High),
                         [](const auto& quality) {
                             return std::string(quality_names.at(static_cast<int>(quality.param)));
                         });

TEST_P(EachQuality, level_ground_at_noon_is_its_swatch_in_both_projections) {
    scene.hidden.add(Layer::Shadows);
    EXPECT_LE(apart(colour_at(photograph(), spot), grass), 8);
    scene.camera = {.position = spot + glm::dvec3(0, 50, 0), .projection = Projection::Overhead};
    EXPECT_LE(apart(colour_at(photograph(), spot), grass), 8);
}

TEST_P(EachQuality, a_full_scene_makes_nothing_once_it_is_warm) {
    static_cast<void>(photograph());
    const gpu::DeviceCounts before = display->device().counts();
    scene.hidden = {};
    scene.hour = 23;
    scene.props = {{.mesh = wall, .position = spot, .outlined = true},
                   {.mesh = wall, .position = spot + glm::dvec3(5, 0, 0), .opacity = 0.5F}};
    scene.cards = {{.sprite = brick_card, .position = spot, .outlined = true},
                   {.sprite = brick_card, .position = spot, .tint = no_tint.with_alpha(99)}};
    scene.blobs = {{spot}};
    scene.lights = {{spot}};
    scene.overlay = {{spot, brick}, {spot + 1.0, brick}, {spot + glm::dvec3(1, 0, 0), brick}};
    for (int frame = 0; frame < 6; ++frame) {
        scene.camera.yaw_deg += 10;
        ASSERT_TRUE(succeeded(display->show(*this, 0.02F)));
    }
    const gpu::DeviceCounts& after = display->device().counts();
    EXPECT_EQ(after.pipelines, before.pipelines);
    EXPECT_EQ(after.buffers, before.buffers);
    EXPECT_EQ(after.images, before.images);
    EXPECT_EQ(after.readbacks, before.readbacks);
}

TEST_F(Pictures, moving_frames_allocate_nothing) {
    // The validation layers allocate on the caller's thread.
    display = Display::open({.size = size, .quality = Quality::Low}).value();
    scene.hidden = {};
    static_cast<void>(photograph());
    const std::size_t allocations = allocations_in([&] {
        for (int frame = 0; frame < 40; ++frame) {
            scene.camera.yaw_deg += 9;
            scene.camera.position += glm::dvec3(-12, 2, 5);
            static_cast<void>(display->show(*this, 0.02F));
        }
    });
    EXPECT_EQ(allocations, 0U);
}

TEST_F(Pictures, no_crack_shows_between_nodes_or_short_of_the_horizon) {
    scene.hidden.add(Layer::Sky);
    for (const Camera& camera :
         {Camera{{1700, 420, 1000}, 100, -40}, Camera{{1500, 30, 900}, 80, -23},
          Camera{{1900, 800, 1000}, 270, -65}, Camera{{1024, 1400, 1024}, 0, -90}}) {
        scene.camera = camera;
        EXPECT_EQ(count_near(photograph(), backdrop, 0), 0) << camera.position.y;
    }

    // A world so wide that its rim is on the horizon.
    scene.land = std::make_shared<Land>(
        Geography::make(Field::level(129, 129, 8192 * metre, 7), scene.land->rules()), Edits{});
    for (const Camera& camera :
         {Camera{{5e5, 700, 5e5}, 230, -23}, Camera{{5e5, 9000, 5e5}, 0, -24}}) {
        scene.camera = camera;
        EXPECT_EQ(count_near(photograph(), backdrop, 0), 0) << camera.position.y;
    }
    scene.camera = {{5e5, 30, 5e5}, 270, 0};
    EXPECT_NEAR(count_near(photograph(), backdrop, 0), size.width * size.height / 2.0, size.width);
}

TEST_F(Pictures, the_sea_is_blue_up_to_the_shore_and_can_be_hidden) {
    scene.camera = {.position = {400, 90, 1000}, .projection = Projection::Overhead, .span_m = 160};
    const Picture coast = photograph();
    const Colour sea = colour_at(coast, {320, 0, 1000});
    EXPECT_GT(sea.b, sea.r + 60);
    EXPECT_LE(apart(colour_at(coast, {408, 0, 1000}), grass), 12);
    scene.hidden.add(Layer::Ocean);
    EXPECT_LE(apart(colour_at(photograph(), {320, 0, 1000}), grass), 12);
}

TEST_F(Pictures, painted_ground_and_cleared_plants_show_at_once) {
    scene.hidden = {};
    scene.camera = {.position = spot + glm::dvec3(0, 50, 0), .projection = Projection::Overhead};
    EXPECT_GT(count_near(photograph(), leaves, 50), 50);
    change_land([&](Edits& edits) {
        TileRect{{940, 960}, {1060, 1040}}.for_each([&](Tile tile) {
            edits.change(tile) = {.paint = scene.land->rules().trodden_ground,
                                  .plant = PlantState::Cleared};
        });
    });
    EXPECT_EQ(count_near(photograph(), dirt, 10), size.width * size.height);
}

TEST_F(Pictures, an_outline_goes_only_round_what_is_not_hidden) {
    scene.props = {{.mesh = wall, .position = spot}};
    EXPECT_EQ(count_near(photograph(), outline_white, 2), 0);
    scene.props[0].outlined = true;
    EXPECT_GT(count_near(photograph(), outline_white, 2), 100);
    scene.props.push_back({.mesh = wall, .position = spot + glm::dvec3(0, -1, 3), .scale = 2});
    EXPECT_EQ(count_near(photograph(), outline_white, 2), 0);
}

TEST_F(Pictures, a_translucent_prop_shows_what_is_behind_it) {
    const glm::dvec3 middle = spot + glm::dvec3(0, 1, 0);
    const Colour behind = colour_at(photograph(), middle);
    scene.props = {{.mesh = wall, .position = spot}};
    const Colour solid = colour_at(photograph(), middle);
    scene.props[0].opacity = 0.5F;
    EXPECT_GT(apart(behind, solid), 40);
    EXPECT_LE(apart(colour_at(photograph(), middle), mix(behind, solid, 0.5F)), 3);
}

TEST_F(Pictures, of_two_cards_a_centimetre_apart_the_nearer_wins_in_either_order) {
    const glm::dvec3 place = spot + glm::dvec3(0, 0.3, 0);
    scene.cards = {
        {.sprite = brick_card, .position = place + glm::dvec3(0, 0, 0.01), .scale = 1.1F},
        {.sprite = leaf_card, .position = place + glm::dvec3(0, 0, -0.01), .scale = 0.9F}};
    for (int turn = 0; turn < 4; ++turn) {
        if (turn == 2)
            scene.camera = {spot + glm::dvec3(0, 50, 0), 0, 0, Projection::Overhead, 45, 20};
        std::swap(scene.cards[0], scene.cards[1]);
        const Picture picture = photograph();
        EXPECT_GT(count_near(picture, brick, 8), 300) << turn;
        EXPECT_EQ(count_near(picture, leaves, 30), 0) << turn;
    }
}

TEST_F(Pictures, the_overlay_is_bright_at_night_and_hidden_by_what_stands_on_it) {
    scene.hour = 0;
    for (const glm::dvec3 corner : {glm::dvec3(-6, 0.3, 3), {6, 0.3, 3}, {0, 0.3, -14}})
        scene.overlay.push_back({spot + corner, leaves});
    const glm::dvec3 inside = spot + glm::dvec3(0, 0.3, -2);
    EXPECT_LE(apart(colour_at(photograph(), inside), leaves), 2);
    scene.props = {{.mesh = wall, .position = spot}};
    EXPECT_GT(apart(colour_at(photograph(), inside), leaves), 80);
}

TEST_F(Pictures, night_is_blue_except_round_a_light) {
    const Colour noon = colour_at(photograph(), spot);
    scene.hour = 0;
    scene.lights = {{spot + glm::dvec3(0, 1, 0), 6}};
    const Picture night = photograph();
    const Colour dark = colour_at(night, spot + glm::dvec3(9, 0, 0));
    const Colour warm = colour_at(night, spot);
    EXPECT_LT(brightness(dark), brightness(noon) * 2 / 3);
    EXPECT_GT(dark.b, dark.r + 20);
    EXPECT_GT(warm.r, warm.b + 50);
}

TEST_F(Pictures, a_wall_casts_a_shadow_away_from_the_sun_unless_shadows_are_hidden) {
    open(Quality::Medium);
    scene.camera = {spot + glm::dvec3(0, 15, -15), 180, -45};
    scene.props = {{.mesh = wall, .position = spot}};
    const glm::dvec3 north = spot + glm::dvec3(0, 0, -1.2);
    EXPECT_LT(colour_at(photograph(), north).g, grass.g - 35);
    scene.hidden.add(Layer::Shadows);
    EXPECT_LE(apart(colour_at(photograph(), north), grass), 8);
}

TEST_F(Pictures, the_interface_is_drawn_at_full_size_over_a_smaller_scene) {
    display =
        Display::open({.size = {321, 201}, .validate = true, .quality = Quality::Low}).value();
    const Atlas atlas(canvas_atlas_size, 1);
    const glm::vec2 white(atlas.white().x + 2, atlas.white().y + 2);
    scene.canvas = {&atlas, {{{11, 21}, {14, 22}, white, white, leaves}}};
    const Picture picture = photograph();
    EXPECT_EQ(display->renderer().scene_size(), (Size{161, 101}));
    EXPECT_EQ(picture.at(11, 21), leaves);
    EXPECT_EQ(count_near(picture, leaves, 20), 3);
}

TEST_F(Pictures, any_change_of_size_survives_with_frames_in_flight) {
    const auto device = gpu::Device::create({.validate = true}).value();
    Renderer renderer(*device, RenderSettings::of(Quality::Low));
    for (const Size wanted : {size, Size{8, 8}, Size{1, 1}, Size{700, 3}, size}) {
        ASSERT_EQ(renderer.fit(wanted), wanted);
        EXPECT_TRUE(renderer.draw(scene).value());
        EXPECT_TRUE(renderer.draw(scene).value());
        EXPECT_EQ(renderer.fit({}), Size{});
    }
    Picture picture;
    ASSERT_TRUE(succeeded(renderer.draw(scene, {.settle = true, .capture = &picture})));
    EXPECT_LE(apart(colour_at(picture, spot), grass), 8);
    EXPECT_EQ(device->validation_messages(), 0);
}

TEST_F(Pictures, a_ground_with_no_texture_is_an_error) {
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    std::erase_if(artwork->grounds, [](const GroundArt& ground) { return ground.name == "snow"; });
    scene.artwork = artwork;
    open(Quality::Low);
    const Result<Picture> picture = display->photograph(*this);
    ASSERT_FALSE(picture);
    EXPECT_THAT(picture.error().message, testing::HasSubstr("'snow'"));
}

}  // namespace
}  // namespace fh::test
