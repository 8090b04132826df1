#include "engine/evidence/report/records.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/words.hpp"

namespace fh::evidence {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::size_t largest_file_bytes = 256 << 20;

/// A microsecond is finer than any figure here is good to.
double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

Json json_of(const Spread& spread) {
    return {{"mean", rounded(spread.mean)},
            {"p50", rounded(spread.p50)},
            {"p99", rounded(spread.p99)},
            {"max", rounded(spread.max)}};
}

Spread spread_in(const Json& json) {
    return {json.at("mean"), json.at("p50"), json.at("p99"), json.at("max")};
}

Json json_of(const std::optional<double>& value) {
    return value ? Json(rounded(*value)) : Json();
}

Json json_of(const std::optional<Comparison>& comparison) {
    if (!comparison) return {};
    return {{"file", comparison->file},
            {"differing_percent", json_of(comparison->differing_percent)},
            {"difference_file", comparison->difference_file}};
}

Json json_of(Verdict verdict) {
    return verdict_names[static_cast<int>(verdict)];
}

Json json_of(const Gate& gate) {
    return {{"name", gate.name}, {"verdict", json_of(gate.verdict)}, {"words", gate.words}};
}

Json json_of(const StepRecord& step) {
    Json phases = Json::object();
    for (const PhaseTime& phase : step.phases)
        phases[phase.name] = {{"total_ms", rounded(phase.total_ms)},
                              {"worst_ms", rounded(phase.worst_ms)}};
    return {{"step", step.words},
            {"verdict", json_of(step.verdict)},
            {"finding", step.finding},
            {"phases", phases}};
}

Json json_of(const EventRecord& event) {
    return {{"step", event.step},
            {"seconds", rounded(event.seconds)},
            {"tick", event.tick},
            {"name", event.name},
            {"detail", event.detail}};
}

Json json_of(const CaptureRecord& capture) {
    return {{"name", capture.name},
            {"file", capture.file},
            {"step", capture.step},
            {"tick", capture.tick},
            {"size", {capture.size.width, capture.size.height}},
            {"colours", capture.colours},
            {"commonest_percent", rounded(capture.commonest_percent)},
            {"blank_percent", rounded(capture.blank_percent)},
            {"changed_percent", json_of(capture.changed_percent)},
            {"approved", json_of(capture.approved)},
            {"against", json_of(capture.against)}};
}

template <class Item>
Json list_of(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(json_of(item));
    return list;
}

std::string dumped(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// The prefix keeps a spreadsheet from taking a game's own name for a formula.
std::string pass_column(const std::string& name) {
    std::string cell = "\"pass ";
    for (const char letter : on_one_line(name)) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + " ms\"";
}

Counterpart counterpart_in(const Json& json) {
    Counterpart other{json.at("status"),
                      json.at("device").at("name"),
                      {json.at("size").at(0), json.at("size").at(1)},
                      json.at("quality")};
    Figures& figures = other.figures;
    json.at("each_frame_ms").get_to(figures.frame_ms);
    figures.spread = spread_in(json.at("frame_ms"));
    figures.gpu_wait_ms = spread_in(json.at("gpu_wait_ms"));
    for (const auto& [name, ms] : json.at("passes").items())
        figures.passes.push_back({name, spread_in(ms)});
    figures.triangles = json.at("triangles");
    figures.draw_calls = json.at("draw_calls");
    for (std::size_t index = 0; index < counter_facts.size(); ++index)
        figures.counts.values[index] =
            json.at("counters").value(std::string(counter_facts[index].name), std::int64_t{0});
    for (const Json& capture : json.at("captures")) other.captures.push_back(capture.at("name"));
    return other;
}

}  // namespace

std::string evidence_json(const Evidence& evidence) {
    const Figures& figures = evidence.figures;
    Json passes = Json::object();
    for (const PassFigures& pass : figures.passes) passes[pass.name] = json_of(pass.ms);
    Json counters = Json::object();
    for (std::size_t index = 0; index < counter_facts.size(); ++index)
        counters[std::string(counter_facts[index].name)] = figures.counts.values[index];
    const gpu::DeviceInfo& device = evidence.device;
    const Json json{
        {"format", format_version},
        {"name", evidence.name},
        {"about", evidence.about},
        {"status", evidence.status_name()},
        {"summary", evidence.summary()},
        {"wall_s", rounded(evidence.wall_s)},
        {"device",
         {{"name", device.name}, {"driver", device.driver}, {"hardware", device.hardware}}},
        {"size", {evidence.size.width, evidence.size.height}},
        {"quality", evidence.quality},
        {"validated", evidence.validated},
        {"validation_messages", evidence.validation_messages},
        {"gates", list_of(evidence.gates)},
        {"steps", list_of(evidence.steps)},
        {"events", list_of(evidence.events)},
        {"captures", list_of(evidence.captures)},
        {"frames", figures.frame_ms.size()},
        {"frame_ms", json_of(figures.spread)},
        {"gpu_wait_ms", json_of(figures.gpu_wait_ms)},
        {"passes", passes},
        {"triangles", figures.triangles},
        {"draw_calls", figures.draw_calls},
        {"counters", counters},
        {"each_frame_ms", list_of(figures.frame_ms)}};
    return dumped(json, 2) + '\n';
}

std::string frames_csv(const Evidence& evidence) {
    std::string text = "frame,step,tick,timed,frame_ms,gpu_wait_ms,triangles,draw_calls";
    for (const CounterFacts& counter : counter_facts) text += fmt::format(",{}", counter.name);
    for (const PassFigures& pass : evidence.figures.passes) text += ',' + pass_column(pass.name);
    for (int number = 0; const FrameRecord& frame : evidence.frames) {
        text += fmt::format("\n{},{},{},{:d},{:.3f},{:.3f},{},{}", ++number, frame.step, frame.tick,
                            !frame.loading, frame.frame_ms, frame.gpu_wait_ms, frame.triangles,
                            frame.draw_calls);
        for (const std::int64_t count : frame.counts.values) text += fmt::format(",{}", count);
        for (std::size_t pass = 0; pass < evidence.figures.passes.size(); ++pass)
            text += fmt::format(",{:.3f}", frame.pass_ms[pass]);
    }
    return text + '\n';
}

std::string events_text(const Evidence& evidence) {
    std::string text;
    for (const EventRecord& event : evidence.events) {
        text += on_one_line(fmt::format("{:7.2f} s  tick {:<7} step {:<3} {}{}{}", event.seconds,
                                        event.tick, event.step, event.name,
                                        event.detail.empty() ? "" : ": ", event.detail)) +
                '\n';
    }
    return text;
}

std::string validation_text(const Evidence& evidence) {
    std::string text;
    for (const std::string& message : evidence.validation_messages)
        text += on_one_line(message) + '\n';
    return text;
}

std::string status_line(const Evidence& evidence) {
    return fmt::format("{}: {}\n", evidence.status_name(), evidence.summary());
}

Result<Counterpart> read_counterpart(const Path& file) {
    FH_LET(bytes, read_file(file, largest_file_bytes));
    try {
        const Json json = Json::parse(bytes);
        if (json.at("format") > format_version)
            return fail(ErrorCode::TooNew, "'{}' was written by a later release", file.string());
        return counterpart_in(json);
    } catch (const Json::exception& error) {
        return fail(ErrorCode::Damaged, "'{}' is damaged: {}", file.string(), error.what());
    }
}

std::string as_utf8(std::string_view text) {
    return Json::parse(dumped(text, -1));
}

}  // namespace fh::evidence
