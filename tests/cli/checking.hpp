#pragma once

#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace fh::test {

/// Runs `check` in the game of tests/flock.
class Checking : public Program {
protected:
    Checking() { program = FLOCK_PROGRAM; }

    /// The real game instead, with a save of it in `game.fh`.
    void use_farhearth() {
        program = FARHEARTH_PROGRAM;
        std::filesystem::copy_file(FARHEARTH_TESTS "/sim/fixtures/format-1.fh", folder / "game.fh");
    }

    /// Writes `test.toml`, and checks it into `out`.
    Ending check(const std::string& scenario, std::vector<std::string> options = {}) {
        folder.write("test.toml", scenario);
        options.insert(options.begin(), {"check", "test.toml", "-o", "out", "--size", "160x100",
                                         "--quality", "low"});
        return run(options);
    }

    [[nodiscard]] nlohmann::json evidence() const {
        return nlohmann::json::parse(contents("out/test/evidence.json"));
    }

    /// Of the last run, each as "name: words".
    [[nodiscard]] std::vector<std::string> gates(const std::string& verdict) const {
        const nlohmann::json all = evidence()["gates"];
        std::vector<std::string> found;
        for (const auto& gate : all) {
            if (gate["verdict"] == verdict)
                found.push_back(gate["name"].get<std::string>() + ": " +
                                gate["words"].get<std::string>());
        }
        return found;
    }
};

}  // namespace fh::test
