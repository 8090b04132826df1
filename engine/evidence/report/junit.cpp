#include "engine/evidence/report/markup.hpp"
#include "engine/evidence/report/report.hpp"

namespace fh::evidence {
namespace {

void add_case(Markup& xml, const Run& run, const Evidence& evidence) {
    xml.add(R"(<testcase classname="{}" name="{}" time="{:.3f}">)", run.title, evidence.name,
            evidence.wall_s);
    if (evidence.status() == Status::Skipped)
        xml.add(R"(<skipped message="{}"/>)", evidence.summary());
    if (evidence.status() == Status::Failed) {
        xml.add(R"(<failure message="{}">)", evidence.summary());
        for (const Gate& gate : evidence.gates) {
            if (gate.verdict == Verdict::Failed) xml.add("{}: {}\n", gate.name, gate.words);
        }
        xml.add("</failure>");
    }
    xml.add("<system-out>{}{}{}</system-out></testcase>\n", status_line(evidence),
            events_text(evidence), validation_text(evidence));
}

}  // namespace

std::string junit_of(const Run& run) {
    double wall_s = 0;
    for (const Entry& entry : run.entries) wall_s += entry.evidence.wall_s;
    Markup xml;
    xml.add("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    xml.add(
        R"(<testsuite name="scenarios" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">)"
        "\n",
        run.entries.size(), run.count(Status::Failed), run.count(Status::Skipped), wall_s);
    for (const Entry& entry : run.entries) add_case(xml, run, entry.evidence);
    return xml.add("</testsuite>\n</testsuites>\n").text();
}

}  // namespace fh::evidence
