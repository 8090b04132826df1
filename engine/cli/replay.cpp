#include "engine/loop/replay.hpp"

#include "engine/cli/commands.hpp"
#include "engine/cli/differences.hpp"
#include "engine/cli/progress_bar.hpp"
#include "engine/cli/showing.hpp"
#include "engine/core/words.hpp"

namespace fh::cli {
namespace {

struct ReplaySettings {
    std::string source;
    std::optional<Tick> to;
    Path output;
    bool force = false;
};

void declare(Options& options, ReplaySettings& settings) {
    options.text("FILE", settings.source, "A world file, or scene:NAME").required();
    options
        .integer("--to", settings.to, 0, std::numeric_limits<Tick>::max(),
                 "The tick to stop at (default: the last)")
        .shown_as("TICK");
    options.path("-o,--output", settings.output, "Save the game as it is then");
    options.flag("--force", settings.force,
                 "Replace the output even if it holds another played game");
}

Result<> check_range(const ReplaySettings& settings, const Playthrough& game) {
    const Tick first = game.history().start().tick;
    if (settings.to && (*settings.to < first || *settings.to > game.tick())) {
        return fail(ErrorCode::Invalid,
                    "--to is {}, but the record of '{}' runs from tick {} to {}", *settings.to,
                    settings.source, first, game.tick());
    }
    std::error_code error;
    if (std::filesystem::equivalent(settings.source, settings.output, error))
        return fail(ErrorCode::Invalid,
                    "a replay never replaces its own record; give -o another name");
    return {};
}

/// A file that does not open is refused by saving, which says why.
Result<> check_output(const ReplaySettings& settings, const Playthrough& game,
                      const Common& common) {
    if (settings.output.empty() || settings.force) return {};
    const auto earlier = common.game.open(settings.output.string(), common.packs, nullptr);
    const Playthrough* other = earlier ? (*earlier)->playthrough() : nullptr;
    if (!other || other->tick() == 0 ||
        other->history().keyframes().front().hash == game.history().keyframes().front().hash)
        return {};
    return fail(ErrorCode::WriteFailed,
                "'{}' holds another game, played to tick {}; choose another name, or add --force "
                "to replace it",
                settings.output.string(), other->tick());
}

/// Against what was recorded for the tick that the replay stopped at, if anything was.
Result<Differences> compare_with_record(const Playthrough& replayed, const History& record,
                                        bool at_keyframe, const std::string& source,
                                        const Common& common) {
    Differences found;
    FH_LET(saved, open_game(source, common));
    if (at_keyframe) {
        const auto kept = std::ranges::find(record.keyframes(), replayed.tick(), &Keyframe::tick);
        if (kept == record.keyframes().end() ||
            kept->sequence != replayed.history().next_sequence())
            return found;
        FH_TRY(saved->playthrough()->go_back(record, kept - record.keyframes().begin()));
    }
    saved->playthrough()->compare(replayed, found);
    return found;
}

Result<Report> run(const ReplaySettings& settings, const Common& common) {
    FH_LET(source, open_game(settings.source, common));
    Playthrough& game = *source->playthrough();
    FH_TRY(check_range(settings, game));
    FH_TRY(check_output(settings, game, common));
    const History record = game.history();
    const Bytes last_state = game.encode_state();
    const Tick last = game.tick();

    const Stopwatch watch;
    Result<> played = [&] {
        ProgressBar bar;
        bar.progress()->stage = "Replaying";
        return replay(game, record, settings.to.value_or(last), bar.progress());
    }();
    const double wall_s = watch.seconds();
    if (!played && played.error().code != ErrorCode::Diverged)
        FH_TRY(in_context(opening(settings.source), played));
    const bool ends_astray = played && game.tick() == last && game.encode_state() != last_state;
    if (ends_astray)
        played = fail(ErrorCode::Diverged, "the game differs from its save at tick {}", last);
    if (played && !settings.output.empty()) FH_TRY(game.save(settings.output));

    Report report = source->describe(played && !settings.output.empty() ? settings.output.string()
                                                                        : settings.source);
    report.set("wall_s", wall_s);
    report.set("agrees", played.has_value());
    report.say("Replayed", fmt::format("{} and {} in {:.2f} s",
                                       counted(game.tick() - record.start().tick, "tick"),
                                       counted(game.history().log().size(), "command"), wall_s));
    if (played) return report;

    report.check_failed = true;
    report.set("cause", played.error().message);
    FH_LET(found, compare_with_record(game, record, !ends_astray, settings.source, common));
    report.say("Astray", played.error().message + (found.empty() ? "" : " (recorded | replayed):"));
    describe_differences(found, report);
    return report;
}

}  // namespace

void add_replay(CommandLine& line) {
    line.add("replay", "Play a game's recorded commands again, and check its hashes", declare, run);
}

}  // namespace fh::cli
