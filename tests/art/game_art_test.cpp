#include "game/art/game_art.hpp"

#include <cmath>
#include <cstring>

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "engine/core/jobs.hpp"
#include "game/art/icons.hpp"
#include "tests/art/art_packs.hpp"

namespace fh::game {
namespace {

using test::succeeded;
using testing::HasSubstr;

int triangles(MeshId mesh) {
    return static_cast<int>((*base_art().artwork)[mesh].indices.size() / 3);
}

int solid_pixels(const Picture& picture) {
    return static_cast<int>(
        std::ranges::count_if(picture.pixels, [](Colour pixel) { return pixel.a > 127; }));
}

TEST(Shapes, closed_shapes_face_outwards_even_when_mirrored) {
    const Finish finish{.region = {0, 0, 4, 4}};
    Random random;
    const std::array profile{glm::vec2(0.5F, 0), glm::vec2(1, 0.5F), glm::vec2(0, 1)};
    const std::array shapes{box({1, 1, 1}, finish, &finish), lathe(profile, 7, finish, &finish),
                            beam({-1, 0, 1}, {1, 1, -1}, {0.2F, 0.2F}, 5, finish, &finish),
                            blob({1, 1, 1}, 0.1F, true, finish, random),
                            roof({.size = {3, 1, 2}, .thickness = 0.1F, .hip = 1}, finish)};
    for (const Mesh& shape : shapes) {
        Mesh mesh;
        append(mesh, shape, {.turn_deg = 30, .scale = {-1, 1, 1}});
        const Bounds bounds = bounds_of(mesh);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const Vertex& first = mesh.vertices[mesh.indices[i]];
            const glm::vec3 face =
                glm::cross(mesh.vertices[mesh.indices[i + 1]].position - first.position,
                           mesh.vertices[mesh.indices[i + 2]].position - first.position);
            ASSERT_GT(glm::dot(face, first.position - (bounds.low + bounds.high) / 2.0F), 0)
                << &shape - shapes.data();
            ASSERT_GT(glm::dot(face, first.normal), 0) << &shape - shapes.data();
        }
    }
}

TEST(SpritePainter, box_covers_its_footprint_and_stands_on_its_anchor) {
    const Atlas atlas({16, 16}, 8);
    const Finish white{.region = atlas.white()};
    const PaintedSprite sprite =
        paint_sprite(box({4, 1, 2}, white, &white), atlas.picture(),
                     {.yaw_deg = 90, .pixels_per_m = 10, .ground_scale = 1, .outline = 0});
    EXPECT_EQ(sprite.picture.width, 20);
    EXPECT_EQ(sprite.picture.height, 50);
    EXPECT_EQ(sprite.anchor, glm::vec2(10, 30));
    EXPECT_GT(sprite.picture.at(10, 10).r, sprite.picture.at(10, 45).r) << "the top is the lighter";
}

TEST(GameArt, grounds_have_their_swatches_as_their_means) {
    for (const auto& [name, swatch] : {std::pair{"grass", rgb(0x62a940)},
                                       {"dirt", rgb(0x9a7048)},
                                       {"sand", rgb(0xe3cb8f)},
                                       {"rock", rgb(0x85848a)},
                                       {"snow", rgb(0xe6edf5)}}) {
        const Picture& texture =
            std::ranges::find(base_art().artwork->grounds, name, &GroundArt::name)->texture;
        const Colour mean = [&] {
            Picture opaque = texture;
            for (Colour& pixel : opaque.pixels) pixel.a = 255;
            return reduced(opaque, ground_texture_side).at(0, 0);
        }();
        EXPECT_LE(std::max({std::abs(mean.r - swatch.r), std::abs(mean.g - swatch.g),
                            std::abs(mean.b - swatch.b)}),
                  2)
            << name;
    }
}

TEST(GameArt, every_mesh_is_well_formed) {
    const Artwork& artwork = *base_art().artwork;
    for (const Mesh& mesh : artwork.meshes) {
        ASSERT_FALSE(mesh.indices.empty());
        ASSERT_LT(std::ranges::max(mesh.indices), mesh.vertices.size());
        ASSERT_TRUE(std::ranges::all_of(mesh.vertices, [&](const Vertex& vertex) {
            return std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z) &&
                   std::abs(glm::length(vertex.normal) - 1) < 0.01F &&
                   artwork.atlas.picture().contains(vertex.texel.x, vertex.texel.y);
        }));
    }
}

TEST(GameArt, simple_meshes_keep_to_the_budget_of_low_quality) {
    for (const PlantArt& plant : base_art().artwork->plants) {
        for (const Likeness& variant : plant.wild)
            EXPECT_LE(triangles(variant.simple), 80) << plant.name;
    }
    for (const auto& [name, building] : base_art().buildings) {
        for (const BuildingVariant& variant : building.variants)
            EXPECT_LE(triangles(variant.look.simple), 220) << name;
    }
}

