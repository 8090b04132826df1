#include "tests/cli/checking.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Steps = Checking;

TEST_F(Steps, input_reaches_the_game_and_time_passes_by_the_frames) {
    const Ending ending = check(R"(steps = [
        { run = 1 }, { expect = "tick", is = 20 },
        { note = "" }, { skip_ticks = 130 }, { expect_change = "tick", is = 130 },
        { type = "Ærø 😀" }, { expect = "typed", is = "Ærø 😀" }, { expect_change = "typed", is = 1 },
        { key = "shift+g" }, { wait_for = "fed", says = "Ærø" }, { expect = "Growth", is = 9 },
        { until = "tick", at_least = 160 }, { expect = "tick", is = 160 },
        { capture = "sheep" }, { pixels = "#9a7048", is = 25 },
    ])");
    EXPECT_EQ(ending.code, 0) << ending.out << ending.err;
}

TEST_F(Steps, a_failed_expectation_names_its_line_and_the_run_goes_on) {
    EXPECT_EQ(check(R"(steps = [
        { expect = "growth", at_least = 2, at_most = 3 },
        { expect = "typed", contains = "a" },
        { capture = "after" },
        { pixels = "#ff00ff", at_least = 1 },
    ])")
                  .code,
              1);
    EXPECT_THAT(
        gates("failed"),
        ElementsAre(
            "step 1: test.toml, line 2: growth is 1, but should be at least 2 and at most 3",
            HasSubstr("line 3: typed is \"\", but"), HasSubstr("line 5")));
}

TEST_F(Steps, one_that_never_completes_times_out_with_the_last_frame_and_the_events) {
    EXPECT_EQ(check(R"(steps = [
        { key = "G" }, { wait_for = "fed" },
        { wait_for = "fed", timeout = 0.5 },
        { capture = "never" },
    ])")
                  .code,
              1);
    EXPECT_THAT(gates("failed"),
                ElementsAre(HasSubstr("line 3: timed out after 0.5 s: there was no event 'fed'")));
    EXPECT_EQ(evidence()["steps"][3]["verdict"], "not judged");
    EXPECT_THAT(contents("out/index.html"),
                HasSubstr(evidence()["captures"][0]["file"].get<std::string>()));
    EXPECT_THAT(contents("out/junit.xml"), AllOf(HasSubstr("<failure"), HasSubstr("step 1   fed")));
}

TEST_F(Steps, a_widget_that_is_misspelt_or_covered_is_not_clicked) {
    use_farhearth();
    check("source = 'game.fh'\nsteps = [{ click = 'tool/biuld', timeout = 0 }]");
    EXPECT_THAT(gates("failed"),
                ElementsAre(AllOf(HasSubstr("line 2"), HasSubstr("did you mean 'tool/build'"))));
    check("source = 'game.fh'\nsteps = [{ key = 'Esc' }, { click = 'tool/build', timeout = 0 }]");
    EXPECT_THAT(gates("failed"), ElementsAre(HasSubstr("step 2")));
    check(R"(source = "game.fh"
        steps = [{ key = "Esc" }, { click = { place = "camp" }, timeout = 0 }])");
    EXPECT_THAT(gates("failed"), ElementsAre(HasSubstr("covered by the widget")));
    check(
        "source = 'game.fh'\nsteps = [{ key = 'Esc' }, { gone = 'tool/build' }, { gone = "
        "'tool/biuld' }]");
    EXPECT_THAT(gates("failed"),
                ElementsAre(AllOf(HasSubstr("step 3"), HasSubstr("did you mean 'tool/build'"))));
}

TEST_F(Steps, saving_touches_neither_the_source_nor_the_players_saves) {
    use_farhearth();
    const std::string before = contents("game.fh");
    const Ending ending = check(R"(source = "game.fh"
        steps = [{ run = 0.1 }, { key = "Ctrl+S" }, { see = "toast", says = "Saved as" }])");
    EXPECT_EQ(ending.code, 0) << ending.out;
    EXPECT_TRUE(contents("game.fh") == before);
    EXPECT_FALSE(std::filesystem::exists(folder / "data"));
}

TEST_F(Steps, a_mistake_names_the_file_the_line_and_the_nearest_word_and_nothing_is_written) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"steps = [{ clik = 'a' }]", "unknown step 'clik'; did you mean 'click'"},
        {"steps = [{ seconds = 1, hld = 'W' }]", "did you mean 'hold'"},
        {"steps = [{ hold = 'W', secnds = 1 }]", "did you mean 'seconds'"},
        {"steps = [{ key = 'Spcae' }]", "did you mean 'Space'"},
        {"steps = [{ key = 'Crtl+S' }]", "did you mean 'Ctrl'"},
        {"steps = [{ expect = 'grwth', is = 1 }]", "did you mean 'growth'"},
        {"steps = [{ expect = 'growth', at_lest = 1 }]", "did you mean 'at_least'"},
        {"steps = [{ expect = 'growth' }]", "needs 'is'"},
        {"steps = [{ wait_for = 'fedd' }]", "did you mean 'fed'"},
        {"steps = [{ click = { plaec = 'camp' } }]", "did you mean 'place'"},
        {"steps = [{ click = 'a', button = 'rihgt' }]", "did you mean 'right'"},
        {"steps = [{ click = 'a', key = 'A' }]", "a step each"},
        {"steps = [{ capture = 'a' }, { capture = 'a' }]", "also named 'a'"},
        {"steps = [{ pixels = '#ffffff', is = 1 }]", "there is none"},
        {"steps = [{ run = 1e9 }]", "from 0 to 3600"},
        {"steps = ['Space']", "a step is a table"},
        {"step = [{ run = 1 }]", "did you mean 'steps'"},
        {"picture.steps = []", "move it above"},
        {"gates.pipeline = 1", "did you mean 'pipelines'"},
        {"timing.phases.shering = 1", "did you mean 'shearing'"},
        {"picture.view = 'plane'", "did you mean 'plain'"},
        {"source = 'scene:test.toml'", "start from each other"},
        {"source = 'absent.fh'", "absent.fh"},
        {"fault = 'blnk'", "did you mean 'blank'"},
    };
    for (const auto& [line, advice] : mistakes) {
        const Ending ending = check("about = 'The first line'\n" + line);
        EXPECT_EQ(ending.code, 2) << line;
        EXPECT_THAT(ending.err, AllOf(HasSubstr("test.toml': line 2"), HasSubstr(advice))) << line;
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

}  // namespace
}  // namespace fh::test
