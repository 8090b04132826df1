#pragma once

#include <span>

#include "engine/evidence/evidence.hpp"
#include "engine/evidence/report/markup.hpp"

namespace fh::evidence {

/// An SVG of the timed frames, over a band for each step. `other_ms` is another run's, or empty.
[[nodiscard]] Markup plot_frames(const Evidence& evidence, std::span<const double> other_ms);

}  // namespace fh::evidence
