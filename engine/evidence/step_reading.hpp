#pragma once

#include "engine/content/document.hpp"
#include "engine/evidence/script.hpp"

namespace fh::evidence {

[[nodiscard]] Tolerance read_tolerance(const Value& table, Tolerance usual);

/// `vocabulary` has the engine's names too.
[[nodiscard]] std::vector<Step> read_steps(const Value& list, const Vocabulary& vocabulary,
                                           Tolerance tolerance);

}  // namespace fh::evidence
