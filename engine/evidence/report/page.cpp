#include <algorithm>

#include "engine/core/words.hpp"
#include "engine/evidence/report/page_style.hpp"
#include "engine/evidence/report/page_tables.hpp"
#include "engine/evidence/report/plot.hpp"

namespace fh::evidence {
namespace {

/// Failures first, and then what wants looking at.
constexpr std::array by_urgency{Status::Failed, Status::ReadyForReview, Status::Passed,
                                Status::Skipped};

std::string words_for_device(const Evidence& evidence) {
    return fmt::format("{} ({}; {})", evidence.device.name,
                       evidence.device.hardware ? "hardware" : "software", evidence.device.driver);
}

void add_header(Markup& page, const Run& run) {
    page.add("<header><h1>Evidence for {}</h1><p>", run.title);
    for (const Status status : by_urgency) {
        if (const int count = run.count(status); count > 0)
            page.add("{} ", mark_of(status, fmt::format("{} ", count)));
    }
    page.add("</p><p>{}</p>", words_for_device(run.entries.front().evidence));
    if (!run.against.empty()) page.add("<p>Beside the run in {}</p>", run.against);
    page.add("</header>\n");
}

void add_overview(Markup& page, std::span<const Entry* const> entries) {
    page.add(R"(<section><div class="scroll"><table><tr><th class="name">Scenario<th>Status)"
             R"(<th>Finding<th class="number">Median<th class="number">Worst frame)");
    for (const Entry* entry : entries) {
        const Evidence& evidence = entry->evidence;
        page.add(R"(<tr><td><a href="#{}">{}</a><td>{}<td>{})", evidence.folder, evidence.name,
                 mark_of(evidence.status()), evidence.summary());
        for (const double ms : {evidence.figures.spread.p50, evidence.figures.spread.max})
            page.add(ms > 0 ? R"(<td class="number">{:.1f} ms)" : "<td>", ms);
    }
    page.add(
        R"(</table></div><p class="faint">Gates say what a machine can know. Whether a picture is )"
        "good takes a person, so a scenario is ready for review until its pictures are approved."
        "</p></section>\n");
}

Markup figure_of(const Evidence& evidence, const std::string& file, std::string_view heading,
                 std::string_view words) {
    return Markup().add(R"(<figure><a href="{0}/{1}"><img src="{0}/{1}" alt="{2}"></a>)"
                        "<figcaption><b>{2}</b> <span>{3}</span></figcaption></figure>",
                        evidence.folder, file, heading, words);
}

void add_comparison(Markup& page, const Evidence& evidence, const Markup& own,
                    const Comparison& other, std::string_view heading) {
    page.add(R"(<div class="compared">{}{})", own, figure_of(evidence, other.file, heading, ""));
    if (!other.difference_file.empty()) {
        page.add("{}", figure_of(evidence, other.difference_file, "Differences",
                                 fmt::format("{:.2f}% of the pixels", *other.differing_percent)));
    } else {
        page.add(R"(<p class="faint">{}</p>)", other.differing_percent
                                                   ? "No pixel differs by more than the tolerance."
                                                   : "Their sizes differ.");
    }
    page.add("</div>");
}

void add_capture(Markup& page, const Entry& entry, const CaptureRecord& capture) {
    const Evidence& evidence = entry.evidence;
    const bool unlike_approved = std::ranges::any_of(evidence.gates, [&](const Gate& gate) {
        return gate.verdict == Verdict::Failed && gate.name == approval_gate_name(capture);
    });
    std::string words = fmt::format("step {}, tick {}", capture.step, capture.tick);
    if (capture.approved && !unlike_approved) words += ", as approved";
    if (entry.against && !capture.against) words += ", not in the other run";
    if (!capture.about.empty()) words += ". " + capture.about;
    const Markup own = figure_of(evidence, capture.file, capture.name, words);

    const bool shows_approved = unlike_approved && capture.approved;
    if (shows_approved) add_comparison(page, evidence, own, *capture.approved, "Approved");
    if (capture.against) add_comparison(page, evidence, own, *capture.against, "The other run");
    if (!shows_approved && !capture.against) page.add("{}", own);
}

void add_counterpart(Markup& page, const Entry& entry) {
    const Counterpart& other = *entry.against;
    page.add(R"(<p class="faint">The other run: {}, at {}x{} and {} quality, on {}.)", other.status,
             other.size.width, other.size.height, other.quality, other.device);
    for (const std::string& name : other.captures) {
        if (std::ranges::count(entry.evidence.captures, name, &CaptureRecord::name) == 0)
            page.add(" Only it has the capture {}.", name);
    }
    page.add("</p>");
}

void add_frames(Markup& page, const Entry& entry) {
    const Evidence& evidence = entry.evidence;
    const Figures* other = entry.against ? &entry.against->figures : nullptr;
    page.add(R"(<h3>Frame times</h3><p class="faint"><b class="own">━</b> this run )");
    if (other) page.add(R"(&ensp;<b class="other">━</b> the other run )");
    page.add(
        R"(&ensp;<b class="budget">╍</b> 60 frames a second{}</p><div class="scroll">{}</div>)",
        evidence.validated ? ". Validation slows every frame." : "",
        plot_frames(evidence, other ? std::span(other->frame_ms) : std::span<const double>()));
}

void add_scenario(Markup& page, const Run& run, const Entry& entry) {
    const Evidence& evidence = entry.evidence;
    page.add(R"(<section id="{}"><h2>{} {}</h2><p>{}</p>)", evidence.folder, evidence.name,
             mark_of(evidence.status()), evidence.about);
    if (evidence.status() == Status::Skipped) {
        page.add("<p class=\"faint\">Skipped: {}.</p></section>\n", evidence.skipped_because);
        return;
    }
    if (evidence.size != Size{}) {
        page.add(R"(<p class="faint">{}x{}, {} quality, {} timed, {:.1f} s in all.</p>)",
                 evidence.size.width, evidence.size.height, evidence.quality,
                 counted(evidence.figures.frame_ms.size(), "frame"), evidence.wall_s);
    }
    if (entry.against) add_counterpart(page, entry);
    if (!entry.against && !run.against.empty())
        page.add(R"(<p class="faint">The other run does not have this scenario.</p>)");
    for (const Gate& gate : evidence.gates) {
        if (gate.verdict == Verdict::Failed)
            page.add(R"(<p class="failure"><b>{}</b>: {}</p>)", gate.name, gate.words);
    }
    if (evidence.steps.empty()) {
        page.add("</section>\n");
        return;
    }
    page.add(R"(<div class="pictures">)");
    for (const CaptureRecord& capture : evidence.captures) add_capture(page, entry, capture);
    page.add("</div>");
    if (!evidence.figures.frame_ms.empty()) add_frames(page, entry);
    add_tables(page, entry);

    page.add(R"(<p class="faint">)");
    if (!evidence.captures.empty())
        page.add(R"(<a href="{}/contact-sheet.png">Contact sheet</a> · )", evidence.folder);
    page.add(
        R"(<a href="{0}/frames.csv">frames.csv</a> · <a href="{0}/events.txt">events.txt</a> · )"
        R"(<a href="{0}/evidence.json">evidence.json</a></p></section>)"
        "\n",
        evidence.folder);
}

}  // namespace

std::string page_of(const Run& run) {
    std::vector<const Entry*> entries;
    for (const Status status : by_urgency) {
        for (const Entry& entry : run.entries) {
            if (entry.evidence.status() == status) entries.push_back(&entry);
        }
    }
    Markup page;
    page.add(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Evidence for {}</title>
<style>)",
             run.title);
    page.add_literal(page_style).add("</style>\n");
    add_header(page, run);
    page.add("<main>\n");
    add_overview(page, entries);
    for (const Entry* entry : entries) add_scenario(page, run, *entry);
    return page.add("</main>\n").text();
}

}  // namespace fh::evidence
