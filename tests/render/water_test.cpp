#include "engine/scene/picking.hpp"
#include "engine/world/rim.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

constexpr Colour foam = rgb(0xf4f8f0);
constexpr Colour nothing = rgb(0xff00ff);
constexpr glm::dvec3 open_sea{-3000, 0, 1000};
constexpr glm::dvec3 lake{600, 58, 600};
constexpr int river_z = 1500;

/// A plateau at 60 m with a deep lake, and a river that runs east from x = 200 off the world's
/// edge. It falls steeply from x = 1600 to 1700.
Land plateau(double half_width_m) {
    const Land dry = shaped_land(129, [](int x, int z) {
        const double bowl_m = std::clamp(400 - std::hypot(x - lake.x, z - lake.z), 0.0, 200.0) / 4;
        return 60 - bowl_m - std::clamp(x - 1600, 0, 100) * 0.3;
    });
    Field field = dry.field();
    Lake& pool = field.lakes.emplace_back(Lake{to_fixed(lake.y)});
    TileRect{{1, 1}, {8, 8}}.for_each(
        [&](Tile patch) { pool.patches.push_back({patch.x, patch.z, ~std::uint64_t{0}}); });
    River& river = field.rivers.emplace_back();
    for (int x = 208; x <= 2048; x += 16) {
        const Point at{x * metre, river_z * metre};
        river.course.push_back(
            {at, ground_at(field, at) - metre, to_fixed(half_width_m), metre, 12 * metre});
    }
    return {Geography::make(std::move(field), dry.rules())};
}

bool is_blue(Colour colour) {
    return colour.b > colour.r + 30;
}

int count_changed(const Picture& before, const Picture& after) {
    int count = 0;
    for (std::size_t index = 0; index < before.pixels.size(); ++index)
        count += apart(before.pixels[index], after.pixels[index]) > 10 ? 1 : 0;
    return count;
}

class Waters : public Stage {
protected:
    Waters() { scene.hidden.add(Layer::Shadows); }

    void go_inland(double half_width_m) {
        scene.land = std::make_shared<Land>(plateau(half_width_m));
    }

    void look_down_on(glm::dvec3 place, float span_m) {
        scene.camera = {.position = place + glm::dvec3(0, 400, 0),
                        .projection = Projection::Overhead,
                        .span_m = span_m};
    }

    /// The row at which a wall that stands in the water at `place` goes under.
    int waterline_of_wall(glm::dvec3 place, float scale) {
        scene.props = {
            {.mesh = wall, .position = place - glm::dvec3(0, 2 * scale, 0), .scale = scale}};
        const Picture picture = photograph();
        const auto is_wall = [&](int row) {
            const Colour colour = picture.at(size.width / 2, row);
            return colour.r > colour.g + 20;
        };
        int row = size.height;
        while (row > 0 && !is_wall(row - 1)) --row;
        return row;
    }

    /// By how many pixels the middle of the picture moves in a short while.
    glm::ivec2 drift() {
        scene.seconds = 1;
        const Picture before = photograph();
        scene.seconds = 1.3;
        const Picture after = photograph();
        std::pair<int, Tile> best{std::numeric_limits<int>::max(), {}};
        TileRect{{-9, -9}, {10, 10}}.for_each([&](Tile shift) {
            int mismatch = 0;
            TileRect{{130, 80}, {190, 120}}.for_each([&](Tile at) {
                mismatch +=
                    std::abs(before.at(at.x, at.z).g - after.at(at.x + shift.x, at.z + shift.z).g);
            });
            best = std::min(best, {mismatch, shift});
        });
        return {best.second.x, best.second.z};
    }
};

TEST_F(Waters, a_lake_lies_at_its_own_level_from_near_and_far) {
    go_inland(2);
    for (const float away_m : {20.0F, 150.0F, 900.0F}) {
        scene.camera = {.position = lake + glm::dvec3(0, 0.4 * away_m, away_m), .pitch_deg = -20};
        const float level_row = pixel_of(scene.camera, size, lake).value().y;
        EXPECT_NEAR(waterline_of_wall(lake, away_m / 20), level_row, 1) << away_m;
    }
}

