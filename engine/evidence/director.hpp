#pragma once

#include "engine/evidence/evidence.hpp"
#include "engine/evidence/script.hpp"

namespace fh::evidence {

/// Is given each capture as it is taken, and may add gates of its own. The last frame of a run
/// that was cut short comes with no `asked`.
using CaptureKeeper = FunctionRef<Result<>(CaptureRecord& record, const Picture& picture,
                                           const actions::Capture* asked)>;

/// Whether the gates that depend on the machine's speed apply.
enum class Timing : bool { Ignored, Judged };

/// Plays the script's steps on a subject whose games run with Pacing::Frames, and judges its gates.
/// A failed expectation is noted and the run goes on; a step that cannot be completed ends it.
/// Only a failure of the device or of `keep` is an error.
[[nodiscard]] Result<> perform(const Script& script, Display& display, Subject& subject,
                               Timing timing, CaptureKeeper keep, Evidence& evidence);

}  // namespace fh::evidence
