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

    /// Moves the camera at once. Of all the change in the frames that follow, gives the greatest
    /// share that comes in one of them, which is 1 if there is none.
    double greatest_step_after(glm::dvec3 move) {
        for (const Layer layer : {Layer::Sky, Layer::Shadows}) scene.hidden.add(layer);
        scene.camera.position += move;
        const Picture settled = photograph();  // The terrain then has its pages for both places.
        scene.camera.position -= move;
        static_cast<void>(photograph());
        scene.camera.position += move;
        const auto next = [&] {
            Picture picture;
            EXPECT_TRUE(display->show(*this, 0, {.capture = &picture}));
            return picture;
        };
        const auto between = [](const Picture& before, const Picture& after) {
            int sum = 0;
            for (std::size_t index = 0; index < after.pixels.size(); ++index)
                sum += apart(before.pixels[index], after.pixels[index]);
            return sum;
        };
        Picture last = next();
        const int whole = between(last, settled);
        int greatest = 0;
        for (int frame = 0; frame < 24; ++frame) {
            Picture now = next();
            greatest = std::max(greatest, between(last, now));
            last = std::move(now);
        }
        EXPECT_LT(between(last, settled), whole / 10) << "it must end as a still picture shows it";
        return whole < 5000 ? 1 : static_cast<double>(greatest) / whole;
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
    EXPECT_LE(apart(canopy_of(0), brick), 20);
    EXPECT_LE(apart(canopy_of(1), leaves), 20);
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

TEST_F(Nature, a_landmark_turns_from_card_to_mesh_over_many_frames) {
    change_artwork([&](Artwork& artwork) {
        artwork.landmarks.push_back({"tower", {wall, wall, leaf_card, 4, 2}, 5});
    });
    raise_landmark("tower");
    scene.camera = {spot + glm::dvec3(0, 10, 204)};
    EXPECT_LT(greatest_step_after({0, 0, -6}), 0.3);
}

TEST_F(Nature, plants_turn_from_cards_to_meshes_over_many_frames) {
    scene.land = std::make_shared<Land>(coast_and_cliffs(255));
    scene.camera = {.position = spot + glm::dvec3(0, 30, 0), .pitch_deg = -50, .fov_deg = 12};
    EXPECT_LT(greatest_step_after({0, -5, -4}), 0.3);
}

TEST_F(Nature, what_is_fading_shows_through_something_nearer_that_has_nearly_faded) {
    scene.hidden.add(Layer::Nature);
    scene.camera = {spot + glm::dvec3(0, 2, 12)};
    const glm::dvec3 on_wall = spot + glm::dvec3(1, 2, 0);
    const glm::dvec3 by_wall = spot + glm::dvec3(-3.5, 0, 0);
    const glm::dvec3 on_card = by_wall + glm::dvec3(0, 1, 0);
    scene.props = {{.mesh = wall, .position = spot, .opacity = 0.9F}};
    scene.cards = {{.sprite = leaf_card, .position = by_wall, .tint = no_tint.with_alpha(230)}};
    const Picture alone = photograph();
    scene.props.push_back(
        {.mesh = wall, .position = spot + glm::dvec3(0, 0, 8), .scale = 3, .opacity = 0.02F});
    const Picture veiled = photograph();
    for (const glm::dvec3 place : {on_wall, on_card})
        EXPECT_LE(apart(colour_at(veiled, place), colour_at(alone, place)), 8) << place.x;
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
