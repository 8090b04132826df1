#include "engine/render/terrain/quadtree.hpp"

#include <map>

#include <gtest/gtest.h>

#include "engine/core/random.hpp"

namespace fh::render {
namespace {

constexpr Size size{640, 360};
constexpr float texel_pixels = 2;

/// Over a level sea, whose pages need no painting.
class Quadtrees : public testing::Test {
protected:
    /// Returns how many pages were needed for what is in sight.
    int supply(const Viewpoint& view, int at_most = page_pool) {
        tree.select(view, texel_pixels, 1);
        int supplied = 0;
        for (const Quadtree::Want& want : tree.wants()) {
            if (want.urgency == 0 || supplied == at_most) break;
            tree.finish_page(tree.begin_page(want).value(), {});
            ++supplied;
        }
        return supplied;
    }

    int settle(const Viewpoint& view) {
        int total = 0;
        while (const int supplied = supply(view)) total += supplied;
        return total;
    }

    [[nodiscard]] TileRect tiles_of(const Quadtree::Patch& patch) const {
        const NodeKey key = tree.key(patch.node);
        return (patch.quadrant == Quadtree::whole ? key : key.child(patch.quadrant)).tiles();
    }

    void expect_exact_cover(const Viewpoint& view) const {
        EXPECT_LE(tree.patches().size(), most_nodes_a_frame);
        for (int y = 0; y <= size.height; y += 24) {
            for (int x = 0; x <= size.width; x += 64) {
                const Ray ray = ray_through(view.camera, size, glm::vec2(x, y));
                const double distance_m = -ray.origin.y / ray.direction.y;
                if (distance_m < 0 || distance_m > 1e6) continue;
                const glm::ivec3 hit = glm::floor(ray.at(distance_m));
                const auto holds = [&](const auto& patch) {
                    return tiles_of(patch).contains({hit.x, hit.z});
                };
                ASSERT_EQ(std::ranges::count_if(tree.patches(), holds), 1) << x << "," << y;
            }
        }
    }

    Quadtree tree{{128}};
};

TEST_F(Quadtrees, the_view_is_covered_once_while_pages_trickle_in_and_are_evicted) {
    Random random = Random::named(2, "cameras");
    int supplied = settle({{.position = {500, 40, 500}}, size});
    for (int jump = 0; jump < 24; ++jump) {
        const Viewpoint view(
            {{random.uniform(0, 250'000), std::exp(random.uniform(1, 9)), random.uniform(0, 9000)},
             random.uniform(0, 360),
             random.uniform(-90, 0),
             jump % 4 == 0 ? Projection::Overhead : Projection::Perspective},
            size);
        for (int frame = 0; frame < 20; ++frame) {
            supplied += supply(view, 6);
            tree.select(view, texel_pixels, 1);
            if (frame % 6 == 0) expect_exact_cover(view);
        }
    }
    EXPECT_GT(supplied, page_pool);
}

TEST_F(Quadtrees, stand_ins_give_way_to_the_finest_pages_underfoot) {
    const Viewpoint view({{30'000, 6, 20'000}, 40, -30}, size);
    settle(view);
    int finest = 99;
    for (const Quadtree::Patch& patch : tree.patches()) {
        EXPECT_EQ(patch.quadrant, Quadtree::whole);
        finest = std::min<int>(finest, tree.key(patch.node).level);
    }
    EXPECT_EQ(finest, 0);
}

TEST_F(Quadtrees, a_page_being_painted_is_not_wanted_again) {
    const Viewpoint view({{30'000, 50, 20'000}, 40, -20}, size);
    for (int round = 0; round < 6; ++round) supply(view);
    tree.select(view, texel_pixels, 1);
    ASSERT_FALSE(tree.wants().empty());
    for (const Quadtree::Want& want : tree.wants()) ASSERT_TRUE(tree.begin_page(want));
    tree.select(view, texel_pixels, 1);
    EXPECT_TRUE(tree.wants().empty());
}

TEST_F(Quadtrees, the_coarsest_ground_in_sight_is_wanted_before_any_that_is_not) {
    const Viewpoint view({{30'000, 50, 20'000}, 40, -20}, size);
    tree.select(view, texel_pixels, 1);
    EXPECT_EQ(std::ssize(tree.wants()), tree.bare_roots());
    int mixed_rounds = 0;
    while (supply(view, 3) > 0) {
        tree.select(view, texel_pixels, 1);
        const std::span<const Quadtree::Want> wants = tree.wants();
        const auto is_drawn = [&](const Quadtree::Want& want) {
            return want.quadrant == Quadtree::whole ||
                   std::ranges::any_of(tree.patches(), [&](const Quadtree::Patch& patch) {
                       return patch.node == want.node && patch.quadrant == want.quadrant;
                   });
        };
        ASSERT_TRUE(std::ranges::is_partitioned(wants, is_drawn));
        ASSERT_TRUE(std::ranges::is_sorted(wants, std::greater{}, &Quadtree::Want::urgency));
        mixed_rounds += !wants.empty() && is_drawn(wants.front()) && !is_drawn(wants.back());
    }
    EXPECT_GT(mixed_rounds, 10);
}

TEST_F(Quadtrees, a_view_that_would_take_too_many_nodes_is_coarser_but_whole) {
    const Viewpoint view({{30'000, 50, 20'000}, 40, -20}, size);
    for (bool is_settled = false; !is_settled;) {
        tree.select(view, 0.05F, 1);
        is_settled = tree.wants().empty();
        for (const Quadtree::Want& want : tree.wants()) {
            const std::optional<int> node = tree.begin_page(want);
            ASSERT_TRUE(node);
            tree.finish_page(*node, {});
        }
    }
    EXPECT_GT(tree.patches().size(), most_nodes_a_frame - 4);
    expect_exact_cover(view);
}

TEST_F(Quadtrees, turning_round_evicts_nothing) {
    // With the pool full, each new page takes another's place.
    for (int place = 0, supplied = 0; supplied < page_pool; ++place)
        supplied += settle({{{900'000, 5, 9000.0 * place}, 0, -17}, size});

    std::map<int, NodeKey> seen;
    for (int yaw = 0; yaw < 3 * 360; yaw += 20) {
        const int supplied = settle({{{30'000, 25, 20'000}, static_cast<float>(yaw), -17}, size});
        // In the second turn, nodes that stay split a little longer get their children too.
        EXPECT_TRUE(supplied == 0 || yaw < 2 * 360) << yaw;
        for (const Quadtree::Patch& patch : tree.patches())
            seen.emplace(patch.node, tree.key(patch.node));
        for (const auto& [node, key] : seen) ASSERT_EQ(tree.key(node), key) << yaw;
    }
    EXPECT_GT(seen.size(), 100);
}

TEST_F(Quadtrees, a_changed_tile_wants_only_the_pages_that_show_it) {
    const Viewpoint view({{30'000, 30, 20'000}, 0, -90}, size);
    settle(view);
    tree.outdate({{30'003, 20'003}, {30'004, 20'004}});
    tree.select(view, texel_pixels, 1);
    const Quadtree::Want first = tree.wants().front();
    EXPECT_TRUE(tree.key(first.node).tiles().contains({30'003, 20'003}));
    EXPECT_EQ(settle(view), 1);
}

}  // namespace
}  // namespace fh::render
