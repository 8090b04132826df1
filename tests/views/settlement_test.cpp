#include "game/views/settlement.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "game/views/demeanour.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/lands.hpp"

namespace fh::game {
namespace {

constexpr int ground_m = 20;
constexpr Tile camp{500, 500};
/// The renderer keeps figures within this on `low`, which its own tests show.
constexpr std::size_t figure_triangles = 3800;

/// An empty camp on a plain, seen from the south and above.
class Settlement : public testing::Test {
protected:
    void SetUp() override {
        snapshot.rules = std::make_shared<const Rules>(load_rules(Packs::base()).value());
        snapshot.land =
            std::make_shared<const Land>(test::shaped_land(64, [](int, int) { return ground_m; }));
        snapshot.realms.emplace_back();
        static const auto made =
            make_game_art(Packs::base(), *snapshot.rules, snapshot.land->rules()).value();
        art = made.get();
        stand_back(20);
    }

    void stand_back(double metres) {
        scene.camera = {.position = {camp.x, ground_m + metres, camp.z + metres}, .pitch_deg = -45};
    }

    BuildingView& build(std::string_view name, Tile origin = camp) {
        const BuildingKindId kind = snapshot.rules->find_building(name).value();
        return snapshot.buildings.emplace_back(BuildingView{
            .id = {static_cast<std::uint32_t>(snapshot.buildings.size()), 1},
            .kind = kind,
            .footprint = footprint_of(snapshot.rules->buildings[kind], origin, Rotation::South),
            .doorstep = origin,
            .floor = ground_m * metre,
            .finished = true});
    }

    VillagerView& arrive(Tile tile = camp) {
        const Stance stance{tile.x + 0.5, tile.z + 0.5};
        const auto count = static_cast<std::uint32_t>(snapshot.villagers.size());
        return snapshot.villagers.emplace_back(
            VillagerView{.id = {count, 1}, .looks = count, .now = stance, .next = stance});
    }

    [[nodiscard]] bool holds(SpriteId picture) const {
        return std::ranges::any_of(scene.figures.at(0).attached, [&](const Attachment& held) {
            return held.socket >= 0 && !held.piece && held.picture == picture;
        });
    }

    /// Nine houses, one of everything else, and forty people doing all that people do.
    void grow_village() {
        for (int i = 0; i < 9; ++i) {
            BuildingView& house = build("house", camp + Tile{i % 3 * 9 - 24, i / 3 * 9 - 14});
            house.residents = 4;
            house.finished = i > 0;
        }
        int place = 0;
        for (const char* name : {"campfire", "tent", "shelter", "stockpile", "cart", "field"}) {
            BuildingView& other = build(name, camp + Tile{4 + place % 2 * 7, place / 2 * 7 - 14});
            other.contents = snapshot.kind_of(other).capacity;
            other.crop = CropStage::Ripe;
            other.lit = true;
            ++place;
        }
        for (int i = 0; i < 40; ++i) {
            VillagerView& villager = arrive(camp + Tile{i % 8 * 4 - 16, i / 8 * 4 - 10});
            villager.activity = Activity(i % (static_cast<int>(Activity::Sleeping) + 1));
            villager.tool = Tool(i % (static_cast<int>(Tool::Sickle) + 1));
            villager.load = {static_cast<ItemId>(i % 3), i % 5};
        }
        snapshot.piles.push_back({.tile = camp, .load = {0, 7}});
    }

    void draw() {
        scene.clear_lists();
        add_settlement(scene, *art, snapshot, view);
    }
    [[nodiscard]] auto props_of(MeshId mesh) const {
        return std::ranges::count(scene.props, mesh, &Prop::mesh);
    }
    [[nodiscard]] std::size_t triangles() const {
        std::size_t count = 2 * scene.cards.size();
        if (!scene.figures.empty()) count += figure_triangles;
        for (const Prop& prop : scene.props) count += (*art->artwork)[prop.mesh].indices.size() / 3;
        return count;
    }

