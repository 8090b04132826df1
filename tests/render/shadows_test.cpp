#include "engine/render/sky/daylight.hpp"
#include "engine/render/sky/sunny_hours.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

/// A plain at 10 m, with a ridge 300 m high that runs north and south along x = 1500.
Land ridged_land() {
    return shaped_land(
        129, [](int x, int /*z*/) { return 10 + std::max(300 - 2.0 * std::abs(x - 1500), 0.0); });
}

TEST(SunnyHours, a_place_gains_the_sun_when_it_clears_the_ridge) {
    constexpr int side = 256;
    constexpr float texel_m = 8;
    const Picture map = render::map_sunny_hours(ridged_land().field(), side);
    for (const float course : {-0.85F, -0.75F, -0.6F}) {
        const glm::vec3 to_sun = render::to_sun_at(course);
        const float shadow_m = 286 * to_sun.x / to_sun.y;  // The map blunts the crest.
        const Colour west = map.at(static_cast<int>((1500 - shadow_m) / texel_m), side / 2);
        EXPECT_NEAR(west.r / 255.0, render::lowness_of(course), 0.02) << course;
        EXPECT_EQ(west.g, 255) << "nothing stands to the west of it";
    }
    const Colour east = map.at(static_cast<int>(1900 / texel_m), side / 2);
    EXPECT_EQ(east.r, 255);
    EXPECT_LT(east.g, 200);
}

class Shadows : public Stage, public testing::WithParamInterface<Quality> {
protected:
    void SetUp() override {
        open(GetParam());
        scene.weather.cloud = 0;
    }

    /// How much redder the place is with shadows hidden.
    int shade_at(glm::dvec3 place) {
        const LayerSet shown = scene.hidden;
        const Colour shaded = colour_at(photograph(), place);
        scene.hidden.add(Layer::Shadows);
        const Colour open = colour_at(photograph(), place);
        scene.hidden = shown;
        return open.r - shaded.r;
    }
};
INSTANTIATE_TEST_SUITE_P(Pictures, Shadows, testing::Values(Quality::Low, Quality::Medium),
                         [](const auto& quality) {
                             return std::string(quality_names.at(static_cast<int>(quality.param)));
                         });

TEST_P(Shadows, a_mountain_shades_ground_props_and_cards_until_the_sun_is_over_it) {
    scene.land = std::make_shared<Land>(ridged_land());
    scene.camera = {spot + glm::dvec3(24, 8, 0), 270, -12};
    const glm::dvec3 by_wall = spot + glm::dvec3(0, 0, 6);
    const glm::dvec3 by_card = spot + glm::dvec3(0, 0, -6);
    scene.props = {{.mesh = wall, .position = by_wall, .yaw_deg = -90}};
    scene.cards = {{.sprite = brick_card, .position = by_card}};
    const glm::dvec3 up(0, 1.2, 0);
    scene.hour = 5;
    for (const glm::dvec3 place : {spot, by_wall + up, by_card + up})
        EXPECT_GT(shade_at(place), 40) << place.z;
    for (const float hour : {12.0F, 19.0F}) {
        scene.hour = hour;
        EXPECT_LE(shade_at(spot), 2) << hour;
    }
}

TEST_P(Shadows, a_mountains_shadow_ends_in_the_same_place_from_near_and_far) {
    scene.land = std::make_shared<Land>(ridged_land());
    scene.hour = 5.5F;  // Its shadow then ends near x = 650.
    for (const double height_m : {700.0, 1500.0, 3000.0}) {
        scene.camera = {{650, height_m, 1000}, 0, -90};
        EXPECT_GT(shade_at({950, 10, 1000}), 25) << height_m;
        EXPECT_LE(shade_at({300, 10, 1000}), 4) << height_m;
    }
}