TEST_F(Waters, hiding_the_ocean_empties_lakes_and_rivers_too) {
    go_inland(4);
    look_down_on({1000, 60, 1000}, 1200);
    EXPECT_GT(std::ranges::count_if(photograph().pixels, is_blue), 10'000);
    scene.hidden.add(Layer::Ocean);
    EXPECT_EQ(std::ranges::count_if(photograph().pixels, is_blue), 0);
}

TEST_F(Waters, a_narrow_river_is_unbroken_at_every_level_of_detail) {
    go_inland(1.5);
    for (const float span_m : {40.0F, 150.0F, 400.0F, 1000.0F, 2500.0F}) {
        look_down_on({900, 60, river_z}, span_m);
        const Picture picture = photograph();
        const int reach = std::min(size.width / 2, int(650 * size.height / span_m));
        for (int column = size.width / 2 - reach; column < size.width / 2 + reach; ++column) {
            ASSERT_TRUE(is_blue(picture.at(column, size.height / 2 - 1)) ||
                        is_blue(picture.at(column, size.height / 2)))
                << span_m << " m, column " << column;
            ASSERT_FALSE(is_blue(picture.at(column, size.height / 2 - 14)));
        }
    }
}

TEST_F(Waters, ripples_follow_the_wind_at_sea_and_the_current_in_a_river) {
    look_down_on(open_sea, 8);
    scene.weather.wind = {5, 0};
    EXPECT_GE(drift().x, 2);
    scene.weather.wind = {0, -5};
    EXPECT_LE(drift().y, -2);

    go_inland(10);
    look_down_on({900, 60, river_z}, 8);
    scene.weather.wind = {-5, 0};
    EXPECT_GE(drift().x, 2);
}

TEST_F(Waters, a_river_is_white_where_it_falls_and_a_lake_has_no_surf) {
    go_inland(10);
    const auto foam_round = [&](glm::dvec3 place) {
        look_down_on(place, 20);
        return count_near(photograph(), foam, 30);
    };
    EXPECT_GT(foam_round({1650, 45, river_z}), 10 * foam_round({900, 60, river_z}) + 2000);
    const int on_lake_shore = foam_round(lake + glm::dvec3(392, 0, 0));
    scene.land = std::make_shared<Land>(coast_and_cliffs(0));
    EXPECT_GT(foam_round({400, 0, 1000}), 4 * on_lake_shore + 300);
}

TEST_F(Waters, surf_breaks_where_a_landmark_meets_the_sea) {
    const Land shallows = shaped_land(129, [](int /*x*/, int /*z*/) { return -3.0; });
    auto artwork = std::make_shared<Artwork>(*scene.artwork);
    artwork->landmarks.push_back({"stack", {wall, wall, leaf_card, 4, 2}, 10});
    scene.artwork = std::move(artwork);
    Field field = shallows.field();
    field.features = {
        {.kind = FeatureKind::Landmark, .name = "stack", .tile = {1000, 1000}, .radius_m = 20}};
    scene.land = std::make_shared<Land>(Land{Geography::make(std::move(field), shallows.rules())});
    const auto foam_round = [&](glm::dvec3 place) {
        look_down_on(place, 8);
        return count_near(photograph(), foam, 45);
    };
    EXPECT_GT(foam_round({1015, 0, 1000}), foam_round({1000, 0, 1015}) + 2000);
}

TEST_F(Waters, the_sea_meets_the_sky_softly_where_the_rim_is_far_off) {
    scene.land = std::make_shared<Land>(shaped_land(129, [](int, int) { return -100.0; }));
    scene.weather.cloud = 0;
    scene.camera = {.position = {-100, 1000, 1000}, .yaw_deg = 315};
    const Picture picture = photograph();
    for (int column = 0; column < size.width; column += 20) {
        for (int row = size.height / 2 + 4; row < size.height * 2 / 3; ++row)
            ASSERT_LT(apart(picture.at(column, row), picture.at(column, row + 1)), 20) << row;
    }
}

TEST_F(Waters, a_gale_raises_whitecaps_and_rain_makes_rings) {
    look_down_on(open_sea, 150);
    const int in_a_breeze = count_near(photograph(), foam, 45);
    scene.weather.wind = {16, 0};
    EXPECT_GT(count_near(photograph(), foam, 45), 2 * in_a_breeze + 300);

    // Without the sky, no drops fall in front of the rings.
    scene.hidden.add(Layer::Sky);
    look_down_on(open_sea, 8);
    const auto count_pale = [&] {
        return std::ranges::count_if(photograph().pixels,
                                     [](Colour colour) { return colour.r > 100; });
    };
    scene.weather.wind = {};
    const auto dry = count_pale();
    scene.weather.rain = 1;
    EXPECT_GT(count_pale(), dry + 500);
}

TEST_F(Waters, the_swell_rises_and_falls_about_the_level_of_the_sea) {
    scene.weather.wind = {16, 0};
    scene.camera = {.position = open_sea + glm::dvec3(0, 8, 20), .pitch_deg = -20};
    const float level_row = pixel_of(scene.camera, size, open_sea).value().y;
    std::vector<int> rows;
    for (int second = 0; second < 12; ++second) {
        scene.seconds = second;
        rows.push_back(waterline_of_wall(open_sea, 1));
    }
    EXPECT_LT(std::ranges::min(rows), level_row - 2);
    EXPECT_GT(std::ranges::max(rows), level_row + 2);
}

TEST_F(Waters, the_swell_leaves_no_cracks) {
    scene.weather.wind = {16, 0};
    for (const Quality quality : {Quality::Low, Quality::Medium}) {
        open(quality, DebugView::Coverage);
        for (int turn = 0; turn < 8; ++turn) {
            scene.seconds = turn;
            scene.camera = {.position = {330 - 37 * turn, 3 + 5 * turn, 1000 + 11 * turn},
                            .yaw_deg = 100.0F * turn,
                            .pitch_deg = -26};
            EXPECT_EQ(count_near(photograph(), nothing, 0), 0) << turn;
        }
    }
}

TEST_F(Waters, land_and_sea_reach_the_rim_and_go_no_further) {
    open(Quality::Low, DebugView::Coverage);
    const TileRect rim = rim_of(scene.land->field());
    for (const float span_m : {30.0F, 3000.0F}) {
        look_down_on({rim.begin.x, 0, rim.begin.z}, span_m);
        EXPECT_EQ(count_near(photograph(), nothing, 0), size.width * size.height * 3 / 4);
        look_down_on({rim.end.x, 700, rim.end.z}, span_m);
        EXPECT_EQ(count_near(photograph(), nothing, 0), size.width * size.height * 3 / 4);
    }
}

TEST_F(Waters, the_sea_pours_over_the_rim_and_land_ends_in_a_still_face) {
    scene.hidden.add(Layer::Sky);
    const auto changed_in_a_second = [&] {
        const Picture before = photograph();
        scene.seconds += 1;
        return count_changed(before, photograph());
    };
    scene.camera = {.position = {-outer_sea_m - 200, 5, 1000}, .yaw_deg = 90, .pitch_deg = -25};
    EXPECT_GT(changed_in_a_second(), size.width * size.height / 4);
    EXPECT_GT(count_near(photograph(), foam, 30), 500);

    go_inland(10);
    scene.camera = {.position = {2148, 5, 1000}, .yaw_deg = 270, .pitch_deg = -15};
    EXPECT_EQ(changed_in_a_second(), 0);
    const Colour face = colour_at(photograph(), {2048, -20, 1000});
    EXPECT_GT(face.g, face.b) << "every ground of the stage is green or brown";
    scene.camera.position.z = river_z;
    EXPECT_GT(changed_in_a_second(), 1000);
}

TEST(Rims, only_a_side_that_is_all_sea_moves_out_and_nothing_is_picked_beyond) {
    const Land land = coast_and_cliffs();
    EXPECT_EQ(rim_of(land.field()), (TileRect{{-outer_sea_m, 0}, {2048, 2048}}));
    EXPECT_TRUE(hit_surface(land, {{10 - outer_sea_m, 50, 1000}, {0, -1, 0}}));
    EXPECT_FALSE(hit_surface(land, {{-10 - outer_sea_m, 50, 1000}, {0, -1, 0}}));
}

}  // namespace
}  // namespace fh::test
