#include "engine/evidence/report/page_tables.hpp"

#include <algorithm>

namespace fh::evidence {
namespace {

/// The newest; events.txt has them all.
constexpr std::size_t most_events_shown = 200;

void add_folded(Markup& page, std::string_view heading, bool open, const Markup& contents) {
    page.add(R"(<details{}><summary>{}</summary><div class="scroll">{}</div></details>)",
             open ? " open" : "", heading, contents);
}

Markup mark_of(Verdict verdict, std::string_view unjudged) {
    const std::string_view name = verdict_names[static_cast<int>(verdict)];
    const bool judged = verdict != Verdict::NotJudged;
    return Markup().add(R"(<span class="mark {}">{}</span>)", judged ? name : "",
                        judged ? name : unjudged);
}

/// Rows of one figure, for this run and perhaps the other.
class FigureTable {
public:
    FigureTable(const Entry& entry, std::string_view heading)
        : own_(entry.evidence.figures), other_(entry.against ? &entry.against->figures : nullptr) {
        rows_.add(other_ ? R"(<tr><th>{}<th class="number">This run<th class="number">The other)"
                           R"(<th class="number">Change)"
                         : "<tr><th>{}<th>",
                  heading);
    }

    void add(std::string_view name, int decimals, FunctionRef<double(const Figures&)> figure) {
        const double own = figure(own_);
        rows_.add(R"(<tr><td>{}<td class="number">{:.{}f})", name, own, decimals);
        if (!other_) return;
        const double other = figure(*other_);
        rows_.add(R"(<td class="number">{:.{}f}<td class="number">)", other, decimals);
        if (other > 0 && own != other) rows_.add("{:+.0f}%", 100 * (own / other - 1));
    }

    [[nodiscard]] const Markup& rows() const { return rows_; }

private:
    const Figures& own_;
    const Figures* other_;
    Markup rows_;
};

Markup figures_of(const Entry& entry) {
    using Of = const Figures&;
    FigureTable times(entry, "Milliseconds");
    times.add("median frame", 2, [](Of run) { return run.spread.p50; });
    times.add("p99 frame", 2, [](Of run) { return run.spread.p99; });
    times.add("worst frame", 2, [](Of run) { return run.spread.max; });
    times.add("median wait for the device", 2, [](Of run) { return run.gpu_wait_ms.p50; });
    for (const PassFigures& pass : entry.evidence.figures.passes) {
        times.add("mean of the pass " + pass.name, 2, [&](Of run) {
            const auto same = std::ranges::find(run.passes, pass.name, &PassFigures::name);
            return same == run.passes.end() ? 0 : same->ms.mean;
        });
    }
    FigureTable counts(entry, "Counts");
    counts.add("triangles in a frame", 0, [](Of run) { return run.triangles; });
    counts.add("draws in a frame", 0, [](Of run) { return run.draw_calls; });
    for (std::size_t index = 0; index < counter_facts.size(); ++index) {
        if (index == static_cast<int>(Counter::Allocations) && entry.evidence.validated) continue;
        counts.add(counter_facts[index].words, 0, [&](Of run) { return run.counts.values[index]; });
    }
    return Markup().add(R"(<div class="halves"><table>{}</table><table>{}</table></div>)",
                        times.rows(), counts.rows());
}

Markup gates_of(const Evidence& evidence) {
    Markup table;
    table.add("<table>");
    for (const Gate& gate : evidence.gates)
        table.add("<tr><td>{}<td>{}<td>{}", mark_of(gate.verdict, "not judged"), gate.name,
                  gate.words);
    return table.add("</table>");
}

Markup steps_of(const Evidence& evidence) {
    Markup table;
    table.add("<table>");
    for (int number = 0; const StepRecord& step : evidence.steps) {
        table.add(R"(<tr><td class="number">{}<td>{}<td><code>{}</code><td>{})", ++number,
                  mark_of(step.verdict, "not reached"), step.words, step.finding);
    }
    return table.add("</table>");
}

/// A column for each phase, and a row for each step in which any ran.
std::optional<Markup> phases_of(const Evidence& evidence) {
    std::vector<std::string_view> names;
    for (const StepRecord& step : evidence.steps) {
        for (const PhaseTime& phase : step.phases) {
            if (std::ranges::count(names, phase.name) == 0) names.emplace_back(phase.name);
        }
    }
    if (names.empty()) return std::nullopt;
    Markup table;
    table.add(R"(<table><tr><th colspan="2">Milliseconds in the step)");
    for (const std::string_view name : names) table.add(R"(<th class="number">{})", name);
    for (int number = 0; const StepRecord& step : evidence.steps) {
        ++number;
        if (step.phases.empty()) continue;
        table.add(R"(<tr><td class="number">{}<td><code>{}</code>)", number, step.words);
        for (const std::string_view name : names) {
            const auto phase = std::ranges::find(step.phases, name, &PhaseTime::name);
            table.add(R"(<td class="number">)");
            if (phase != step.phases.end()) table.add("{:.3f}", phase->total_ms);
        }
    }
    return table.add("</table>");
}

Markup events_of(const Evidence& evidence) {
    Markup table;
    table.add(
        R"(<table><tr><th class="number">Seconds<th class="number">Tick<th class="number">Step)"
        "<th>Event<th>");
    const std::span events(evidence.events);
    for (const EventRecord& event : events.last(std::min(events.size(), most_events_shown))) {
        table.add(
            R"(<tr><td class="number">{:.2f}<td class="number">{}<td class="number">{}<td>{}<td>{})",
            event.seconds, event.tick, event.step, event.name, event.detail);
    }
    return table.add("</table>");
}

}  // namespace

Markup mark_of(Status status, std::string_view before) {
    constexpr std::array classes{"passed", "review", "failed", "skipped"};
    const auto index = static_cast<int>(status);
    return Markup().add(R"(<span class="mark {}">{}{}</span>)", classes.at(index), before,
                        status_names[index]);
}

void add_tables(Markup& page, const Entry& entry) {
    const Evidence& evidence = entry.evidence;
    const bool step_failed =
        std::ranges::count(evidence.steps, Verdict::Failed, &StepRecord::verdict) > 0;
    if (!evidence.figures.frame_ms.empty())
        add_folded(page, "Figures", entry.against.has_value(), figures_of(entry));
    add_folded(page, fmt::format("Gates ({})", evidence.gates.size()), false, gates_of(evidence));
    add_folded(page, fmt::format("Steps ({})", evidence.steps.size()), step_failed,
               steps_of(evidence));
    if (const std::optional<Markup> phases = phases_of(evidence))
        add_folded(page, "Phases", false, *phases);
    add_folded(page, fmt::format("Events ({})", evidence.events.size()), step_failed,
               events_of(evidence));
    Markup messages;
    for (const std::string& message : evidence.validation_messages)
        messages.add("<p><code>{}</code></p>", message);
    if (!messages.text().empty()) add_folded(page, "Validation messages", true, messages);
}

}  // namespace fh::evidence
