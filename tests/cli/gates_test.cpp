#include "tests/cli/checking.hpp"

namespace fh::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Gates : public Checking {
protected:
    /// The fault begins between the two captures.
    static std::string with_fault(const std::string& fault, const std::string& tables = "") {
        return "fault = '" + fault + R"('
            load_timeout = 0.2
            steps = [{ key = "F" }, { run = 0.1 }, { capture = "first" }, { key = "G" },
                     { run = 0.1 }, { capture = "second" }]
            )" +
               tables;
    }

    /// The gates that fail.
    std::vector<std::string> plant(const std::string& fault, const std::string& tables = "",
                                   const std::vector<std::string>& options = {}) {
        const Ending ending = check(with_fault(fault, tables), options);
        EXPECT_EQ(ending.code, 1) << ending.out << ending.err;
        EXPECT_THAT(contents("out/test/status.txt"), StartsWith("failed: "));
        return gates("failed");
    }
};

TEST_F(Gates, all_hold_for_a_game_with_no_fault) {
    const std::string limits = R"([gates]
        allocations = 0
        [timing]
        worst_ms = 1e6
        passes.interface = 1e6
        phases.shearing = 1e6)";
    EXPECT_EQ(check(with_fault("none", limits), {"--timing"}).code, 0);
    EXPECT_THAT(gates("not judged"), ElementsAre(StartsWith("validation")));
    EXPECT_THAT(contents("out/test/status.txt"), StartsWith("ready for review: "));
    EXPECT_EQ(check(with_fault("none"), {"--validate"}).code, 0);
    EXPECT_THAT(gates("not judged"), IsEmpty());
}

TEST_F(Gates, catch_a_blank_frame) {
    EXPECT_THAT(plant("blank"), Contains(StartsWith("capture 'first': it is blank")));
}

TEST_F(Gates, catch_a_blank_world_behind_the_interface) {
    use_farhearth();
    check(R"(source = "game.fh"
        steps = [{ capture = "sky" }]
        picture = { hide = "sky", camera = "500,3000,500,0,89" })");
    EXPECT_THAT(gates("failed"), ElementsAre(HasSubstr("blank behind the interface")));
}

TEST_F(Gates, catch_a_picture_that_has_stopped_changing) {
    EXPECT_THAT(plant("frozen"), ElementsAre(StartsWith("capture 'second': nothing has changed")));
}

TEST_F(Gates, catch_a_picture_that_should_not_have_changed_or_changed_too_little) {
    check(R"(steps = [{ capture = "a" }, { run = 0.2 }, { capture = "b", same = true },
                      { run = 0.2 }, { capture = "c", changed = 50 }])");
    EXPECT_THAT(gates("failed"),
                ElementsAre(HasSubstr("should be the same"), HasSubstr("50% should have")));
}

TEST_F(Gates, catch_a_late_pipeline) {
    EXPECT_THAT(plant("pipeline"),
                ElementsAre("late pipelines: 1, with 0 allowed; first in step 1"));
}

TEST_F(Gates, catch_a_late_buffer) {
    EXPECT_THAT(plant("buffer"), ElementsAre(StartsWith("late buffers: 1")));
}

TEST_F(Gates, catch_a_late_image) {
    EXPECT_THAT(plant("image"), ElementsAre(StartsWith("late images: 1")));
}

TEST_F(Gates, catch_a_readback_and_its_wait_unless_they_are_allowed) {
    const std::vector<std::string> failed = plant("readback");
    EXPECT_THAT(failed, Contains(StartsWith("readbacks")));
    EXPECT_THAT(failed, Contains(StartsWith("waits for the device")));
    EXPECT_EQ(check(with_fault("readback",
                               "gates = { readbacks = 99, gpu_waits = false, buffers = false }"))
                  .code,
              0);
}

TEST_F(Gates, catch_an_allocation) {
    EXPECT_THAT(plant("allocation", "gates.allocations = 0"),
                ElementsAre(StartsWith("heap allocations")));
}

TEST_F(Gates, catch_a_validation_message_and_keep_its_words) {
    EXPECT_THAT(plant("invalid", "gates.images = false", {"--validate"}),
                ElementsAre(StartsWith("validation")));
    EXPECT_THAT(contents("out/test/validation.txt"), HasSubstr("VUID-"));
    EXPECT_THAT(contents("out/index.html"), HasSubstr("VUID-"));
}

TEST_F(Gates, catch_missing_and_stand_in_terrain_nodes) {
    use_farhearth();
    // Large enough to have a horizon.
    report({"new", "-o", "game.fh", "--world", "continent", "--seed", "1", "--force"});
    const std::string dive = R"(source = "game.fh"
        steps = [{ look_at = { place = "camp" }, distance = 9000, pitch = -10 }, { run = 0.1 }]
        )";
    EXPECT_EQ(check(dive).code, 0);
    EXPECT_EQ(check(dive + "picture.hide = 'horizon'\ntiming.stand_ins = 0", {"--timing"}).code, 1);
    EXPECT_THAT(gates("failed"), ElementsAre(StartsWith("terrain nodes missing"),
                                             StartsWith("terrain nodes standing in")));

    check(R"(source = "game.fh"
        steps = [{ capture = "no frame is played" }]
        gates.allocations = 0
        picture = { hide = "horizon", camera = "500,3000,500,135,-10" })");
    EXPECT_THAT(gates("failed"), ElementsAre(StartsWith("terrain nodes missing")));
    EXPECT_THAT(gates("not judged"), Contains("heap allocations: no step played a frame"));
}

