#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/scene/atlas.hpp"
#include "engine/scene/picking.hpp"
#include "tests/support/lands.hpp"

namespace fh {
namespace {

constexpr Size size{1280, 720};

TEST(Cameras, a_ray_through_a_pixel_comes_back_to_it_even_far_from_the_origin) {
    for (const Projection projection : {Projection::Perspective, Projection::Overhead}) {
        const Camera camera{{250'000, 90, 200'000}, 130, -25, projection};
        const glm::vec2 pixel{1000.5F, 77.25F};
        const auto back = pixel_of(camera, size, ray_through(camera, size, pixel).at(40));
        ASSERT_TRUE(back);
        EXPECT_LT(glm::distance(*back, pixel), 0.01F);
    }
}

TEST(Cameras, yaw_is_clockwise_from_north_and_nothing_behind_has_a_pixel) {
    EXPECT_NEAR(axes_of({.yaw_deg = 0}).forward.z, -1, 1e-6);
    EXPECT_NEAR(axes_of({.yaw_deg = 90}).forward.x, 1, 1e-6);
    EXPECT_FALSE(pixel_of({}, size, {0, 0, 5}));
}

TEST(Picking, a_ray_stops_at_the_first_ground_or_sea) {
    const Land land = test::coast_and_cliffs();
    LandReader reader(land);
    const Ray level{{1000, 100, 900}, {1, 0, 0}};
    const glm::dvec3 on_cliff = level.at(hit_surface(land, level).value());
    EXPECT_NEAR(on_cliff.x, 1660, 5);
    EXPECT_NEAR(surface_height(reader, on_cliff.x, on_cliff.z), 100, 0.05);
    EXPECT_NEAR(hit_surface(land, {{100, 30, 900}, {0, -1, 0}}).value(), 30, 0.01);
    EXPECT_FALSE(hit_surface(land, {{1000, 100, 900}, {-0.6, 0.8, 0}}));
}

TEST(Picking, a_box_is_hit_on_its_near_face) {
    EXPECT_EQ(hit_box({{0, 1, 1}, {1, 0, 0}}, {5, 0, 0}, {7, 2, 2}), 5);
    EXPECT_FALSE(hit_box({{0, 3, 1}, {1, 0, 0}}, {5, 0, 0}, {7, 2, 2}));
    EXPECT_FALSE(hit_box({{9, 1, 1}, {1, 0, 0}}, {5, 0, 0}, {7, 2, 2}));
}

TEST(Atlases, a_picture_is_ringed_by_its_own_edge_and_only_it_counts_as_changed) {
    Atlas atlas({64, 64}, 8);
    const std::uint64_t before = atlas.revision();
    const PixelRect region = atlas.add(Picture::filled(10, 5, rgb(0xc9632b))).value();
    EXPECT_EQ(atlas.picture().at(region.x - 1, region.y - 1), rgb(0xc9632b));
    EXPECT_EQ(atlas.picture().at(region.x + 10, region.y + 5), rgb(0xc9632b));
    EXPECT_EQ(atlas.changed_since(before), (PixelRect{region.x - 1, region.y - 1, 16, 8}));
    EXPECT_TRUE(atlas.changed_since(atlas.revision()).empty());
    EXPECT_FALSE(atlas.add(Picture::filled(60, 60)));
}

}  // namespace
}  // namespace fh
