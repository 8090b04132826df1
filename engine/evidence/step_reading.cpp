#include "engine/evidence/step_reading.hpp"

#include <algorithm>
#include <set>

#include "engine/core/words.hpp"
#include "engine/platform/key_names.hpp"

namespace fh::evidence {
namespace {

using namespace actions;

constexpr float longest_s = 3600;
/// Long enough for a camera to stop gliding.
constexpr float usual_aiming_s = 2;
constexpr int most_ticks = 100'000'000;
constexpr std::size_t most_steps = 10'000;
constexpr std::size_t most_captures = 200;
constexpr double greatest_value = 1e15;
constexpr std::array<std::string_view, 3> button_names{"left", "middle", "right"};

glm::dvec2 read_pair(const Value& value, double low, double high) {
    const std::vector<Value> pair = value.items(2);
    return {pair[0].real(low, high), pair[1].real(low, high)};
}

std::string read_word(const Value& value, std::string_view kind,
                      const std::vector<std::string>& known) {
    const std::size_t index = value.choice(kind, views_of(known));
    return index < known.size() ? known[index] : "";
}

Bounds read_bounds(const Value& step, bool may_be_text) {
    const auto number = [&](std::string_view key) -> std::optional<double> {
        if (!step[key].exists()) return {};
        return step[key].real(-greatest_value, greatest_value);
    };
    Bounds bounds{.at_least = number("at_least"), .at_most = number("at_most")};
    if (may_be_text && step["is"].is_text()) {
        bounds.is = step["is"].text();
    } else if (const std::optional<double> exact = number("is")) {
        bounds.is = *exact;
    }
    if (may_be_text && step["contains"].exists()) bounds.contains = step["contains"].text();
    if (!bounds.is && !bounds.at_least && !bounds.at_most && !bounds.contains)
        step.reject_for_lack("this needs 'is', 'at_least' or 'at_most'");
    if (bounds.at_least && bounds.at_most && *bounds.at_least > *bounds.at_most)
        step.reject("'at_least' is more than 'at_most'");
    return bounds;
}

/// Each function reads the step whose verb has the value `given`.
class StepReader {
public:
    StepReader(const Vocabulary& vocabulary, Tolerance tolerance)
        : vocabulary_(vocabulary), tolerance_(tolerance) {}

    Step read(const Value& step) {
        Step read{.words = step.written(), .line = step.line()};
        if (!step.is_table()) {
            step.reject("a step is a table, such as { key = \"Space\" }");
            return read;
        }
        const Verb* chosen = nullptr;
        for (const Verb& verb : verbs) {
            if (!step[verb.name].exists()) continue;
            if (chosen)
                step.reject(fmt::format("'{}' and '{}' need a step each", chosen->name, verb.name));
            chosen = &verb;
        }
        if (!chosen) {
            reject_verb(step);
            return read;
        }
        read.action = chosen->read(*this, step[chosen->name], step);
        const bool aims = std::holds_alternative<Pointer>(read.action) ||
                          std::holds_alternative<LookAt>(read.action);
        read.timeout_s =
            step["timeout"].number_or(aims ? usual_aiming_s : read.timeout_s, 0, longest_s);
        return read;
    }

private:
    struct Verb {
        std::string_view name;
        Action (*read)(StepReader&, const Value& given, const Value& step);
    };
    static const std::array<Verb, 19> verbs;

    /// Blames the key that is nearest to a verb, wherever in the step it stands.
    static void reject_verb(const Value& step) {
        const std::vector<std::string_view> names = names_of(verbs);
        const std::vector<Value> keys = step.children();
        if (keys.empty()) return step.reject("this step is empty");
        const auto near = std::ranges::find_if(
            keys, [&](const Value& key) { return nearest_word(key.key(), names).has_value(); });
        const Value& blamed = near == keys.end() ? keys.front() : *near;
        blamed.reject(unknown_word("step", blamed.key(), names));
    }