TEST_P(Shadows, clouds_shade_the_ground_as_the_wind_brings_them_over) {
    scene.weather = {.wind = {10, 0}, .cloud = 0.45F};
    scene.fair_place = {spot.x, spot.z};
    EXPECT_LE(apart(colour_at(photograph(), spot), grass), 8);
    int shaded = 0;
    int sunny = 0;
    for (int step = 0; step < 12; ++step) {
        scene.seconds += 70;
        const int off = apart(colour_at(photograph(), spot), grass);
        shaded += off > 30 ? 1 : 0;
        sunny += off <= 8 ? 1 : 0;
    }
    EXPECT_GT(shaded, 0);
    EXPECT_GT(sunny, 0);
}

using CastShadows = Stage;

TEST_F(CastShadows, a_swaying_things_shadow_moves_as_far_as_it_does) {
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    Mesh mesh = (*artwork)[wall];
    for (Vertex& vertex : mesh.vertices) vertex.sway = 255;
    scene.props = {{.mesh = artwork->add(std::move(mesh)), .position = spot, .scale = 2}};
    scene.artwork = std::move(artwork);
    scene.weather.cloud = 0;
    scene.camera = {spot + glm::dvec3(0, 16, 20), 0, -36};
    open(Quality::Medium);

    // Each is found by walking east until the colour changes.
    const auto east_edge_from = [&](const Picture& picture, glm::dvec3 place) {
        const Colour inside = colour_at(picture, place);
        while (apart(colour_at(picture, place), inside) < 20) place.x += 0.02;
        return place.x;
    };
    // The noon sun is due south, so from the north the shadow lies before the wall.
    const auto edges_in = [&](float wind) {
        scene.weather.wind = {wind, 0};
        scene.camera = {spot + glm::dvec3(0, 12, 20), 0, -24};
        const double thing = east_edge_from(photograph(), spot + glm::dvec3(0, 4, 0));
        scene.camera = {spot + glm::dvec3(0, 20, -14), 180, -60};
        return glm::dvec2(thing, east_edge_from(photograph(), spot + glm::dvec3(0, 0, -3)));
    };
    const glm::dvec2 westerly = edges_in(30);
    const glm::dvec2 moved = westerly - edges_in(-30);
    EXPECT_GT(moved.x, 0.6);
    EXPECT_NEAR(moved.y, moved.x, 0.25);
}

TEST_F(CastShadows, the_swell_shades_its_troughs_under_a_low_sun_and_leaves_no_acne) {
    constexpr glm::dvec3 open_sea{-3000, 0, 1000};
    scene.weather = {.wind = {16, 0}, .cloud = 0};
    scene.camera = {open_sea + glm::dvec3(0, 40, 0), 0, -60};
    open(Quality::Medium);
    struct Shade {
        int pixels = 0;
        int edges = 0;
    };
    const auto shade_at = [&](float hour) {
        scene.hour = hour;
        const LayerSet shown = scene.hidden;
        const Picture shaded = photograph();
        scene.hidden.add(Layer::Shadows);
        const Picture open = photograph();
        scene.hidden = shown;
        Shade shade;
        bool was_dark = false;
        for (std::size_t index = 0; index < open.pixels.size(); ++index) {
            const bool is_dark = open.pixels[index].r - shaded.pixels[index].r > 4;
            shade.pixels += is_dark ? 1 : 0;
            shade.edges += is_dark != std::exchange(was_dark, is_dark) ? 1 : 0;
        }
        return shade;
    };
    const Shade at_sunset = shade_at(19.8F);
    EXPECT_GT(at_sunset.pixels, size.width * size.height / 20);
    EXPECT_LT(at_sunset.pixels, size.width * size.height / 2);
    EXPECT_LT(at_sunset.edges, at_sunset.pixels / 8) << "acne is all edge";
    // The swell is in the map by then, but no wave is as steep as the sun is high.
    EXPECT_EQ(shade_at(18.5F).pixels, 0);
}

}  // namespace
}  // namespace fh::test
