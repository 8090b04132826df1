#pragma once

#include "engine/evidence/director.hpp"

namespace fh::evidence {

/// An interface never hides that the world behind it is blank, unless it hides nearly all of it.
constexpr double most_blank_percent = 10;

/// Whether a capture that has just been taken is whole, is not blank, and differs from the one
/// before or not, as was asked.
[[nodiscard]] Gate judge_capture(const actions::Capture& asked, const CaptureRecord& capture,

                                 const Display& display);

/// Adds the device's identity, and a gate for its validation and for each limit. The evidence
/// already has its figures and its steps.
void judge_run(std::span<const Limit> limits, Display& display, Timing timing, Evidence& evidence);

}  // namespace fh::evidence
