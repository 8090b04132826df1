#include <numeric>

#include <gmock/gmock.h>

#include "engine/render/terrain/draw_plan.hpp"
#include "engine/render/terrain/relief_page.hpp"
#include "engine/render/terrain/rings.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/lands.hpp"

namespace fh::render {
namespace {

/// Rugged hills 4 km across, planned with their real heights and no device.
class TerrainPlans : public test::Stage {
protected:
    /// True while pages are still wanted.
    bool supply(const Viewpoint& view, int at_most) {
        tree.select(view, settings.texel_pixels, settings.pixel_error);
        int supplied = 0;
        for (const Quadtree::Want& want : tree.wants()) {
            if (want.urgency == 0 || supplied++ == at_most) break;
            const int node = tree.begin_page(want).value();
            survey.take(land, *looks, tree.key(node), true);
            paint_relief(survey, land, tree.key(node), page_size, page);
            plan.keep_heights(node, page.heights);
            tree.finish_page(node, page.facts);
        }
        tree.select(view, settings.texel_pixels, settings.pixel_error);
        return supplied > 0;
    }

    void settle(const Viewpoint& view) {
        while (supply(view, page_pool)) continue;
        plan.make(tree, view, {}, true, counts);
    }

    [[nodiscard]] Viewpoint above(double x, double z, double height_m, float yaw_deg) const {
        return {{{x, to_metres(LandReader(land).corner_height({int(x), int(z)})) + height_m, z},
                 yaw_deg,
                 -8},
                {640, 360}};
    }

    /// On the piece's triangles, whose diagonals run north-east.
    [[nodiscard]] float drawn_at(const Piece& piece, glm::vec2 place) const {
        const int cells = piece.grid.cells();
        const glm::vec2 at = (place - glm::vec2(piece.square.corner.x, piece.square.corner.z)) *
                             float(cells) / float(piece.square.side_m);
        const glm::ivec2 cell = glm::min(glm::ivec2(at), cells - 1);
        const glm::vec2 in = at - glm::vec2(cell);
        const auto corner = [&](int east, int south) {
            return plan.heights().at(piece, 0, cell.x + east, cell.y + south);
        };
        const float beyond = in.x + in.y - 1;
        return beyond <= 0
                   ? corner(1, 0) * in.x + corner(0, 1) * in.y - corner(0, 0) * beyond
                   : corner(1, 0) * (1 - in.y) + corner(0, 1) * (1 - in.x) + corner(1, 1) * beyond;
    }

    [[nodiscard]] const Piece* piece_at(glm::vec2 place) const {
        const glm::ivec2 tile = glm::floor(place);
        for (const Piece& piece : plan.pieces()) {
            if (piece.square.tiles().contains({tile.x, tile.y})) return &piece;
        }
        return nullptr;
    }

    /// The most that the drawn ground jumps between two frames of a flight, in pixels.
    [[nodiscard]] float greatest_jump(bool at_once) {
        settle(above(700, 2000, 250, 90));
        std::vector<float> heights(400, NAN);
        float greatest = 0;
        for (int frame = 0; frame < 80; ++frame) {
            const Viewpoint view({{700 + 4 * frame, 520, 2000}, 90, -20}, {640, 360});
            frame == 0 ? settle(view) : void(supply(view, 4));
            plan.make(tree, view, {}, at_once, counts);
            for (int witness = 0; witness < 400; ++witness) {
                const glm::vec2 place = glm::vec2(1400, 1700) +
                                        31.3F * glm::vec2(glm::ivec2(witness % 20, witness / 20));
                const Piece* piece = piece_at(place);
                const float height_m = piece ? drawn_at(*piece, place) : NAN;
                const float distance_m = glm::length(view.relative({place.x, height_m, place.y}));
                greatest = std::fmax(
                    greatest, std::abs(height_m - std::exchange(heights[witness], height_m)) *
                                  view.pixels_per_m(distance_m));
            }
        }
        return greatest;
    }

