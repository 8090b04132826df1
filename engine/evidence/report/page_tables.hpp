#pragma once

#include "engine/evidence/report/markup.hpp"
#include "engine/evidence/report/report.hpp"

namespace fh::evidence {

/// A coloured label with the status's name, after `before`.
[[nodiscard]] Markup mark_of(Status status, std::string_view before = {});

/// The figures, gates, steps, phases, events and validation messages, each folded away unless it
/// explains a failure.
void add_tables(Markup& page, const Entry& entry);

}  // namespace fh::evidence
