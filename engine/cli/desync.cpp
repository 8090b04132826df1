#include "engine/cli/commands.hpp"
#include "engine/cli/differences.hpp"
#include "engine/cli/progress_bar.hpp"
#include "engine/cli/set_up.hpp"
#include "engine/core/words.hpp"

namespace fh::cli {
namespace {

constexpr Tick usual_ticks = 2400;
constexpr Tick most_ticks = 1'000'000'000;

struct DesyncSettings {
    std::string source;
    SetUpChoice a{.threads = 1};
    SetUpChoice b{.view = 0, .save_every = 777};
    std::optional<Tick> ticks;
    std::optional<Tick> from;
    bool autoplay = false;
};

void declare(Options& options, DesyncSettings& settings) {
    const ViewNames views = options.game().identity.views;
    const auto declare_side = [&](const char* name, SetUpChoice& side, std::string_view help) {
        const auto parse = [&side, views](const std::string& text) {
            return SetUpChoice::parse(text, views).map([&](const SetUpChoice& given) {
                side = given;
            });
        };
        options.custom(name, parse, fmt::format("{} (default: {})", help, side.words(views)))
            .shown_as("SET-UP");
    };
    options.text("SOURCE", settings.source, "A world file, or scene:NAME").required();
    declare_side("-a", settings.a, "Any of view=V, draw-every=N, threads=N and save-every=N");
    declare_side("-b", settings.b, "The other set-up");
    options.integer(
        "--ticks", settings.ticks, 1, most_ticks,
        fmt::format("How many to run (default: {}, or the rest of the record)", usual_ticks));
    const Option from = options
                            .integer("--from", settings.from, 0, std::numeric_limits<Tick>::max(),
                                     "Go back to this tick, and give the recorded commands")
                            .shown_as("TICK");
    options.flag("--autoplay", settings.autoplay, "Let the planner give the player's orders")
        .excludes(from);
}

Result<DesyncOptions> options_of(const DesyncSettings& settings, const Common& common,
                                 History& record) {
    if (!settings.from)
        return DesyncOptions{settings.ticks.value_or(usual_ticks), settings.autoplay};
    FH_LET(source, open_game(settings.source, common));
    record = source->playthrough()->history();
    const Tick last = source->playthrough()->tick();
    if (*settings.from < record.start().tick || *settings.from >= last) {
        return fail(ErrorCode::Invalid,
                    "--from is {}, but the record of '{}' runs from tick {} to {}", *settings.from,
                    settings.source, record.start().tick, last);
    }
    return DesyncOptions{.ticks = settings.ticks.value_or(last - *settings.from),
                         .record = &record};
}

void describe(const Desync& desync, Report& report) {
    const Difference& first = desync.differences.kept().front();
    const std::string entity = Difference{first.table, first.id}.path();
    report.set("tick", desync.tick);
    report.set("system", desync.system);
    report.set("entity", entity);
    report.set("field", first.field);
    report.say("Tick", std::to_string(desync.tick));
    report.say("System", desync.system);
    report.say("Entity", entity);
    report.say("Field", first.field);
    report.say("", fmt::format("They then differ in {} (A | B):",
                               counted(desync.differences.count(), "field")));
}

Result<Report> run(const DesyncSettings& settings, const Common& common) {
    History record;
    FH_LET(options, options_of(settings, common, record));
    FH_LET(a, open_set_up(settings.a, settings.source, settings.from, common));
    FH_LET(b, open_set_up(settings.b, settings.source, settings.from, common));
    const Tick first = a->game().tick();
    const Stopwatch watch;
    FH_LET(desync, [&] {
        ProgressBar bar;
        bar.progress()->stage = "Comparing";
        options.progress = bar.progress();
        return find_desync(*a, *b, options);
    }());

    Report report;
    const ViewNames views = common.game.identity.views;
    report.say("A", settings.a.words(views));
    report.say("B", settings.b.words(views));
    report.set("a", settings.a.words(views));
    report.set("b", settings.b.words(views));
    report.set("agree", !desync);
    report.set("ticks", a->game().tick() - first);
    report.set("wall_s", watch.seconds());
    if (desync) {
        describe(*desync, report);
    } else {
        report.say("", fmt::format("They agree after every system of every tick from {} to {}.",
                                   first, a->game().tick()));
    }
    describe_differences(desync ? desync->differences : Differences(), report);
    return report;
}

}  // namespace

void add_desync(CommandLine& line) {
    line.add("desync", "Run two set-ups in step, and name the first thing that differs", declare,
             run);
}

}  // namespace fh::cli