TEST(GameArt, buildings_reach_into_the_ground_and_keep_near_their_footprints) {
    constexpr float overhang_m = 0.5F;
    const Rules rules = load_rules(Packs::base()).value();
    for (const BuildingKind& kind : rules.buildings) {
        for (const BuildingVariant& variant : base_art().of(kind).variants) {
            const auto [low, high] = bounds_of((*base_art().artwork)[variant.look.detailed]);
            EXPECT_LT(low.y, -0.2F) << kind.name;
            EXPECT_NEAR(std::max(-low.x, high.x), kind.width / 2.0, overhang_m) << kind.name;
            EXPECT_NEAR(std::max(-low.z, high.z), kind.depth / 2.0, overhang_m) << kind.name;
        }
    }
}

TEST(GameArt, is_the_same_on_one_thread) {
    const Artwork& together = *base_art().artwork;
    set_thread_limit(1);
    const auto alone = art_of(Packs::base()).value();
    set_thread_limit(0);
    const std::vector<Colour>& pixels = together.atlas.picture().pixels;
    EXPECT_EQ(std::memcmp(alone->artwork->atlas.picture().pixels.data(), pixels.data(),
                          pixels.size() * sizeof(Colour)),
              0);
}

TEST(GameArt, icons_differ_and_fill_their_squares) {
    std::vector<std::vector<Colour>> seen;
    for (const char* name :
         {"wood",  "stone",  "food", "house", "field",    "tent",   "select", "build",
          "fell",  "forage", "dig",  "erase", "demolish", "people", "sun",    "moon",
          "alert", "hunger", "rest", "dice",  "land",     "flat"}) {
        const Picture icon = paint_icon(base_art(), name, 32);
        EXPECT_GT(solid_pixels(icon), 32 * 32 / 7) << name;
        EXPECT_EQ(std::ranges::count(seen, icon.pixels), 0) << name;
        seen.push_back(icon.pixels);
    }
    const CursorPicture cursor = paint_cursor(base_art(), "fell", 32);
    EXPECT_GT(cursor.picture.at(cursor.hot_x, cursor.hot_y).a, 127);
}

TEST(GameArt, banner_shows_its_three_colours) {
    const Banner banner{rgb(0xff0000), rgb(0x00ff00), Division::Pale, Charge::Star, rgb(0x0000ff)};
    const Picture picture = paint_banner(base_art(), banner, {48, 64});
    EXPECT_GT(picture.at(8, 50).r, 200);
    EXPECT_GT(picture.at(40, 50).g, 200);
    EXPECT_GT(picture.at(24, 25).b, 200);
}

constexpr std::string_view well =
    "[well]\nlabel = 'Well'\ndescription = 'Water.'\nsize = [2, 2]\nwork_ticks = 9\n";

TEST(Packs, add_a_building_with_its_look) {
    const auto art = art_with(
        {{"buildings.toml", well},
         {"art/buildings.toml",
          "[buildings.well]\nvariants = [{ model = 'well' }]\n[models]\n"
          "well = [{ lathe = [[0.9, -0.3], [0.9, 0.8]], paint = 'masonry', ends = 'blue' }]"}});
    ASSERT_TRUE(succeeded(art));
    EXPECT_FLOAT_EQ((*art)->buildings.at("well").variants.at(0).height_m, 0.8F);
    EXPECT_GT(solid_pixels(paint_icon(**art, "well", 32)), 300);
}

TEST(Packs, mistakes_name_their_cause) {
    const auto mistake = [](std::string_view file, std::string_view text) {
        const auto art = art_with({{file, text}});
        return art ? "accepted" : art.error().message;
    };
    EXPECT_THAT(mistake("buildings.toml", well), HasSubstr("[buildings.well]"));
    EXPECT_THAT(mistake("art/nature.toml", "[models]\noak = [{ box = [1, 1, 1], paint = 'brak' }]"),
                testing::AllOf(HasSubstr("nature.toml"), HasSubstr("line 2"), HasSubstr("'bark'")));
    EXPECT_THAT(mistake("art/nature.toml", "[models]\ntrunk = [{ model = 'oak' }]"),
                HasSubstr("a part of itself"));
    EXPECT_THAT(mistake("art/nature.toml", "[models]\nwood = [{ model = 'oak', copies = 200 }]"),
                HasSubstr("limit"));
    EXPECT_THAT(mistake("art/nature.toml", "[plants]\noak = { wild = [] }"),
                HasSubstr("at least one"));
    EXPECT_THAT(mistake("art/nature.toml", "[grounds.grass]\nsize = [64, 64]"),
                HasSubstr("256x256"));
    EXPECT_THAT(mistake("art/paints.toml", "[drawings]\nleaf = '44 4'"), HasSubstr("one length"));
    EXPECT_THAT(mistake("art/paints.toml", "[drawings]\nleaf = '4?'"), HasSubstr("only"));
    EXPECT_THAT(mistake("art/people.toml", "[hairlines]\nshort = []"), HasSubstr("at least one"));
}

}  // namespace
}  // namespace fh::game