// The faults sleep, so they fail these limits on any machine.
TEST_F(Gates, of_timing_apply_only_when_asked_for_and_under_bench) {
    const std::string limits = "timing = { median_ms = 20, p99_ms = 20, worst_ms = 20 }";
    EXPECT_THAT(plant("slow", limits, {"--timing"}),
                ElementsAre(StartsWith("median frame"), StartsWith("p99 frame"),
                            StartsWith("worst frame")));
    EXPECT_EQ(check(with_fault("slow", limits)).code, 0);
    EXPECT_THAT(gates("not judged"), Contains(StartsWith("worst frame")));

    const Ending bench = run({"bench", "scene:test.toml", "--size", "160x100"});
    EXPECT_EQ(bench.code, 1);
    EXPECT_THAT(bench.out, HasSubstr("failed: worst frame"));
}

TEST_F(Gates, catch_a_slow_phase_or_pass_and_one_that_is_misspelt) {
    EXPECT_THAT(plant("slow phase",
                      "timing = { phases.shearing = 20, passes = { interface = 0, scen = 9 } }",
                      {"--timing"}),
                ElementsAre(StartsWith("pass 'interface'"),
                            HasSubstr("line 5: unknown pass 'scen'; did you mean 'scene'"),
                            StartsWith("phase 'shearing'")));
    EXPECT_GE(evidence()["steps"][3]["phases"]["shearing"]["worst_ms"], 20);
}

TEST_F(Gates, approved_pictures_hold_until_one_changes_beyond_the_tolerance) {
    EXPECT_EQ(check(with_fault("none"), {"--update"}).code, 0);
    const std::string file = fmt::format("approved/test/first.160x100.low{}.png",
                                         evidence()["device"]["hardware"] ? ".gpu" : "");
    const std::string approved = contents(file);
    EXPECT_EQ(check(with_fault("none")).code, 0);
    EXPECT_EQ(evidence()["status"], "passed");

    EXPECT_THAT(plant("tinted"),
                Contains("approved 'first': 25.00% of the pixels differ, with 0.1% allowed"));
    EXPECT_THAT(contents("out/index.html"), HasSubstr("test/approved/first.difference.png"));
    EXPECT_EQ(check(with_fault("tinted", "gates.tolerance.levels = 40")).code, 0);

    plant("blank", "", {"--update"});
    EXPECT_TRUE(contents(file) == approved) << "a failure was approved";
    EXPECT_EQ(check(with_fault("tinted"), {"--update"}).code, 0);
    plant("none");
}

TEST_F(Gates, approved_pictures_are_not_lost_by_renaming_and_can_be_required) {
    const std::string renamed = "steps = [{ capture = 'new' }]";
    EXPECT_EQ(check(renamed, {"--require-approved"}).code, 1);
    EXPECT_EQ(check("steps = [{ capture = 'old' }]", {"--update"}).code, 0);
    EXPECT_EQ(check(renamed, {"--size", "100x100"}).code, 0);
    EXPECT_THAT(gates("not judged"), Contains(HasSubstr("only for 160x100.low")));
    EXPECT_EQ(check(renamed).code, 1);
    EXPECT_THAT(gates("failed"), ElementsAre(HasSubstr("no capture was compared with 'old.")));
    EXPECT_EQ(check(renamed, {"--update"}).code, 0);
    EXPECT_EQ(check(renamed, {"--require-approved"}).code, 0);
}

TEST_F(Gates, a_game_that_is_never_ready_or_quits_ends_the_run) {
    EXPECT_THAT(plant("never ready"),
                ElementsAre("step 1: test.toml, line 3: the game was not ready after 0.2 s"));
    EXPECT_EQ(evidence()["captures"][0]["name"], "(last frame)");
    EXPECT_THAT(plant("quit"), ElementsAre(HasSubstr("the game has quit")));
}

TEST_F(Gates, a_scenario_that_needs_hardware_is_skipped_without_it) {
    const bool hardware =
        check("steps = [{ run = 0.1 }]").code == 0 && evidence()["device"]["hardware"];
    const auto result =
        nlohmann::json::parse(check("require_gpu = true\nsteps = [{ run = 0.1 }]", {"--json"}).out);
    EXPECT_EQ(result["passed"], hardware ? 1 : 0);
    EXPECT_EQ(result["skipped"], hardware ? 0 : 1);
    EXPECT_EQ(contents("out/junit.xml").find("<skipped") == std::string::npos, hardware);
}

}  // namespace
}  // namespace fh::test
