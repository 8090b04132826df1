#include "engine/evidence/evidence.hpp"

#include <algorithm>

#include "engine/core/words.hpp"

namespace fh::evidence {
namespace {

std::ptrdiff_t count_unapproved(const Evidence& evidence) {
    return std::ranges::count_if(evidence.captures,
                                 [](const CaptureRecord& capture) { return !capture.approved; });
}

}  // namespace

Status Evidence::status() const {
    if (!skipped_because.empty()) return Status::Skipped;
    if (std::ranges::count(gates, Verdict::Failed, &Gate::verdict) > 0) return Status::Failed;
    return count_unapproved(*this) > 0 ? Status::ReadyForReview : Status::Passed;
}

std::string Evidence::summary() const {
    const auto count = [&](Verdict verdict) {
        return std::ranges::count(gates, verdict, &Gate::verdict);
    };
    if (!skipped_because.empty()) return skipped_because;
    if (const auto failures = count(Verdict::Failed); failures > 0) {
        const Gate& first = *std::ranges::find(gates, Verdict::Failed, &Gate::verdict);
        return on_one_line(
            fmt::format("{}: {}{}", first.name, first.words,
                        failures > 1 ? fmt::format(" (and {} more)", failures - 1) : ""));
    }
    std::string words = counted(count(Verdict::Passed), "gate") + " held";
    if (count(Verdict::NotJudged) > 0)
        words += fmt::format(", {} not judged", count(Verdict::NotJudged));
    if (const auto left = count_unapproved(*this); left > 0)
        words += fmt::format("; {} to look at", counted(left, "picture"));
    return words;
}

}  // namespace fh::evidence