    [[nodiscard]] Target target(const Value& value) const {
        using enum Target::Kind;
        if (value.is_text()) return {Widget, value.text()};
        if (value.is_list()) return {.at = read_pair(value, 0, 1)};
        Target target;
        const Value place = value["place"];
        const Value ground = value["ground"];
        if (const Value widget = value["widget"]; widget.exists()) {
            target = {Widget, widget.text()};
            if (value["at"].exists()) target.at = read_pair(value["at"], 0, 1);
            if (!place.exists() && !ground.exists()) return target;
        } else if (place.exists() != ground.exists()) {
            target = place.exists() ? Target{Place, read_word(place, "place", vocabulary_.places)}
                                    : Target{Ground, {}, read_pair(ground, 0, widest_world_m)};
            if (value["by"].exists())
                target.by = read_pair(value["by"], -widest_world_m, widest_world_m);
            target.above_m = value["above"].number_or(0, 0, 10'000);
            return target;
        }
        value.reject_for_lack(fmt::format(
            "'{}' should be a widget's name, two shares of the picture, or a table with one of "
            "'widget', 'place' and 'ground'",
            value.key()));
        return target;
    }

    static Keys keys(const Value& given) {
        Keys keys;
        for (const Value& name : given.is_list() ? given.children() : std::vector{given}) {
            const Result<KeyEvent> press = parse_key(name.unquoted());
            press ? keys.presses.push_back(*press) : name.reject(press.error().message);
        }
        if (keys.presses.empty()) given.reject("the list of keys is empty");
        return keys;
    }

    [[nodiscard]] Pointer press(const Value& given, const Value& step) const {
        const Value button = step["button"];
        return {.from = target(given),
                .button = Button(button.exists() ? button.choice("button", button_names) : 0),
                .shift = step["shift"].flag_or(false)};
    }

    [[nodiscard]] LookAt look_at(const Value& given, const Value& step) const {
        LookAt look{target(given), step["distance"].number_or(40, 1, 100'000),
                    step["pitch"].number_or(-35, -90, -1), step["turn"].number_or(0, -360, 360)};
        if (!look.target.is_in_world()) given.reject("'look_at' needs a 'place' or a 'ground'");
        return look;
    }

    [[nodiscard]] Expect expect(const Value& given, const Value& step, bool waits,
                                bool of_change) const {
        std::string name = read_word(given, "value", vocabulary_.values);
        if (!of_change && (name == "camera.ahead" || name == "camera.right"))
            given.reject(fmt::format("'{}' has a meaning only in 'expect_change'", name));
        return {std::move(name), read_bounds(step, !of_change), waits, of_change};
    }

    Capture capture(const Value& given, const Value& step) {
        Capture capture{.name = given.text(),
                        .about = step["about"].text_or(""),
                        .may_be_blank = step["may_be_blank"].flag_or(false),
                        .changed_percent = step["changed"].number_or(0, 0, 100),
                        .tolerance = read_tolerance(step["tolerance"], tolerance_)};
        if (const Value same = step["same"]; same.is_flag() ? same.flag() : same.exists())
            capture.same_percent = same.is_flag() ? 0 : same.real(0, 100);
        if (captures_.empty() && (capture.same_percent || capture.changed_percent > 0))
            given.reject("the first capture has none before it to be compared with");
        if (capture.same_percent && capture.changed_percent > 0)
            given.reject("a capture cannot be both 'same' and 'changed'");
        if (!captures_.insert(file_name_for(capture.name)).second)
            given.reject(fmt::format("an earlier capture is also named '{}'", capture.name));
        if (captures_.size() > most_captures)
            given.reject(fmt::format("there are more than {} captures", most_captures));
        return capture;
    }

    [[nodiscard]] CountPixels pixels(const Value& given, const Value& step) const {
        if (captures_.empty())
            given.reject("'pixels' counts in the last capture, and there is none");
        return {given.colour(), step["levels"].integer_or(0, 0, 255), read_bounds(step, false)};
    }

    const Vocabulary& vocabulary_;
    Tolerance tolerance_;
    std::set<std::string> captures_;
};

using In = const Value&;

const std::array<StepReader::Verb, 19> StepReader::verbs{{
    {"key", [](StepReader&, In given, In) -> Action { return keys(given); }},
    {"hold",
     [](StepReader&, In given, In step) -> Action {
         return Keys{keys(given).presses, step["seconds"].number(0, longest_s)};
     }},
    {"type", [](StepReader&, In given, In) -> Action { return Type{given.text()}; }},
    {"point",
     [](StepReader& reader, In given, In) -> Action { return Pointer{reader.target(given)}; }},
    {"click",
     [](StepReader& reader, In given, In step) -> Action { return reader.press(given, step); }},
    {"drag",
     [](StepReader& reader, In given, In step) -> Action {
         Pointer drag = reader.press(given, step);
         drag.to = reader.target(step["to"]);
         return drag;
     }},
    {"wheel",
     [](StepReader& reader, In given, In step) -> Action {
         return Pointer{.from = step["at"].exists() ? reader.target(step["at"]) : Target{},
                        .notches = given.number(-100, 100)};
     }},
    {"look_at",
     [](StepReader& reader, In given, In step) -> Action { return reader.look_at(given, step); }},
    {"run", [](StepReader&, In given, In) -> Action { return Run{given.number(0, longest_s)}; }},
    {"skip_ticks",
     [](StepReader&, In given, In) -> Action { return Skip{given.integer(1, most_ticks)}; }},
    {"wait_for",
     [](StepReader& reader, In given, In step) -> Action {
         return AwaitEvent{read_word(given, "event", reader.vocabulary_.events),
                           step["says"].text_or("")};
     }},
    {"see",
     [](StepReader&, In given, In step) -> Action {
         return AwaitWidget{given.text(), step["says"].text_or("")};
     }},
    {"gone",
     [](StepReader&, In given, In) -> Action {
         return AwaitWidget{.name = given.text(), .shown = false};
     }},
    {"expect",
     [](StepReader& reader, In given, In step) -> Action {
         return reader.expect(given, step, false, false);
     }},
    {"until",
     [](StepReader& reader, In given, In step) -> Action {
         return reader.expect(given, step, true, false);
     }},
    {"expect_change",
     [](StepReader& reader, In given, In step) -> Action {
         return reader.expect(given, step, false, true);
     }},
    {"note",
     [](StepReader&, In given, In) -> Action {
         static_cast<void>(given.text());
         return Note{};
     }},
    {"capture",
     [](StepReader& reader, In given, In step) -> Action { return reader.capture(given, step); }},
    {"pixels",
     [](StepReader& reader, In given, In step) -> Action { return reader.pixels(given, step); }},
}};

}  // namespace

Tolerance read_tolerance(const Value& table, Tolerance usual) {
    return {table["levels"].integer_or(usual.levels, 0, 255),
            table["percent"].number_or(usual.percent, 0, 100)};
}

std::vector<Step> read_steps(const Value& list, const Vocabulary& vocabulary, Tolerance tolerance) {
    if (list.is_table()) list.reject("'steps' should be a list: write [[steps]], or steps = [...]");
    const std::vector<Value> written = list.children();
    if (written.size() > most_steps) {
        list.reject(fmt::format("there are more than {} steps", most_steps));
        return {};
    }
    StepReader reader(vocabulary, tolerance);
    std::vector<Step> steps;
    steps.reserve(written.size());
    for (const Value& step : written) steps.push_back(reader.read(step));
    return steps;
}

}  // namespace fh::evidence
