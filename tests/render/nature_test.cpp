#include <gmock/gmock.h>

#include "engine/render/nature/scatter.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

class Nature : public Stage {
protected:
    void SetUp() override {
        scene.hidden = {};
        scene.weather.cloud = 0;
    }

    void change_artwork(FunctionRef<void(Artwork&)> change) {
        auto artwork = std::make_shared<Artwork>(*scene.artwork);
        change(*artwork);
        scene.artwork = std::move(artwork);
    }

    /// On a plain where nothing grows.
    void raise_landmark(const std::string& name) {
        TerrainRules rules = scene.land->rules();
        for (Biome& biome : rules.biomes) biome.open.plants = biome.woods.plants = {};
        Field field = scene.land->field();
        field.features = {{.kind = FeatureKind::Landmark, .name = name, .tile = {1000, 1000}}};
        scene.land = std::make_shared<Land>(Land{Geography::make(std::move(field), rules)});
    }

    /// Pixels that are leaves in one of the two winds and not in the other.
    int swayed_between(glm::vec2 wind, glm::vec2 other_wind) {
        scene.weather.wind = wind;
        const Picture before = photograph();
        scene.weather.wind = other_wind;
        const Picture after = photograph();
        const auto is_leaf = [](Colour pixel) {
            return pixel.r > pixel.g + 60 && pixel.b > pixel.g + 60;
        };
        int count = 0;
        for (std::size_t index = 0; index < after.pixels.size(); ++index)
            count += is_leaf(before.pixels[index]) != is_leaf(after.pixels[index]) ? 1 : 0;
        return count;
    }
};

TEST_F(Nature, plants_sway_with_the_wind_by_their_stiffness) {
    scene.land = std::make_shared<Land>(coast_and_cliffs(255));
    const auto swayed_at = [&](float stiffness) {
        change_artwork([&](Artwork& artwork) {
            for (PlantArt& plant : artwork.plants) plant.stiffness = stiffness;
        });
        return swayed_between({}, {20, 0});
    };
    EXPECT_EQ(swayed_at(1), 0);
    const int stiff = swayed_at(0.8F);
    EXPECT_GT(stiff, 0);
    EXPECT_GT(swayed_at(0), 2 * stiff);
}

TEST_F(Nature, a_small_change_of_wind_is_a_small_move_however_late_it_comes) {
    scene.land = std::make_shared<Land>(coast_and_cliffs(255));
    scene.seconds = 5000;
    const int gale = swayed_between({5, 0}, {-20, 0});
    EXPECT_LT(swayed_between({5, 0}, {5.2F, 0}), gale / 10);
}

TEST_F(Nature, plants_are_seen_at_night) {
    scene.land = std::make_shared<Land>(coast_and_cliffs(255));
    scene.hour = 0;
    const Picture wooded = photograph();
    scene.hidden.add(Layer::Nature);
    const Picture bare = photograph();
    int differing = 0;
    for (std::size_t index = 0; index < bare.pixels.size(); ++index)
        differing += apart(wooded.pixels[index], bare.pixels[index]) > 10 ? 1 : 0;
    EXPECT_GT(differing, size.width * size.height / 10);
}

TEST_F(Nature, a_biomes_canopy_has_the_colour_of_its_own_trees) {
    TerrainRules rules = scene.land->rules();
    const PlantKindId oak = rules.find_plant("oak").value();
    const PlantKindId pine = rules.find_plant("pine").value();
    rules.biomes.at(0).woods.plants = {{oak, 300}};
    rules.biomes.at(1).woods.plants = {{pine, 300}};
    change_artwork([&](Artwork& artwork) { artwork.plants.at(oak).wild.at(0).card = brick_card; });
    const auto looks = render::LandLooks::match(rules, *scene.artwork).value();
    const auto canopy_of = [&](BiomeId biome) {
        const Colour plain = looks->canopy().swatch;
        const glm::u8vec3 tinted = looks->canopy_tint(biome) * glm::vec3(plain.r, plain.g, plain.b);
        return Colour{tinted.r, tinted.g, tinted.b, 255};
    };
    // It is a little cooler than they are, for the shade between them.
    EXPECT_LE(apart(canopy_of(0), brick), 32);
    EXPECT_LE(apart(canopy_of(1), leaves), 32);
    EXPECT_GT(apart(canopy_of(0), canopy_of(1)), 64);
}

TEST_F(Nature, a_frame_sows_within_its_budget_and_later_ones_catch_up) {
    const Land land = coast_and_cliffs(255);
    const auto looks = render::LandLooks::match(land.rules(), *scene.artwork).value();
    const render::Viewpoint view(scene.camera, size);
    const auto blocks_seen = [&](render::Scatter& scatter, render::Sowing sowing) {
        int blocks = 0;
        scatter.visit(land, *looks, view, 340, 0, sowing, [&](const auto&) { ++blocks; });
        return blocks;
    };
    render::Scatter settled(0, 4);
    const int all = blocks_seen(settled, {.settles = true});
    ASSERT_GT(all, 12);
    render::Scatter scatter(0, 4);
    for (int frame = 1; frame <= all; ++frame)
        EXPECT_EQ(blocks_seen(scatter, {.in_sight = 3}), std::min(3 * frame, all));

    scatter.outdate(land.bounds());
    EXPECT_EQ(blocks_seen(scatter, {}), all) << "an edit must not make plants blink";
}

TEST_F(Nature, a_landmark_is_a_mesh_near_and_a_card_from_afar_and_overhead) {
    change_artwork([&](Artwork& artwork) {
        artwork.landmarks.push_back({"tower", {wall, wall, leaf_card, 4, 2}, 5});
    });
    raise_landmark("tower");
    const auto is_card = [&] {
        const Colour seen = colour_at(photograph(), spot + glm::dvec3(0, 5, -3));
        EXPECT_GT(seen.r, seen.g + 25) << "it is there at all";
        return seen.b > seen.g + 25;
    };
    scene.camera = {spot + glm::dvec3(0, 10, 80)};
    EXPECT_FALSE(is_card());
    scene.camera = {.position = spot + glm::dvec3(0, 60, 3000), .fov_deg = 20};
    EXPECT_TRUE(is_card());
    scene.camera = {.position = spot + glm::dvec3(0, 50, 0), .projection = Projection::Overhead};
    EXPECT_TRUE(is_card());
}

TEST_F(Nature, a_landmark_with_no_model_is_an_error) {
    raise_landmark("folly");
    open(Quality::Low);
    const Result<Picture> picture = display->photograph(*this);
    ASSERT_FALSE(picture);
    EXPECT_THAT(picture.error().message, testing::HasSubstr("'folly'"));
}

}  // namespace
}  // namespace fh::test
