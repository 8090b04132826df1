#include <algorithm>

#include "engine/content/document.hpp"
#include "engine/core/phases.hpp"
#include "engine/evidence/readings.hpp"
#include "engine/evidence/step_reading.hpp"

namespace fh::evidence {
namespace {

constexpr double greatest_limit = 1e12;
constexpr float longest_load_s = 3600;

void read_picture(const Value& table, ViewNames views, PictureChoices& choices) {
    for (const PictureOption& option : picture_options()) {
        const Value value = table[option.name];
        if (!value.exists()) continue;
        std::string text = value.is_list() ? "" : value.unquoted();
        for (const Value& item : value.is_list() ? value.children() : std::vector<Value>())
            text += (text.empty() ? "" : ",") + item.unquoted();
        if (const Result<> added = choices.add(option, text, views); !added)
            value.reject(added.error().message);
    }
}

void read_limit(const Value& value, Limit::Kind kind, std::vector<Limit>& limits) {
    if (value.exists())
        limits.push_back({kind, value.key(), value.real(0, greatest_limit), value.place()});
}

void read_counts(const Value& gates, const Value& timing, std::vector<Limit>& limits) {
    for (const CounterFacts& counter : counter_facts) {
        const Value value = (counter.follows_speed ? timing : gates)[counter.name];
        if (value.is_flag()) {
            if (value.flag()) value.reject("a gate is the most that is allowed, or false for none");
        } else if (value.exists()) {
            read_limit(value, Limit::Kind::Count, limits);
        } else if (counter.is_fault) {
            limits.push_back({Limit::Kind::Count, std::string(counter.name)});
        }
    }
}

void read_timing(const Value& timing, std::vector<Limit>& limits) {
    for (const std::string_view name : frame_limit_names)
        read_limit(timing[name], Limit::Kind::Frame, limits);
    for (const Value& pass : timing["passes"].children())
        read_limit(pass, Limit::Kind::Pass, limits);
    std::vector<std::string_view> phases;
    for (const Phase* phase : Phase::all()) phases.push_back(phase->name());
    for (const Value& phase : timing["phases"].children()) {
        static_cast<void>(phase.key_choice("phase", phases));
        read_limit(phase, Limit::Kind::Phase, limits);
    }
}

}  // namespace

Result<Script> read_script(const Path& file, const Vocabulary& vocabulary, ViewNames views) {
    FH_LET(document, Document::load(file));
    Script script{.file = file,
                  .about = document["about"].text_or(""),
                  .requires_hardware = document["require_gpu"].flag_or(false)};
    script.load_timeout_s =
        document["load_timeout"].number_or(script.load_timeout_s, 0, longest_load_s);
    read_picture(document["picture"], views, script.picture);
    read_counts(document["gates"], document["timing"], script.limits);
    read_timing(document["timing"], script.limits);
    script.tolerance = read_tolerance(document["gates"]["tolerance"], {});

    Vocabulary words = vocabulary;
    words.values.insert(words.values.end(), engine_values.begin(), engine_values.end());
    script.steps = read_steps(document["steps"], words, script.tolerance);

    document.leave_other_keys();
    FH_TRY(document.finish());
    return script;
}

}  // namespace fh::evidence
