#pragma once

#include "engine/evidence/frame_meter.hpp"

// What one run of one scenario has shown.
namespace fh::evidence {

enum class Verdict : std::uint8_t { Passed, Failed, NotJudged };
constexpr std::array<std::string_view, 3> verdict_names{"passed", "failed", "not judged"};

/// Something that a machine can know.
struct Gate {
    std::string name;
    Verdict verdict = Verdict::NotJudged;
    std::string words;  ///< What was found, or why it was not judged.
};

[[nodiscard]] constexpr Verdict passed_if(bool holds) {
    return holds ? Verdict::Passed : Verdict::Failed;
}

struct PhaseTime {
    std::string name;
    double total_ms = 0;
    double worst_ms = 0;  ///< Between the end of one frame and the end of the next.
};

struct StepRecord {
    std::string words;
    Verdict verdict = Verdict::NotJudged;  ///< As it stays if an earlier step stopped the run.
    std::string finding;
    std::vector<PhaseTime> phases;  ///< Those that ran during it.
};

struct EventRecord {
    int step = 0;
    double seconds = 0;  ///< Of the scenario's own time.
    Tick tick = 0;
    std::string name;
    std::string detail;
};

/// A capture beside another picture. Files are relative to the scenario's folder.
struct Comparison {
    std::string file;
    std::optional<double> differing_percent;  ///< Absent if their sizes differ.
    std::string difference_file;              ///< Empty unless some pixels differ.
};

struct CaptureRecord {
    std::string name;
    std::string about;
    std::string file;
    int step = 0;
    Tick tick = 0;
    Size size;
    int colours = 0;               ///< At five bits a channel.
    double commonest_percent = 0;  ///< Of the pixels that have the commonest of those.
    double blank_percent = 0;  ///< Of the pixels, those where a world of one colour shows through.
    std::optional<double> changed_percent;  ///< Since the capture before.
    std::optional<Comparison> approved;
    std::optional<Comparison> against;
};

[[nodiscard]] inline std::string approval_gate_name(const CaptureRecord& capture) {
    return "approved '" + capture.name + "'";
}

enum class Status : std::uint8_t { Passed, ReadyForReview, Failed, Skipped };
constexpr std::array<std::string_view, 4> status_names{"passed", "ready for review", "failed",
                                                       "skipped"};

struct Evidence {
    std::string name;
    std::string folder;  ///< Within the report's.
    std::string about;
    std::string skipped_because;
    double wall_s = 0;

    gpu::DeviceInfo device;
    Size size;
    std::string quality;
    bool validated = false;
    std::vector<std::string> validation_messages;

    std::vector<StepRecord> steps;
    std::vector<EventRecord> events;
    std::vector<CaptureRecord> captures;
    std::deque<FrameRecord> frames;
    Figures figures;
    std::vector<Gate> gates;
    int newly_approved = 0;

    /// Passed only if no picture is left that nobody has approved.
    [[nodiscard]] Status status() const;
    /// One line, which follows the status: the first failure, or what is left to do.
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::string_view status_name() const {
        return status_names[static_cast<int>(status())];
    }
};

}  // namespace fh::evidence
