#include "engine/cli/command_line.hpp"

#include <cstdio>
#include <map>

#include <CLI/CLI.hpp>

#include "engine/cli/game_definition.hpp"
#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"

namespace fh::cli {
namespace {

constexpr int check_failed = 1;
constexpr int bad_input = 2;

/// The innermost command that the arguments named.
const CLI::App& chosen_in(const CLI::App& app) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    return chosen.empty() ? app : chosen_in(*chosen.front());
}

std::vector<std::string_view> commands_of(const CLI::App& app) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands([](const CLI::App*) { return true; }))
        names.emplace_back(command->get_name());
    return names;
}

/// What is wrong with a word that the command has no use for.
std::string describe_extra(const CLI::App& app, const std::string& word) {
    if (word.starts_with('-')) {
        std::vector<std::string> names;
        for (const CLI::Option* option : app.get_options()) {
            for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
        }
        const std::vector<std::string_view> known(names.begin(), names.end());
        return unknown_word("option", word.substr(0, word.find('=')), known);
    }
    const std::vector<std::string_view> commands = commands_of(app);
    if (commands.empty()) return fmt::format("'{}' is one argument too many", word);
    if (!app.get_parent() && (word.ends_with(".fh") || word.starts_with("scene:")))
        return fmt::format("'{0}' is not a command; to play it, run: {1} play '{0}'", word,
                           app.get_name());
    return unknown_word("command", word, commands);
}

}  // namespace

Option Option::required() {
    return Option(option_->required());
}

Option Option::shown_as(const std::string& word) {
    return Option(option_->type_name(word));
}

Option Option::needs(Option other) {
    return Option(option_->needs(other.option_));
}

Option Option::excludes(Option other) {
    return Option(option_->excludes(other.option_));
}

Option Options::flag(const std::string& name, bool& value, const std::string& help) {
    return Option(app_->add_flag_callback(name, [&value] { value = true; }, help));
}

Option Options::custom(const std::string& name, std::function<Result<>(const std::string&)> parse,
                       const std::string& help) {
    const auto parse_each = [name, parse = std::move(parse)](const CLI::results_t& given) {
        for (const std::string& text : given) {
            if (const Result<> parsed = parse(text); !parsed)
                throw CLI::ValidationError(name, parsed.error().message);
        }
        return true;
    };
    CLI::Option* option = app_->add_option(name, CLI::callback_t(parse_each), help);
    if (option->nonpositional()) option->take_all();
    return Option(option);
}

Option Options::text(const std::string& name, std::string& value, const std::string& help) {
    const auto parse = [&value](const std::string& given) -> Result<> {
        value = given;
        return {};
    };
    return custom(name, parse, help).shown_as(name.starts_with('-') ? "TEXT" : "");
}

Option Options::path(const std::string& name, Path& value, const std::string& help) {
    const auto parse = [&value](const std::string& given) -> Result<> {
        if (given.empty()) return fail(ErrorCode::Invalid, "the name is empty");
        value = given;
        return {};
    };
    return custom(name, parse, help).shown_as(name.starts_with('-') ? "FILE" : "");
}

Option Options::texts(const std::string& name, std::vector<std::string>& values,
                      const std::string& help) {
    const auto parse = [&values](const std::string& given) -> Result<> {
        values.push_back(given);
        return {};
    };
    Option option = custom(name, parse, help).shown_as("TEXT");
    if (!name.starts_with('-')) app_->get_option(name)->expected(0, -1)->allow_extra_args();
    return option;
}

Option Options::whole(const std::string& name, std::function<void(std::int64_t)> set,
                      std::int64_t low, std::int64_t high, const std::string& help) {
    const auto parse = [set = std::move(set), low, high](const std::string& given) {
        return parse_whole(given, low, high).map(set);
    };
    return custom(name, parse, help).shown_as("N");
}

Option Options::real(const std::string& name, std::function<void(double)> set, double low,
                     double high, const std::string& help) {
    const auto parse = [set = std::move(set), low, high](const std::string& given) {
        return parse_real(given, low, high).map(set);
    };
    return custom(name, parse, help).shown_as("X");
}

