#include <algorithm>

#include <malloc.h>

#include "engine/cli/commands.hpp"
#include "engine/cli/progress_bar.hpp"
#include "engine/cli/rehearsal.hpp"
#include "engine/content/scenarios.hpp"
#include "engine/core/words.hpp"
#include "engine/evidence/report/dossier.hpp"
#include "engine/evidence/report/report.hpp"
#include "engine/platform/window.hpp"

namespace fh::cli {
namespace {

using namespace evidence;

struct CheckSettings {
    std::vector<std::string> scenarios;
    bool all = false;
    Path folder = "evidence";
    Path against;
    Path approved;
    bool update = false;
    bool require_approved = false;
    bool timing = false;
    bool window = false;
    PictureArguments picture;
};

void declare(Options& options, CheckSettings& settings) {
    const Option named =
        options
            .texts("SCENARIO", settings.scenarios, "Scenario files, or the names of built-in ones")
            .shown_as("");
    options.flag("--all", settings.all, "Every built-in scenario").excludes(named);
    options.path("-o,--output", settings.folder, "The folder to write (default: evidence)")
        .shown_as("DIR");
    options.path("--against", settings.against, "Show an earlier run's folder beside this one")
        .shown_as("DIR");
    options
        .path("--approved", settings.approved,
              "Where the approved pictures are (default: approved/, beside each scenario)")
        .shown_as("DIR");
    options.flag("--update", settings.update, "Approve the pictures of each scenario that holds");
    options.flag("--require-approved", settings.require_approved,
                 "Fail a capture that has no approved picture");
    options.flag("--timing", settings.timing, "Judge the timing gates too; needs a quiet machine");
    options.flag("--window", settings.window, "Show the run in a window");
    declare_picture_options(options, settings.picture);
}

Result<> check_settings(const CheckSettings& settings) {
    std::error_code error;
    if (!settings.all && settings.scenarios.empty())
        return fail(ErrorCode::Invalid, "check needs the scenarios to run, or --all");
    if (settings.timing && settings.picture.validate)
        return fail(ErrorCode::Invalid,
                    "--validate slows every frame, so --timing cannot go with it");
    if ((settings.update || settings.require_approved) &&
        settings.picture.choices.alters_subject()) {
        return fail(
            ErrorCode::Invalid,
            "approved pictures are of a scenario as it is written, so of the picture options "
            "only --size and --quality can go with --update or --require-approved");
    }
    if (!settings.approved.empty() && !settings.update &&
        !std::filesystem::is_directory(settings.approved, error))
        return fail(ErrorCode::Missing, "--approved: there is no folder '{}'",
                    settings.approved.string());
    if (std::filesystem::equivalent(settings.folder, settings.against, error))
        return fail(ErrorCode::Invalid,
                    "this run would replace the one in --against; give -o another folder");
    if (settings.window && !has_display())
        return fail(ErrorCode::Device, "--window needs a display, and there is none");
    return {};
}

Result<std::vector<Script>> read_scripts(const CheckSettings& settings, const Common& common) {
    std::vector<std::string> names = settings.scenarios;
    for (const Path& file : settings.all ? built_in_scenarios() : std::vector<Path>())
        names.push_back(file);
    if (names.empty())
        return fail(ErrorCode::Missing, "there are no scenarios in '{}'",
                    (data_folder() / "scenarios").string());
    std::vector<Script> scripts;
    for (const std::string& name : names) {
        FH_LET(file, find_scenario(name));
        FH_LET(script, script_of("scene:" + file.string(), common));
        const auto namesake = std::ranges::find(
            scripts, file.stem(), [](const Script& other) { return other.file.stem(); });
        if (namesake != scripts.end()) {
            return fail(ErrorCode::Invalid, "'{}' and '{}' have one name, so they need a run each",
                        namesake->file.string(), file.string());
        }
        if (script->steps.empty()) script->steps = plain_steps(*script);
        scripts.push_back(std::move(*script));
    }
    return scripts;
}

Result<Run> plan_run(const CheckSettings& settings, const Common& common,
                     std::span<const Script> scripts) {
    const GameDefinition::Identity& game = common.game.identity;
    Run run{game.title + ' ' + game.version, settings.against.string()};
    FH_LET(others,
           settings.against.empty() ? std::vector<std::string>() : list_dossiers(settings.against));
    for (const Script& script : scripts) {
        const std::string name = script.file.stem();
        Entry& entry = run.entries.emplace_back(Entry{{name, file_name_for(name), script.about}});
        if (std::ranges::count(others, entry.evidence.folder) == 0) continue;
        FH_LET(other, read_counterpart(settings.against / entry.evidence.folder / evidence_file));
        entry.against = std::move(other);
    }
    return run;
}

Dossier::Places places_for(const CheckSettings& settings, const Script& script,
                           const Entry& entry) {
    const std::string& name = entry.evidence.folder;
    const Path approved =
        settings.approved.empty() ? script.file.parent_path() / "approved" : settings.approved;
    return {settings.folder / name, approved / name,
            entry.against ? settings.against / name : Path()};
}

Dossier::Approving approving_of(const CheckSettings& settings) {
    using enum Dossier::Approving;
    if (settings.picture.choices.alters_subject()) return Ignore;
    return settings.update ? Replace : settings.require_approved ? Require : Compare;
}

Result<> rehearse(const CheckSettings& settings, const Common& common, const Script& script,
                  Dossier& dossier, Evidence& evidence) {
    const Result<Rehearsal> rehearsal =
        Rehearsal::open(script, settings.picture, settings.window, common);
    if (!rehearsal) {
        evidence.gates.push_back({"start", Verdict::Failed, rehearsal.error().message});
        return {};
    }
    const Showing& showing = rehearsal->showing;
    const auto keep = [&](CaptureRecord& record, const Picture& picture,
                          const actions::Capture* asked) {
        return dossier.keep(record, picture, asked,
                            quality_names.at(static_cast<int>(showing.display->quality())));
    };
    Result<> performed =
        perform(script, *showing.display, *showing.application,
                settings.timing ? Timing::Judged : Timing::Ignored, keep, evidence);
    if (performed || performed.error().code == ErrorCode::WriteFailed) return performed;
    evidence.gates.push_back({"drawing", Verdict::Failed, performed.error().message});
    return {};
}

Report report_of(const Run& run, const Path& folder) {
    Report report;
    Report::Rows rows;
    int approved = 0;
    for (const Entry& entry : run.entries) {
        const Evidence& evidence = entry.evidence;
        report.say(on_one_line(evidence.name),
                   fmt::format("{}: {}", evidence.status_name(), evidence.summary()));
        rows.push_back({{"name", evidence.name},
                        {"status", std::string(evidence.status_name())},
                        {"summary", evidence.summary()}});
        approved += evidence.newly_approved;
    }
    if (approved > 0) report.say("", fmt::format("Approved {}.", counted(approved, "new picture")));
    report.say("", fmt::format("The report is {}", (folder / page_file).string()));
    report.set("passed", run.count(Status::Passed) + run.count(Status::ReadyForReview));
    report.set("failed", run.count(Status::Failed));
    report.set("skipped", run.count(Status::Skipped));
    report.set("to_review", run.count(Status::ReadyForReview));
    report.set("newly_approved", approved);
    report.set("page", (folder / page_file).string());
    report.set("scenarios", std::move(rows));
    report.check_failed = run.count(Status::Failed) > 0;
    return report;
}

Result<Report> run_check(const CheckSettings& settings, const Common& common) {
    FH_TRY(check_settings(settings));
    FH_LET(scripts, read_scripts(settings, common));
    FH_LET(run, plan_run(settings, common, scripts));
    FH_LET(device, gpu::Device::create({.require_hardware = settings.picture.require_hardware,
                                        .validate = settings.picture.validate})
                       .map([](const auto& opened) { return opened->info(); }));
    std::vector<std::string> dossiers;
    dossiers.reserve(run.entries.size());
    for (const Entry& entry : run.entries) dossiers.push_back(entry.evidence.folder);
    FH_TRY(prepare_report(settings.folder, dossiers));

    // The page is written again after each scenario, so a run that is killed still leaves one.
    for (Entry& entry : run.entries) {
        entry.evidence.device = device;
        entry.evidence.gates = {{"run", Verdict::Failed, "check had not finished this scenario"}};
    }
    FH_TRY(finish_report(settings.folder, run));

    ProgressBar bar;
    bar.progress()->stage = "Checking";
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        const Stopwatch watch;
        Evidence& evidence = run.entries[index].evidence;
        evidence.gates.clear();
        Dossier dossier(places_for(settings, scripts[index], run.entries[index]), evidence,
                        approving_of(settings));
        if (scripts[index].requires_hardware && !device.hardware) {
            evidence.skipped_because = "it needs a real GPU, and there is only " + device.name;
        } else {
            FH_TRY(rehearse(settings, common, scripts[index], dossier, evidence));
        }
        // Each scenario has new threads, and what the last ones freed would lie idle in their
        // arenas.
        malloc_trim(0);
        evidence.wall_s = watch.seconds();
        FH_TRY(dossier.finish());
        FH_TRY(finish_report(settings.folder, run));
        bar.progress()->fraction =
            static_cast<float>(index + 1) / static_cast<float>(scripts.size());
    }
    return report_of(run, settings.folder);
}

}  // namespace

void add_check(CommandLine& line) {
    line.add("check", "Run scenarios, judge their gates, and write a report", declare, run_check);
}

}  // namespace fh::cli