    static constexpr PageSize page_size{128};
    Land land = test::shaped_land(257, [](int x, int z) {
        return 200 + 130 * std::sin(x / 190.0) * std::cos(z / 240.0) +
               25 * std::sin((x + 2 * z) / 70.0);
    });
    std::shared_ptr<const LandLooks> looks = LandLooks::match(land.rules(), *scene.artwork).value();
    RenderSettings settings = [] {
        RenderSettings few = RenderSettings::of(Quality::Low);
        few.terrain_triangles = 5000;
        return few;
    }();
    Survey survey{page_size};
    Page page{page_size};
    Quadtree tree{page_size};
    DrawPlan plan{settings};
    TerrainCounts counts;
};

TEST_F(TerrainPlans, pieces_cover_exactly_the_chosen_nodes_within_the_budget) {
    settings.terrain_triangles = 30'000;
    settings.pixel_error = 0.1F;
    plan = DrawPlan(settings);
    settle(above(900, 1900, 300, 70));
    std::int64_t area = 0;
    int triangles = 0;
    for (const Piece& piece : plan.pieces()) {
        area += std::int64_t{piece.square.side_m} * piece.square.side_m;
        triangles += piece.is_hidden ? 0 : 2 * piece.grid.cells() * piece.grid.cells();
        EXPECT_EQ(piece_at(glm::vec2(piece.square.corner.x, piece.square.corner.z)), &piece);
    }
    for (const Quadtree::Patch& patch : tree.patches())
        area -= std::int64_t{tree.key(patch.node).side_m} * tree.key(patch.node).side_m;
    EXPECT_EQ(area, 0);
    EXPECT_GT(plan.pieces().size(), tree.patches().size());
    EXPECT_NEAR(triangles, settings.terrain_triangles * 0.8, settings.terrain_triangles * 0.3);
}

TEST_F(TerrainPlans, a_skirt_reaches_down_to_the_neighbour_on_the_cameras_side) {
    int cracks = 0;
    for (int frame = 0; frame < 60; ++frame) {
        const Viewpoint view = above(1500 + 9 * frame, 2100, 120, 6.0F * frame);
        supply(view, 6);
        plan.make(tree, view, {}, false, counts);
        for (const Piece& piece : plan.pieces()) {
            for (int sample = 0; sample < 2 * 16 && !piece.is_hidden; ++sample) {
                const int axis = sample % 2;
                const bool is_beyond = piece.box.low[2 * axis] >= 0;
                if (!is_beyond && piece.box.high[2 * axis] > 0) continue;
                glm::vec2 place(piece.square.corner.x, piece.square.corner.z);
                place[axis] += is_beyond ? 0 : piece.square.side_m;
                place[1 - axis] += piece.square.side_m / 32.0F * (sample | 1);
                glm::vec2 outside = place;
                outside[axis] += is_beyond ? -0.5F : 0.5F;
                const Piece* neighbour = piece_at(outside);
                if (!neighbour) continue;
                const float crack_m = drawn_at(piece, place) - drawn_at(*neighbour, place);
                cracks += crack_m > 1 ? 1 : 0;
                ASSERT_EQ(piece.skirts[axis], is_beyond ? Skirt::Low : Skirt::High);
                ASSERT_GT(piece.skirt_m, crack_m);
            }
        }
    }
    EXPECT_GT(cracks, 100);
}

TEST_F(TerrainPlans, what_hills_hide_is_skipped_and_nothing_else) {
    const Viewpoint view = above(900, 1500, 6, 100);
    settle(view);
    EXPECT_GT(counts.behind_hills, 10);
    for (const Piece& piece : plan.pieces()) {
        for (int corner = 0; corner < 4 && piece.is_hidden && piece.square.side_m <= 1024;
             ++corner) {
            const glm::vec3 top =
                glm::mix(piece.box.low, piece.box.high, glm::bvec3(corner & 1, true, corner & 2));
            bool is_blocked = !view.sees(top, 0);
            for (int step = 1; step < 500 && !is_blocked; ++step) {
                const glm::vec3 on_ray = glm::vec3(view.camera.position) + top * (step / 500.0F);
                const Piece* under = piece_at({on_ray.x, on_ray.z});
                is_blocked =
                    under && !under->is_hidden && drawn_at(*under, {on_ray.x, on_ray.z}) > on_ray.y;
            }
            ASSERT_TRUE(is_blocked) << piece.square.corner.x << "," << piece.square.corner.z;
        }
    }
}

TEST_F(TerrainPlans, the_ground_eases_between_grids_and_levels) {
    const float eased = greatest_jump(false);
    EXPECT_LT(eased, 1);
    EXPECT_GT(greatest_jump(true), 2 * eased);
}

TEST_F(TerrainPlans, a_page_fades_in_from_its_parent) {
    settle({{{2000, 1500, 2000}, 0, -90}, {640, 360}});
    const Viewpoint lower({{2000, 700, 2000}, 0, -90}, {640, 360});
    const auto fading_underfoot = [&] {
        plan.make(tree, lower, {}, false, counts);
        return piece_at({2000, 2000})->parent_share;
    };
    while (supply(lower, page_pool)) continue;
    float share = 1;
    for (int frame = 0; frame < 6; ++frame) {
        const float last = std::exchange(share, fading_underfoot());
        EXPECT_THAT(last - share, testing::AllOf(testing::Gt(0), testing::Lt(0.1F)));
    }
}

TEST_F(TerrainPlans, vertices_lie_on_the_worlds_own_ground_wherever_the_camera_is) {
    LandReader reader(land);
    int checked = 0;
    for (const double shift_m : {0.0, 0.37, 211.9}) {
        settle(above(1000 + shift_m, 1000 - shift_m, 200, 135));
        for (const Piece& piece : plan.pieces()) {
            const Tile corner = piece.square.corner;
            if (!land.bounds().contains(corner)) continue;
            ASSERT_EQ(corner.x % piece.square.side_m, 0);
            ASSERT_EQ(corner.z % piece.square.side_m, 0);
            ASSERT_EQ(plan.heights().at(piece, 0, 0, 0),
                      float(to_metres(reader.corner_height(corner))));
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

TEST_F(TerrainPlans, every_node_has_one_ring_and_the_horizon_can_be_hidden) {
    const Viewpoint view({{2000, 9000, 2000}, 120, -20}, {1920, 1080});
    settle(view);
    const TerrainCounts all = counts;
    EXPECT_EQ(std::reduce(all.by_ring.begin(), all.by_ring.end()), all.nodes);
    for (const int nodes : all.by_ring) EXPECT_GT(nodes, 0);
    LayerSet hidden;
    hidden.add(Layer::Horizon);
    plan.make(tree, view, hidden, true, counts);
    EXPECT_EQ(counts.nodes, all.by_ring[0]);
    EXPECT_EQ(counts.missing, all.nodes - all.by_ring[0]);
}

TEST(Rings, double_in_reach_and_move_only_by_whole_anchors) {
    const auto ring_at = [](int x, Tile camera) { return ring_of({{x, 0}, {x + 8, 8}}, camera); };
    for (int ring = 0; ring < horizon_rings; ++ring) {
        const int edge = anchor_side_m + (active_region_m << ring);
        for (const Tile camera : {Tile{0, 0}, Tile{anchor_side_m - 1, 500}}) {
            EXPECT_EQ(ring_at(edge - 8, camera), ring);
            EXPECT_EQ(ring_at(edge, camera), ring + 1);
        }
        EXPECT_EQ(ring_at(edge, {anchor_side_m, 0}), ring);
    }
    EXPECT_EQ(ring_at(2'000'000, {}), horizon_rings);
}

}  // namespace
}  // namespace fh::render
