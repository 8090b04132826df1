#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "tests/support/scratch.hpp"

namespace fh::test {

struct Ending {
    int code = 0;
    std::string out;
    std::string err;
};

/// Runs the real program in a scratch folder, which also holds its saves, settings and cache.
class Program : public testing::Test {
protected:
    /// `limits` are options for the shell's `ulimit`, such as "-f 4".
    Ending run(const std::vector<std::string>& arguments, const std::string& limits = "");
    /// Adds --json, and expects exit 0.
    nlohmann::json report(std::vector<std::string> arguments);
    /// Expects exit 2 and nothing on standard output, and returns the message.
    std::string refusal(const std::vector<std::string>& arguments);
    [[nodiscard]] std::string contents(std::string_view name) const;

    std::string program = FARHEARTH_PROGRAM;
    ScratchFolder folder;
};

}  // namespace fh::test
