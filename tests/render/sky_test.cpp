#include <algorithm>

#include "tests/render/stage.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

constexpr Colour snow = rgb(0xe6edf5);

int brightness(Colour colour) {
    return colour.r + colour.g + colour.b;
}

class Sky : public Stage {
protected:
    void look_up(float yaw_deg, float pitch_deg) {
        scene.camera = {spot + glm::dvec3(0, 2, 0), yaw_deg, pitch_deg};
    }

    /// The pixels that differ from those of the scene as it is now.
    int changed_since(const Picture& before, int tolerance = 12) {
        const Picture after = photograph();
        int count = 0;
        for (std::size_t index = 0; index < after.pixels.size(); ++index)
            count += apart(before.pixels[index], after.pixels[index]) > tolerance ? 1 : 0;
        return count;
    }

    int count_brighter_than(int least) {
        return static_cast<int>(std::ranges::count_if(
            photograph().pixels, [&](Colour pixel) { return brightness(pixel) > least; }));
    }
};

TEST_F(Sky, clouds_cover_more_of_it_as_the_weather_says) {
    look_up(270, 24);
    scene.weather.cloud = 0;
    const Picture clear = photograph();
    scene.weather.cloud = 0.25F;
    const int few = changed_since(clear);
    scene.weather.cloud = 0.5F;
    EXPECT_GT(few, 500);
    EXPECT_GT(changed_since(clear), 2 * few);
}

TEST_F(Sky, clouds_drift_with_the_wind_and_do_not_jump_when_it_changes) {
    look_up(270, 24);
    scene.weather.wind = {};
    const Picture before = photograph();
    scene.seconds = 1000;
    EXPECT_EQ(changed_since(before), 0);
    scene.weather.wind = {0, 20};
    EXPECT_EQ(changed_since(before), 0);
    scene.seconds += 10;
    EXPECT_GT(changed_since(before), 500);
}

TEST_F(Sky, the_moon_waxes_and_wanes) {
    scene.hour = 0;
    scene.weather.cloud = 0;
    look_up(180, 16);
    scene.camera.fov_deg = 8;
    const auto lit_at = [&](float age) {
        scene.moon_age = age;
        return count_brighter_than(550);
    };
    const int full = lit_at(0.5F);
    EXPECT_GT(full, 5000);
    EXPECT_NEAR(lit_at(0.25F), full / 2.0, full / 10.0);
    EXPECT_NEAR(lit_at(0.75F), full / 2.0, full / 10.0);
    EXPECT_LT(lit_at(0), full / 20);
}

TEST_F(Sky, stars_are_of_several_colours_and_twinkle_at_night_only) {
    scene.hour = 0;
    scene.weather.cloud = 0;
    look_up(0, 45);
    const Picture night = photograph();
    const auto count = [&](auto is) { return std::ranges::count_if(night.pixels, is); };
    EXPECT_GT(count([](Colour star) { return star.r > 120 && star.r > star.b + 15; }), 2);
    EXPECT_GT(count([](Colour star) { return star.r > 100 && star.b > star.r + 50; }), 2);
    scene.seconds += 0.7;
    EXPECT_GT(changed_since(night), 20);

    scene.hour = 12;
    const Picture day = photograph();
    scene.seconds += 0.7;
    EXPECT_EQ(changed_since(day), 0);
}

TEST_F(Sky, dawn_is_warmer_towards_the_sun_than_away_from_it) {
    scene.hour = 4;
    scene.weather.cloud = 0;
    const auto warmth = [&](float yaw_deg) {
        scene.camera = {spot + glm::dvec3(0, 2000, 0), yaw_deg, 3};
        const Colour middle = photograph().at(size.width / 2, size.height / 2);
        return middle.r - middle.b;
    };
    EXPECT_GT(warmth(100), warmth(280) + 60);
}

