#include "engine/cli/commands.hpp"
#include "engine/cli/differences.hpp"
#include "engine/cli/showing.hpp"
#include "engine/core/words.hpp"
#include "engine/loop/playthrough.hpp"

namespace fh::cli {
namespace {

struct DiffSettings {
    std::string a;
    std::string b;
    int limit = 1000;
};

void declare(Options& options, DiffSettings& settings) {
    options.text("A", settings.a, "A world file, or scene:NAME").required();
    options.text("B", settings.b, "Another").required();
    options.integer("--limit", settings.limit, 1, 10'000'000, "The most to list (default: 1000)");
}

Result<Report> run(const DiffSettings& settings, const Common& common) {
    FH_LET(a, open_game(settings.a, common));
    FH_LET(b, open_game(settings.b, common));
    Differences found(settings.limit);
    a->playthrough()->compare(*b->playthrough(), found);

    Report report;
    report.say("", found.empty()
                       ? "They are the same game."
                       : fmt::format("They differ in {} ({} | {}):",
                                     counted(found.count(), "field"), settings.a, settings.b));
    describe_differences(found, report);
    return report;
}

}  // namespace

void add_diff(CommandLine& line) {
    line.add("diff", "List the fields in which two games differ", declare, run);
}

}  // namespace fh::cli
