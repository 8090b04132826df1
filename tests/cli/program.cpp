#include "tests/cli/program.hpp"

#include <cstdlib>

#include <sys/wait.h>

namespace fh::test {
namespace {

/// Shared by all runs, since compiling the shaders takes longer than most of these tests.
const Path shader_cache = Path(FARHEARTH_PROGRAM).parent_path().parent_path() / "cache";

std::string shell_word(const std::string& word) {
    std::string text = "'";
    for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
    return text + "'";
}

}  // namespace

Ending Program::run(const std::vector<std::string>& arguments, const std::string& limits) {
    std::string line = fmt::format(
        "cd {} && unset DISPLAY WAYLAND_DISPLAY && export XDG_DATA_HOME=\"$PWD/data\" "
        "XDG_CONFIG_HOME=\"$PWD/config\" XDG_CACHE_HOME=\"$PWD/cache\" "
        "MESA_SHADER_CACHE_DIR={} && {} exec {}",
        shell_word(folder.path()), shell_word(shader_cache),
        limits.empty() ? "" : "ulimit " + limits + " &&", shell_word(program));
    for (const std::string& argument : arguments) line += ' ' + shell_word(argument);
    const int status = std::system((line + " >.out 2>.err").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(".out"),
            contents(".err")};
}

nlohmann::json Program::report(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.code, 0) << ending.err;
    return nlohmann::json::parse(ending.out);
}

std::string Program::refusal(const std::vector<std::string>& arguments) {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.code, 2) << ending.err;
    EXPECT_EQ(ending.out, "");
    return ending.err;
}

std::string Program::contents(std::string_view name) const {
    const Bytes bytes = read_file(folder / name).value();
    return {bytes.begin(), bytes.end()};
}

}  // namespace fh::test
