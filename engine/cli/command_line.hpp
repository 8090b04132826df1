#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cli/report.hpp"
#include "engine/content/packs.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own name.
class App;
class Option;
}  // namespace CLI

namespace fh::cli {

class GameDefinition;

/// What every command is given besides its own options.
struct Common {
    const GameDefinition& game;
    Packs packs;  ///< `content/base`, then each --pack.
    bool json = false;
};

/// One declared option.
class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option required();
    /// What the help calls its value: "FILE".
    Option shown_as(const std::string& word);
    Option needs(Option other);
    Option excludes(Option other);

private:
    CLI::Option* option_;
};

/// Binds a command's options to its variables. Names are as "-o,--output"; one with no dash is
/// positional. An option that is not given leaves its variable alone.
class Options {
public:
    Options(CLI::App* app, const GameDefinition& game) : app_(app), game_(game) {}

    [[nodiscard]] const GameDefinition& game() const { return game_; }

    Option flag(const std::string& name, bool& value, const std::string& help);
    Option text(const std::string& name, std::string& value, const std::string& help);
    Option path(const std::string& name, Path& value, const std::string& help);
    /// May be given several times.
    Option texts(const std::string& name, std::vector<std::string>& values,
                 const std::string& help);
    /// Calls `parse` each time the option is given; its error is reported under the option's name.
    Option custom(const std::string& name, std::function<Result<>(const std::string&)> parse,
                  const std::string& help);

    /// `value` is any integer, or an optional one.
    template <class T>
    Option integer(const std::string& name, T& value, std::int64_t low, std::int64_t high,
                   const std::string& help) {
        return whole(name, [&value](std::int64_t given) { value = given; }, low, high, help);
    }
    /// `value` is a float or a double, or an optional one.
    template <class T>
    Option number(const std::string& name, T& value, double low, double high,
                  const std::string& help) {
        return real(name, [&value](double given) { value = given; }, low, high, help);
    }
    /// Numbers with commas between, as many as `form` has words: "LOW,HIGH".
    Option numbers(const std::string& name, const std::string& form,
                   std::function<void(std::span<const double>)> set, double low, double high,
                   const std::string& help);
    /// `value` is an enum in the order of `words`, which must outlive the parsing.
    template <class Enum>
    Option choice(const std::string& name, Enum& value, std::span<const std::string_view> words,
                  const std::string& help) {
        return word(name, [&value](int index) { value = static_cast<Enum>(index); }, words, help);
    }
    Option word(const std::string& name, std::function<void(int)> set,
                std::span<const std::string_view> words, const std::string& help);

private:
    Option whole(const std::string& name, std::function<void(std::int64_t)> set, std::int64_t low,
                 std::int64_t high, const std::string& help);
    Option real(const std::string& name, std::function<void(double)> set, double low, double high,
                const std::string& help);

    CLI::App* app_;
    const GameDefinition& game_;
};

/// The program's commands. It alone knows the parser, and adds --json and --pack to each.
class CommandLine {
public:
    using Run = std::function<Result<Report>(const Common&)>;

    explicit CommandLine(const GameDefinition& game);
    ~CommandLine();

    /// What runs with no command, in place of whatever did.
    void run_by_default(Run run);

    /// `name` may be two words: "import heightmap".
    /// `declare` binds the fields of a plain struct, and `run` is then given that struct.
    template <class Settings>
    void add(std::string_view name, const std::string& help, void (*declare)(Options&, Settings&),
             Result<Report> (*run)(const Settings&, const Common&)) {
        const auto settings = std::make_shared<Settings>();
        Options options = add_command(
            name, help, [settings, run](const Common& common) { return run(*settings, common); });
        declare(options, *settings);
    }

    /// Runs the command that the arguments name, prints its report or its error, and returns the
    /// exit code: 0 done, 1 a check failed, 2 bad usage or input.
    [[nodiscard]] int execute(int count, char** arguments);

private:
    Options add_command(std::string_view name, const std::string& help, Run run);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace fh::cli
