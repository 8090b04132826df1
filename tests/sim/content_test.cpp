#include "game/sim/scenario.hpp"
#include "tests/sim/camp.hpp"
#include "tests/support/lands.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Content : public testing::Test {
protected:
    Result<Rules> rules_with(std::string_view file, std::string_view text) {
        const ScratchFolder pack;
        pack.write(file, text);
        Packs packs = Packs::base();
        packs.folders.push_back(pack.path());
        return load_rules(packs);
    }

    /// On the tests' own land, which is quicker than a continent.
    Result<Source> stage(const Path& file) {
        const Rules rules = load_rules(Packs::base()).value();
        FH_LET(scenario, read_scenario(file, rules));
        scenario.founding.site = Site{camp_tile, 270};
        return stage_scenario(scenario, coast_and_cliffs().geography, rules);
    }

    std::string mistake_in(const std::string& command) {
        const std::string start = "[land]\nseed = 1\nworld = 'island'\n[game]\ncommands = [\n";
        return stage(folder.write("s.toml", start + command + "\n]\n")).error().message;
    }

    ScratchFolder folder;
};

TEST_F(Content, a_pack_changes_one_value_and_keeps_the_rest) {
    const Rules rules = rules_with("buildings.toml", "[house]\nbeds = 9\n").value();
    const BuildingKind& house = rules.buildings[*rules.find_building("house")];
    EXPECT_EQ(house.beds, 9);
    EXPECT_EQ(house.cost[*rules.find_item("wood")], 36);
}

TEST_F(Content, a_pack_replaces_an_item_by_setting_it_to_0) {
    const Rules rules =
        rules_with("yields.toml", "[forms.tree]\ngives = { wood = 0, food = 2 }\n").value();
    EXPECT_EQ(rules.find_yield("oak")->load, (Load{*rules.find_item("food"), 2}));
}

TEST_F(Content, a_mistake_in_a_pack_names_the_file_the_line_and_the_right_word) {
    EXPECT_THAT(rules_with("buildings.toml", "[tent]\ncost = { wod = 2 }\n").error().message,
                AllOf(HasSubstr("buildings.toml"), HasSubstr("line 2"), HasSubstr("'wood'?")));
    EXPECT_THAT(rules_with("people.toml", "meal = 0\n").error().message,
                AllOf(HasSubstr("people.toml"), HasSubstr("from 1 to")));
    EXPECT_THAT(rules_with("items.toml", "[wood]\nlaod = 3\n").error().message,
                HasSubstr("'load'?"));
}

TEST_F(Content, the_start_scene_has_a_half_built_house_with_its_goods) {
    const Source source = std::move(stage(data_folder() / "scenarios/start.toml").value());
    const World& world = source.game->world();
    const Building& house = world.state.buildings[world.index.realms[player_realm].sites.at(0)];
    EXPECT_EQ(2 * house.work, world.kind_of(house).work_ticks);
    EXPECT_EQ(house.contents[*world.rules->find_item("wood")], 200);
    EXPECT_EQ(house.contents[*world.rules->find_item("food")], 300);
    EXPECT_EQ(house.contents[*world.rules->find_item("stone")], 100);
}

TEST_F(Content, the_village_scene_has_forty_people_at_work) {
    const Source source = std::move(stage(data_folder() / "scenarios/village.toml").value());
    const RealmTally& counted = source.game->world().index.realms[player_realm];
    EXPECT_EQ(counted.people, 40);
    EXPECT_EQ(counted.doing(Job::Idle), 0);
    EXPECT_TRUE(is_consistent(source.game->world()));
}

TEST_F(Content, a_mistake_in_a_scenario_is_named) {
    EXPECT_THAT(mistake_in("{ place = 'huose', at = [9, 9] }"),
                AllOf(HasSubstr("s.toml"), HasSubstr("line 6"), HasSubstr("'house'?")));
    EXPECT_THAT(mistake_in("{ plase = 'house', at = [9, 9] }"), HasSubstr("'place'?"));
    EXPECT_THAT(mistake_in("{ place = 'house', at = [0, 250] }"),
                HasSubstr("command 1 is refused: Needs dry land"));
}

}  // namespace
}  // namespace fh::test
