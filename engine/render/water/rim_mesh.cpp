#include "engine/render/water/rim_mesh.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "engine/world/rim.hpp"

namespace fh::render {
namespace {

/// As falls.frag has them.
constexpr float floor_m = -700;
constexpr float floor_reach_m = 200'000;
constexpr float mist_top_m = 90;

/// Falling water moves out by this times the root of its drop.
constexpr float arc = 2.4F;
/// The rows of a fall, as shares of the root of its whole drop.
constexpr std::array fall_rows{0.0F, 0.05F, 0.12F, 0.25F, 0.5F, 1.0F};
constexpr float mist_out_m = 110;
/// The lip is wider from afar, so that it stays a bright line.
constexpr float least_lip_m = 12;
constexpr float lip_per_distance = 0.025F;
constexpr float narrow_lip_m = 3;

/// The longest stretch of a side that is all sea, and of one whose height changes.
constexpr float sea_stretch_per_distance = 0.5F;
constexpr float land_stretch_pixels = 5;
/// From inside, a side shows only its lip and its mist. They are lost in the haze beyond this.
constexpr float seen_inside_m = 3000;
constexpr float seen_inside_per_height = 14;
/// Further than this from every side, the sea seems to go on to the horizon. As falls.vert has it.
constexpr float remote_m = 6000;
constexpr float remote_per_height = 2.5F;
constexpr std::size_t most_stretches = 1024;
constexpr std::size_t most_quads = 4 * (1 + most_stretches * (fall_rows.size() + 2));

glm::vec3 level(glm::vec2 way) {
    return {way.x, 0, way.y};
}

}  // namespace

RimMesh::RimMesh() {
    stretches_.reserve(most_stretches);
    vertices_.reserve(4 * most_quads);
}

void RimMesh::build(const Scene& scene, TileRect rim, const Viewpoint& view) {
    const TileRect bounds = scene.land->bounds();
    std::array<Side, 4> sides{
        {{rim.begin, {1, 0}, rim.width(), {0, -1}, 0, rim.begin.z != bounds.begin.z},
         {{rim.end.x, rim.begin.z}, {0, 1}, rim.depth(), {1, 0}, 0, rim.end.x != bounds.end.x},
         {rim.end, {-1, 0}, rim.width(), {0, 1}, 0, rim.end.z != bounds.end.z},
         {{rim.begin.x, rim.end.z},
          {0, -1},
          rim.depth(),
          {-1, 0},
          0,
          rim.begin.x != bounds.begin.x}}};
    for (Side& side : sides)
        side.inside_m =
            glm::dot(view.relative({side.start.x, 0, side.start.z}), level(side.outwards));
    // A side that faces the camera is in front of those that do not.
    std::ranges::sort(sides, std::greater{}, &Side::inside_m);
    const auto height_m = static_cast<float>(view.camera.position.y);
    const bool brink_hides_floor =
        sides.back().inside_m * (height_m - floor_m) > floor_reach_m * height_m;
    if (!scene.hidden.has(Layer::Sky) && !brink_hides_floor) {
        for (const Side& side : sides) add_floor(side, view);
    }
    if (!view.overhead && sides.back().inside_m > remote_m + remote_per_height * height_m) return;
    for (const Side& side : sides) add_side(scene, side, view);
}

void RimMesh::add_floor(const Side& side, const Viewpoint& view) {
    // Each side's quad also fills the corner after it.
    const glm::vec3 start = view.relative({side.start.x, floor_m, side.start.z});
    const glm::vec3 along = level({side.along.x, side.along.z}) * (side.length_m + floor_reach_m);
    const glm::vec3 out = level(side.outwards) * floor_reach_m;
    for (const glm::vec3 place : {start, start + along, start + out, start + along + out})
        vertices_.push_back({place, float(Part::Floor), side.outwards, 0, 0});
}

void RimMesh::find_stretches(const Land& land, const Side& side, const Viewpoint& view) {
    LandReader reader(land);
    const auto tile_at = [&](int along_m) {
        return side.start + Tile{side.along.x * along_m, side.along.z * along_m};
    };
    const auto post_at = [&](int along_m) {
        const Tile tile = tile_at(along_m);
        const Surface surface = surface_or_beyond(reader, land.bounds(), tile);
        const double top_m = to_metres(std::max(surface.height, surface.water.level));
        const float corner = float(along_m == side.length_m) - float(along_m == 0);
        return Post{view.relative({tile.x, top_m, tile.z}),
                    level(side.outwards + corner * glm::vec2(side.along.x, side.along.z)),
                    surface.is_wet()};
    };
    const double highest_m = side.is_sea ? 0 : to_metres(land.geography->highest());
    const auto divide = [&](const auto& self, int from_m, int length_m) -> void {
        if (from_m >= side.length_m || stretches_.size() == most_stretches) return;
        const int to_m = std::min(from_m + length_m, side.length_m);
        const TileRect line = TileRect::spanning(tile_at(from_m), tile_at(to_m));
        const TileRect around = line.grown(int(mist_out_m));
        if (!view.sees({view.relative({around.begin.x, floor_m, around.begin.z}),
                        view.relative({around.end.x, highest_m + mist_top_m, around.end.z})}))
            return;
        const Post from = post_at(from_m);
        const Post to = post_at(to_m);
        const float away_m = glm::length(
            Box{glm::min(from.place, to.place), glm::max(from.place, to.place)}.nearest());
        const float longest_m = side.is_sea ? sea_stretch_per_distance * away_m
                                            : land_stretch_pixels / view.pixels_per_m(away_m);
        if (length_m == 1 || length_m <= longest_m) return stretches_.push_back({from, to});
        self(self, from_m, length_m / 2);
        self(self, from_m + length_m / 2, length_m / 2);
    };
    stretches_.clear();
    divide(divide, 0, static_cast<int>(std::bit_ceil(static_cast<unsigned>(side.length_m))));
}

template <class Has, class Edge>
void RimMesh::add_strip(Has has, Edge edge) {
    for (const auto& [from, to] : stretches_) {
        if (!has(from) && !has(to)) continue;
        vertices_.insert(vertices_.end(),
                         {edge(from, false), edge(to, false), edge(from, true), edge(to, true)});
    }
}

void RimMesh::add_side(const Scene& scene, const Side& side, const Viewpoint& view) {
    const auto height_m = static_cast<float>(view.camera.position.y);
    const bool has_rock = !side.is_sea && side.inside_m < 0;
    const bool has_water = !scene.hidden.has(Layer::Ocean) &&
                           side.inside_m < seen_inside_m + seen_inside_per_height * height_m;
    if (!has_rock && !has_water) return;
    find_stretches(*scene.land, side, view);

    const auto whole_drop_m = [&](const Post& post) { return post.place.y + height_m - floor_m; };
    const auto vertex = [&](Part part, const Post& post, float out_m, float drop_m) {
        return Vertex{post.place + post.outwards * out_m - glm::vec3(0, drop_m, 0), float(part),
                      side.outwards, drop_m, float(post.is_wet)};
    };
    if (has_rock) {
        add_strip([](const Post&) { return true; },
                  [&](const Post& post, bool lower) {
                      return vertex(Part::Rock, post, 0, lower ? whole_drop_m(post) : 0);
                  });
    }
    if (!has_water) return;
    for (std::size_t row = fall_rows.size() - 1; row-- > 0;) {
        add_strip(std::mem_fn(&Post::is_wet), [&](const Post& post, bool lower) {
            const float root = fall_rows.at(lower ? row + 1 : row) * std::sqrt(whole_drop_m(post));
            return vertex(Part::Fall, post, arc * root, root * root);
        });
    }
    add_strip(std::mem_fn(&Post::is_wet), [&](const Post& post, bool lower) {
        // Where land meets the rim, a wide lip could lie over a bank.
        const float lip_m = side.is_sea
                                ? std::max(least_lip_m, lip_per_distance * glm::length(post.place))
                                : narrow_lip_m;
        Vertex on_lip = vertex(Part::Fall, post, lower ? 0 : -lip_m, 0);
        on_lip.drop_m = lower ? 0 : -1;
        return on_lip;
    });
    if (!side.is_sea) return;
    add_strip(std::mem_fn(&Post::is_wet), [&](const Post& post, bool lower) {
        return vertex(Part::Mist, post, mist_out_m, lower ? whole_drop_m(post) : -mist_top_m);
    });
}

}  // namespace fh::render