Option Options::numbers(const std::string& name, const std::string& form,
                        std::function<void(std::span<const double>)> set, double low, double high,
                        const std::string& help) {
    const auto parse = [=, set = std::move(set)](const std::string& given) -> Result<> {
        if (std::ranges::count(given, ',') != std::ranges::count(form, ','))
            return fail(ErrorCode::Invalid, "'{}' should be numbers in the form {}", given, form);
        std::vector<double> numbers;
        for (const std::string& part : CLI::detail::split(given + ',', ',')) {
            FH_LET(number, parse_real(CLI::detail::trim_copy(part), low, high));
            numbers.push_back(number);
        }
        set(numbers);
        return {};
    };
    return custom(name, parse, help).shown_as(form);
}

Option Options::word(const std::string& name, std::function<void(int)> set,
                     std::span<const std::string_view> words, const std::string& help) {
    const auto parse = [set = std::move(set), words](const std::string& given) -> Result<> {
        return parse_word("value", given, words).map(set);
    };
    return custom(name, parse, help).shown_as(CLI::detail::join(words, "|"));
}

struct CommandLine::Parts {
    explicit Parts(const GameDefinition& played)
        : game(played), app(played.identity.about, played.identity.program) {}

    const GameDefinition& game;
    CLI::App app;
    std::map<const CLI::App*, Run> runs;
    std::vector<std::string> packs;
    bool json = false;
};

CommandLine::CommandLine(const GameDefinition& game) : parts_(std::make_unique<Parts>(game)) {
    // Commands inherit these. Extra words are kept, so that we can name the nearest right one.
    parts_->app.allow_extras()->require_subcommand(0, 1);
    parts_->app.set_version_flag("--version", game.identity.program + ' ' + game.identity.version);
}

void CommandLine::run_by_default(Run run) {
    const auto earlier = parts_->runs.find(&parts_->app);
    if (earlier == parts_->runs.end()) {
        add_command("", "", std::move(run));
    } else {
        earlier->second = std::move(run);
    }
}

CommandLine::~CommandLine() = default;

Options CommandLine::add_command(std::string_view name, const std::string& help, Run run) {
    CLI::App* app = &parts_->app;
    while (!name.empty()) {
        const std::string word(name.substr(0, name.find(' ')));
        name.remove_prefix(std::min(word.size() + 1, name.size()));
        const auto known = app->get_subcommands(
            [&](const CLI::App* command) { return command->get_name() == word; });
        app = known.empty() ? app->add_subcommand(word, help) : known.front();
    }
    parts_->runs[app] = std::move(run);
    Options options(app, parts_->game);
    options.flag("--json", parts_->json, "Print the result as one JSON object");
    options.texts("--pack", parts_->packs, "Lay a content pack over the base one").shown_as("DIR");
    return options;
}

int CommandLine::execute(int count, char** arguments) {
    CLI::App& app = parts_->app;
    const auto refuse = [&](std::string_view message) {
        fmt::print(stderr, "{}: {}\n", app.get_name(), message);
        return bad_input;
    };
    std::string mistake;
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        mistake = error.what();
    }
    // A misspelt option is the cause of whatever then seems to be missing.
    const CLI::App& chosen = chosen_in(app);
    for (const CLI::App* level = &chosen; level; level = level->get_parent()) {
        for (const std::string& word : level->remaining()) {
            if (word != "--") return refuse(describe_extra(*level, word));
        }
    }
    if (!mistake.empty()) return refuse(mistake);
    if (!parts_->runs.contains(&chosen)) {
        return refuse(fmt::format("'{}' needs one of: {}", chosen.get_name(),
                                  CLI::detail::join(commands_of(chosen), ", ")));
    }

    Common common{parts_->game, Packs::base(), parts_->json};
    for (const std::string& folder : parts_->packs) {
        if (const Result<> added = common.packs.add(folder); !added)
            return refuse(added.error().message);
    }
    const Result<Report> report = parts_->runs[&chosen](common);
    if (!report) return refuse(report.error().message);
    const std::string text = common.json ? report->json() : report->for_people();
    if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0)
        return refuse("cannot write the result to standard output");
    return report->check_failed ? check_failed : 0;
}

}  // namespace fh::cli