TEST_F(Sky, from_a_peak_land_300_km_away_is_faint_but_there) {
    constexpr int samples = 321;
    Field field = Field::level(samples, 33, 1000 * metre, 7);
    for (int row = 0; row < field.height; ++row) {
        for (int column = 0; column < samples; ++column)
            field.heights[field.index(column, row)] =
                std::max(column - 300, 0) * 150 * metre + metre;
    }
    scene.land =
        std::make_shared<Land>(Land{Geography::make(std::move(field), scene.land->rules())});
    scene.weather.cloud = 0;
    scene.camera = {.position = {5'000, 4'000, 16'000}, .yaw_deg = 90, .fov_deg = 5};
    const Picture picture = photograph();
    const int contrast = apart(colour_at(picture, {310'000, 1'500, 16'000}),
                               colour_at(picture, {310'000, 4'600, 16'000}));
    EXPECT_GT(contrast, 12);
    EXPECT_LT(contrast, 70);
}

TEST_F(Sky, rain_and_snow_fall_in_both_projections) {
    for (const Camera& camera : {scene.camera, Camera{.position = spot + glm::dvec3(0, 50, 0),
                                                      .projection = Projection::Overhead}}) {
        scene.camera = camera;
        for (float Weather::* fall : {&Weather::rain, &Weather::snowfall}) {
            scene.weather = {.wind = {}, .cloud = 1};
            scene.weather.*fall = 1;
            const Picture before = photograph();
            scene.seconds += 0.3;
            EXPECT_GT(changed_since(before), 400);
        }
        scene.weather = {.wind = {}, .cloud = 1};
        const Picture dry = photograph();
        scene.seconds += 0.3;
        EXPECT_LT(changed_since(dry), 40);
    }
}

TEST_F(Sky, falling_snow_stays_in_the_world_as_the_camera_moves) {
    scene.weather = {.cloud = 1, .snowfall = 1};
    scene.camera = {
        .position = spot + glm::dvec3(0, 50, 0), .projection = Projection::Overhead, .span_m = 50};
    const Picture before = photograph();
    constexpr int step_pixels = 8;
    scene.camera.position.x += step_pixels * scene.camera.span_m / size.height;
    const Picture after = photograph();
    int flakes = 0;
    int kept = 0;
    for (int y = 0; y < size.height; ++y) {
        for (int x = step_pixels; x < size.width; ++x) {
            if (before.at(x, y).b < 200) continue;
            ++flakes;
            kept += after.at(x - step_pixels, y).b >= 200 ? 1 : 0;
        }
    }
    EXPECT_GT(flakes, 200);
    EXPECT_GT(kept, flakes * 9 / 10);
}

TEST_F(Sky, the_snow_line_comes_down_and_snow_lies_on_what_is_level) {
    // A plain, a cliff, and a plateau at 600 m.
    scene.land = std::make_shared<Land>(shaped_land(
        129, [](int /*x*/, int z) { return std::clamp(10 + 2.5 * (900 - z), 10.0, 600.0); }));
    scene.hidden.add(Layer::Shadows);
    scene.camera = {
        .position = {1000, 900, 800}, .projection = Projection::Overhead, .span_m = 800};
    const auto snowy_places = [&](float cover) {
        scene.weather.snow_cover = cover;
        const Picture picture = photograph();
        const auto snowy = [&](double z) {
            return apart(colour_at(picture, {1000, 0, z}), snow) < 30;
        };
        return std::array{snowy(500), snowy(780), snowy(1100)};
    };
    EXPECT_EQ(snowy_places(0), (std::array{false, false, false}));
    EXPECT_EQ(snowy_places(0.5F), (std::array{true, false, false}));
    EXPECT_EQ(snowy_places(1), (std::array{true, false, true}));
}

TEST_F(Sky, snow_lies_on_a_roof_and_not_on_a_wall) {
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    Mesh roof = (*artwork)[wall];
    for (Vertex& vertex : roof.vertices) {
        vertex.position = {vertex.position.x, 4, -vertex.position.y};
        vertex.normal = {0, 1, 0};
    }
    scene.props = {{.mesh = artwork->add(std::move(roof)), .position = spot},
                   {.mesh = wall, .position = spot}};
    scene.artwork = std::move(artwork);
    scene.hidden.add(Layer::Shadows);
    const glm::dvec3 on_roof = spot + glm::dvec3(0, 4, -2);
    EXPECT_LT(apart(colour_at(photograph(), on_roof), brick), 20);
    scene.weather.snow_cover = 1;
    const Picture winter = photograph();
    EXPECT_LT(apart(colour_at(winter, on_roof), snow), 30);
    EXPECT_LT(apart(colour_at(winter, spot + glm::dvec3(0, 2, 0)), brick), 40);
}

}  // namespace
}  // namespace fh::test