    const GameArt* art = nullptr;
    Snapshot snapshot;
    Scene scene;
    SettlementView view{.scene_size = {1280, 720}};
};

TEST_F(Settlement, site_rises_from_the_soil_and_turns_solid) {
    BuildingView& house = build("house");
    house.finished = false;
    draw();
    const Prop begun = scene.props.at(0);
    house.progress = 0.5F;
    draw();
    const Prop half = scene.props.at(0);
    house.finished = true;
    draw();
    const Prop done = scene.props.at(0);

    EXPECT_LT(begun.position.y, half.position.y);
    EXPECT_LT(half.position.y, done.position.y);
    EXPECT_EQ(done.position, glm::dvec3(camp.x + 3, ground_m, camp.z + 2.5));
    EXPECT_LT(half.opacity, 1);
    EXPECT_EQ(done.opacity, 1);
}

TEST_F(Settlement, site_rises_from_overhead_too) {
    scene.camera = {.position = {camp.x, 400, camp.z},
                    .pitch_deg = -90,
                    .projection = Projection::Overhead,
                    .span_m = 40};
    BuildingView& house = build("house");
    house.finished = false;
    int lower = 0;
    for (const float progress : {0.0F, 0.2F, 0.4F, 0.9F}) {
        house.progress = progress;
        draw();
        const int height = (*art->artwork)[scene.cards.at(0).sprite].region.height;
        EXPECT_GT(height, std::exchange(lower, height)) << progress;
    }
}

TEST_F(Settlement, only_what_is_selected_is_outlined) {
    build("tent", camp + Tile{-8, 0});
    view.selected_building = build("tent", camp + Tile{8, 0}).id;
    draw();
    EXPECT_GT(std::ranges::count(scene.props, true, &Prop::outlined), 0);
    for (const Prop& prop : scene.props) EXPECT_EQ(prop.outlined, prop.position.x > camp.x);
}

TEST_F(Settlement, ghost_is_translucent_and_red_where_refused) {
    const BuildingKindId house = snapshot.rules->find_building("house").value();
    add_ghost(scene, *art, snapshot, view, house, camp, Rotation::South, true);
    add_ghost(scene, *art, snapshot, view, house, camp, Rotation::South, false);
    EXPECT_LT(scene.props.front().opacity, 1);
    EXPECT_NEAR(scene.props.front().position.y, ground_m, 0.5);
    EXPECT_GT(scene.props.front().wash.g, scene.props.front().wash.r);
    EXPECT_GT(scene.props.back().wash.r, scene.props.back().wash.g);
}

TEST_F(Settlement, home_smokes_when_lived_in_and_glows_after_dark) {
    BuildingView& house = build("house");
    const BuildingVariant& variant = art->buildings.at("house").variants[0];
    draw();
    EXPECT_TRUE(scene.cards.empty());
    EXPECT_TRUE(scene.lights.empty());
    EXPECT_EQ(props_of(variant.look.detailed), 1);

    house.residents = 2;
    scene.hour = 22;
    draw();
    EXPECT_FALSE(scene.cards.empty());
    EXPECT_FALSE(scene.lights.empty());
    EXPECT_EQ(props_of(variant.lit.detailed), 1);
}

TEST_F(Settlement, stockpile_shows_what_it_holds) {
    BuildingView& stockpile = build("stockpile");
    const ItemId wood = snapshot.rules->find_item("wood").value();
    const MeshId full_heap = art->items.at("wood").heaps.back().detailed;
    stockpile.contents[wood] = 40;
    draw();
    EXPECT_EQ(props_of(full_heap), 1);
    stockpile.contents[wood] = 120;
    draw();
    EXPECT_EQ(props_of(full_heap), 3);
}

TEST_F(Settlement, people_show_their_load_or_else_their_tool) {
    VillagerView& villager = arrive();
    villager.activity = Activity::Walking;
    villager.tool = Tool::Axe;
    const SpriteId axe = trade_of(art->people, Tool::Axe)->slung;
    draw();
    EXPECT_TRUE(holds(axe));
    villager.load = {snapshot.rules->find_item("wood").value(), 4};
    draw();
    EXPECT_FALSE(holds(axe));
    EXPECT_TRUE(holds(art->items.at("wood").carried));
    villager.indoors = true;
    draw();
    EXPECT_EQ(triangles(), 0U);
}

TEST_F(Settlement, people_wear_their_realms_colour_and_keep_their_trades_hat) {
    Demeanours demeanours;
    view.demeanours = &demeanours;
    snapshot.realms[0].banner.first = tinctures[3];
    VillagerView& villager = arrive();
    const auto wears_hat_of = [&](Tool tool) {
        draw();
        return std::ranges::count(scene.figures.at(0).attached, trade_of(art->people, tool)->hat,
                                  &Attachment::piece) == 1;
    };
    EXPECT_FALSE(wears_hat_of(Tool::Pick));
    villager.tool = Tool::Pick;
    EXPECT_TRUE(wears_hat_of(Tool::Pick));
    villager.tool = Tool::None;
    EXPECT_TRUE(wears_hat_of(Tool::Pick));
    ++villager.id.generation;
    EXPECT_FALSE(wears_hat_of(Tool::Pick)) << "a newcomer in the same slot";
    EXPECT_EQ(scene.figures.at(0).dyes[static_cast<int>(Dye::Realm) - 1], tinctures[3]);
}

TEST_F(Settlement, a_change_of_work_fades_from_one_clip_to_the_next) {
    Demeanours demeanours;
    view.demeanours = &demeanours;
    VillagerView& villager = arrive();
    draw();
    villager.activity = Activity::Chopping;
    std::vector<float> shares;
    for (int tick = 0; tick < 7; ++tick) {
        ++snapshot.tick;
        draw();
        const FigurePose& pose = scene.figures.at(0).pose;
        EXPECT_EQ(Clip(pose.now.clip), Clip::Chop);
        EXPECT_EQ(Clip(pose.before.clip), Clip::Idle);
        shares.push_back(pose.before_share);
    }
    EXPECT_EQ(shares.front(), 1);
    EXPECT_NEAR(shares[2], 0.5, 0.2);
    EXPECT_EQ(shares.back(), 0);
}

TEST_F(Settlement, a_face_shows_the_gravest_need) {
    VillagerView& villager = arrive();
    const auto face = [&] {
        draw();
        return Feeling(scene.figures.at(0).cell);
    };
    EXPECT_EQ(face(), Feeling::Calm);
    villager.rested = 0.1F;
    EXPECT_EQ(face(), Feeling::Tired);
    villager.fed = 0;
    EXPECT_EQ(face(), Feeling::Hungry);
    villager.health = 0.3F;
    EXPECT_EQ(face(), Feeling::Hurt);
    villager.activity = Activity::Sleeping;
    EXPECT_EQ(face(), Feeling::Asleep);
}

TEST_F(Settlement, a_stride_is_as_long_as_the_walker_is_large) {
    VillagerView& villager = arrive();
    villager.activity = Activity::Walking;
    for (villager.looks = 0; villager.looks < 8; ++villager.looks) {
        villager.now.walked_m = villager.next.walked_m = 3;
        draw();
        const Figure& figure = scene.figures.at(0);
        const BakedClip& clip = people_clips()[figure.pose.now.clip];
        EXPECT_NEAR(
            figure.pose.now.seconds / clip.seconds * clip.stride_m * figure.scale * figure.girth, 3,
            1e-4);
    }
}

TEST_F(Settlement, village_keeps_to_the_budget_of_low_quality_from_any_distance) {
    grow_village();
    view = {.scene_size = {640, 360}, .detailed = false};
    for (const double metres : {4, 8, 12, 16, 20, 30, 60}) {
        stand_back(metres);
        draw();
        EXPECT_GT(triangles(), 0U) << metres;
        EXPECT_LE(triangles(), 9000U) << metres;
    }
}

TEST_F(Settlement, flat_view_has_no_props) {
    grow_village();
    scene.camera = {.position = {camp.x, 100, camp.z}, .projection = Projection::Overhead};
    draw();
    EXPECT_TRUE(scene.props.empty());
    EXPECT_GT(scene.cards.size(), snapshot.buildings.size());
    EXPECT_EQ(scene.figures.size(), snapshot.villagers.size());
}

TEST_F(Settlement, what_is_hidden_or_behind_the_camera_is_left_out) {
    grow_village();
    stand_back(60);
    scene.camera.yaw_deg = 180;
    scene.camera.pitch_deg = 0;
    draw();
    EXPECT_EQ(triangles(), 0U);
    stand_back(60);
    scene.hidden.add(Layer::Buildings);
    scene.hidden.add(Layer::People);
    draw();
    EXPECT_EQ(triangles(), 0U);
}

TEST_F(Settlement, frames_after_the_first_allocate_nothing) {
    grow_village();
    for (const Projection projection : {Projection::Perspective, Projection::Overhead}) {
        scene.camera.projection = projection;
        scene.hour = 22;
        draw();
        scene.seconds += 0.3;
        EXPECT_EQ(test::allocations_in([&] { draw(); }), 0U);
    }
}

}  // namespace
}  // namespace fh::game
