#include <bitset>
#include <set>

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "engine/art/paint.hpp"
#include "engine/scene/posing.hpp"
#include "game/art/creatures/builder.hpp"
#include "tests/art/art_packs.hpp"
#include "tests/support/gltf.hpp"

namespace fh::game {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const FigureModel& model_of(std::string_view name, const GameArt& art = base_art()) {
    const auto found = std::ranges::find(
        art.creatures, name, [](const CreatureArt& creature) { return creature.kind.name; });
    return art.artwork->figures.at(found == art.creatures.end() ? -1 : std::size_t(found->model));
}

FigurePose pose_of(const FigureModel& model, std::string_view clip, float phase) {
    const int index = model.find_clip(clip).value();
    return {{index, phase * model.clips[index].seconds}};
}

/// The lowest vertex of each foot: of each quarter of the animal, or of each side of a biped.
std::vector<std::uint32_t> feet_of(const FigureModel& model, bool has_four) {
    std::map<std::pair<bool, bool>, std::uint32_t> feet;
    for (const std::uint32_t index : model.levels[0].surface) {
        const glm::vec3 at = model.vertices[index].position;
        if (std::abs(at.y) < 0.002F) feet.emplace(std::pair{at.x > 0, has_four && at.z > 0}, index);
    }
    std::vector<std::uint32_t> found;
    found.reserve(feet.size());
    for (const auto& [quarter, index] : feet) found.push_back(index);
    return found;
}

TEST(Creatures, are_many_and_each_has_a_home_and_a_role) {
    const std::vector<CreatureArt>& creatures = base_art().creatures;
    EXPECT_GE(creatures.size(), 150U);
    std::set<BodyPlan> plans;
    std::set<Role> roles;
    for (const CreatureArt& creature : creatures) {
        EXPECT_FALSE(creature.kind.biomes.empty()) << creature.kind.name;
        plans.insert(creature.plan);
        roles.insert(creature.kind.role);
    }
    EXPECT_EQ(plans.size(), plan_names.size());
    EXPECT_EQ(roles.size(), role_names.size());
}

TEST(Creatures, have_at_least_forty_outlines_whatever_their_size_and_colour) {
    constexpr int side = 48;
    using Shape = std::bitset<std::size_t{side} * side>;
    std::vector<Shape> distinct;
    for (const CreatureArt& creature : base_art().creatures) {
        const Artwork& artwork = *base_art().artwork;
        const Picture picture =
            paint_to_fit(posed_mesh(artwork[creature.model], {}), artwork.atlas.picture(),
                         {.yaw_deg = 75, .ground_scale = 0.2F, .outline = 0}, side);
        Shape shape;
        for (std::size_t i = 0; i < shape.size(); ++i) shape[i] = picture.pixels[i].a > 127;
        // Alike if what they share is over seven tenths of what either covers.
        if (std::ranges::none_of(distinct, [&](const Shape& other) {
                return (shape & other).count() * 10 > (shape | other).count() * 7;
            }))
            distinct.push_back(shape);
    }
    EXPECT_GE(distinct.size(), 40U);
}

TEST(Creatures, four_legs_step_in_turn_and_a_planted_foot_stays_put) {
    constexpr int frames = 8;
    for (const char* name : {"goat", "horse", "wolf", "cat", "elephant"}) {
        const FigureModel& model = model_of(name);
        const float step_m = model.clips[model.find_clip("walk").value()].stride_m / frames;
        const std::vector<std::uint32_t> feet = feet_of(model, true);
        ASSERT_EQ(feet.size(), 4U) << name;
        std::set<unsigned> rhythms;
        for (const std::uint32_t foot : feet) {
            const auto ahead_m = [&](int frame) {
                return vertex_at(model, foot,
                                 rows_of(model, pose_of(model, "walk",
                                                        static_cast<float>(frame) / frames)))
                    .position.z;
            };
            std::bitset<frames> planted;
            for (int frame = 0; frame < frames; ++frame)
                planted[frame] =
                    std::abs(ahead_m(frame + 1) - ahead_m(frame) + step_m) < 0.25F * step_m;
            EXPECT_GE(planted.count(), 5U) << name;
            EXPECT_LT(planted.count(), 8U) << name;
            rhythms.insert(planted.to_ulong());
        }
        EXPECT_EQ(rhythms.size(), 4U) << name;
    }
}

TEST(Creatures, a_golem_stands_even_asleep_and_lies_only_when_felled) {
    const FigureModel& golem = model_of("stone_golem");
    const auto height_m = [](const FigureModel& model, std::string_view clip) {
        return bounds_of(posed_mesh(model, pose_of(model, clip, 1))).high.y;
    };
    EXPECT_EQ(feet_of(golem, false).size(), 2U);
    EXPECT_NEAR(height_m(golem, "idle"), 2.4, 0.3);
    EXPECT_NEAR(height_m(golem, "sleep"), 2.4, 0.3);
    EXPECT_LT(height_m(golem, "fall"), 1.5);
    EXPECT_TRUE(golem.find_clip("hammer"));
    EXPECT_LT(height_m(model_of("goat"), "sleep"), 0.7 * height_m(model_of("goat"), "idle"));
}

TEST(Creatures, a_grazer_gets_its_mouth_to_the_ground) {
    for (const char* name : {"goat", "cow", "horse", "hen"}) {
        const FigureModel& model = model_of(name);
        const Socket& mouth = model.sockets[model.find_socket("mouth").value()];
        EXPECT_LT(socket_at(mouth, rows_of(model, pose_of(model, "eat", 0))).at.y,
                  0.2 * mouth.rows[0].at.y)
            << name;
    }
}

TEST(Creatures, a_coat_has_a_pale_belly_dark_hooves_and_its_markings) {
    const auto coat_of = [](Pattern pattern) {
        Picture coat;
        const Traits traits{
            .coat = {.colour = rgb(0xa06030), .pattern = pattern, .marks = rgb(0x2020e0)}};
        FigureModel model = build_creature(traits, 1, {.colour = ink},
                                           {0, 0, coat_size.width, coat_size.height}, coat);
        return std::pair{std::move(model), std::move(coat)};
    };
    const auto [model, coat] = coat_of(Pattern::Plain);
    EXPECT_EQ(coat.width, 128);
    std::set<int> soles;
    std::set<int> belly;
    std::set<int> back;
    for (const std::uint32_t index : model.levels[0].surface) {
        const Vertex& vertex = model.vertices[index];
        const int green =
            coat.at(static_cast<int>(vertex.texel.x), static_cast<int>(vertex.texel.y)).g;
        if (vertex.position.y < 0.01F) soles.insert(green);
        if (std::abs(vertex.position.z) < 0.49F || std::abs(vertex.position.z) > 0.501F) continue;
        if (std::abs(vertex.normal.y) > 0.9F) (vertex.normal.y < 0 ? belly : back).insert(green);
    }
    ASSERT_FALSE(soles.empty() || belly.empty() || back.empty());
    EXPECT_LT(*soles.rbegin(), *back.begin() - 15);
    EXPECT_GT(*belly.begin(), *back.rbegin() + 30);

    for (const Pattern pattern :
         {Pattern::Plain, Pattern::Patches, Pattern::Stripes, Pattern::Spots}) {
        const auto marked = std::ranges::count_if(coat_of(pattern).second.pixels, [](Colour texel) {
            return texel.b > 150 && texel.r < 80;
        });
        EXPECT_EQ(marked > 200, pattern != Pattern::Plain) << marked;
    }
}

TEST(Creatures, any_mixture_of_traits_gives_a_sound_model) {
    Random random{5};
    const auto any = [&]<class Word>(Word& word, const auto& names) {
        word = Word(random.between(0, static_cast<int>(names.size()) - 1));
    };
    for (int round = 0; round < 300; ++round) {
        Traits traits{.coat = {.colour = rgb(0x808080)}};
        any(traits.plan, plan_names);
        any(traits.horns, horn_names);
        any(traits.ears, ear_names);
        any(traits.tail, tail_names);
        any(traits.wings, wing_names);
        any(traits.mouth, mouth_names);
        any(traits.gait, gait_names);
        any(traits.coat.pattern, pattern_names);
        traits.features = random.next();
        traits.upright_deg = random.uniform(-20, 80);
        traits.leg_pairs = random.between(2, 8);
        for (float* share :
             {&traits.girth, &traits.depth, &traits.legs, &traits.neck, &traits.head, &traits.snout,
              &traits.horn_size, &traits.tail_size, &traits.wing_size})
            *share = std::array{0.1F, 1.0F, 8.0F}[random.between(0, 2)];
        Picture coat;
        const FigureModel model =
            build_creature(traits, round, {.region = {0, 0, 4, 4}, .colour = ink},
                           {0, 0, coat_size.width, coat_size.height}, coat);
        ASSERT_LT(glm::length(model.motion.high() - model.motion.low), 1000) << round;
        for (const Vertex& vertex : model.vertices)
            ASSERT_TRUE(
                std::isfinite(glm::length(vertex.position)) &&
                coat.contains(static_cast<int>(vertex.texel.x), static_cast<int>(vertex.texel.y)))
                << round;
    }
}

TEST(Creatures, a_pack_adds_one_in_a_few_lines) {
    const auto art =
        art_with({{"creatures.toml",
                   "[winged_goat]\nlike = 'goat'\nwings = 'feathered'\nrole = 'monster'"}});
    ASSERT_TRUE(test::succeeded(art));
    const CreatureKind& kind = (*art)->creatures.back().kind;
    EXPECT_EQ(kind.label, "Winged goat");
    EXPECT_EQ(kind.role, Role::Monster);
    EXPECT_EQ(kind.biomes, base_art().creatures.front().kind.biomes);
    EXPECT_GT(bounds_of(posed_mesh(model_of("winged_goat", **art), {})).high.x,
              2 * bounds_of(posed_mesh(model_of("goat"), {})).high.x);
}

TEST(Creatures, a_model_replaces_a_kind_and_those_like_it_that_are_not_restyled) {
    test::Gltf gltf;
    gltf.ring(24, 8, 2);
    const std::string ring = gltf.glb();
    const auto art =
        art_with({{"ring.glb", ring},
                  {"creatures.toml",
                   "[fox]\nmodel = { file = 'ring.glb', height = 9 }\n[vixen]\nlike = 'fox'"}});
    ASSERT_TRUE(test::succeeded(art));
    const auto height_m = [&](std::string_view name) {
        return bounds_of(posed_mesh(model_of(name, **art), {})).high.y;
    };
    EXPECT_NEAR(height_m("fox"), 9, 0.01);
    EXPECT_NEAR(height_m("vixen"), 9, 0.01);
    EXPECT_LT(height_m("snow_fox"), 1);
    EXPECT_TRUE(model_of("fox", **art).find_clip("walk"));
}

TEST(Creatures, mistakes_name_their_cause) {
    const auto mistake = [](std::string_view text) {
        const auto art = art_with({{"creatures.toml", text}});
        return art ? "accepted" : art.error().message;
    };
    EXPECT_THAT(mistake("[goat]\n\nhorns = 'swpet'"),
                AllOf(HasSubstr("line 3"), HasSubstr("'swept'")));
    EXPECT_THAT(mistake("[goat]\nbiomes = ['tiaga']"), HasSubstr("'taiga'"));
    EXPECT_THAT(mistake("[kid]\nlike = 'dragon'"), HasSubstr("did you mean 'red_dragon'"));
    EXPECT_THAT(mistake("[goat]\nbiomes = []"), HasSubstr("'biomes'"));
    EXPECT_THAT(mistake("[goat]\nlike = 'ibex'"), HasSubstr("like itself"));
    EXPECT_THAT(mistake("[kid]\nlike = 'goat'\nsize = 400"), HasSubstr("size"));
    EXPECT_THAT(mistake("[kid]\nlike = 'goat'\nhead_size = 2"), HasSubstr("head_size"));
}

}  // namespace
}  // namespace fh::game
