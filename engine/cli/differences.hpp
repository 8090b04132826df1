#pragma once

#include "engine/cli/report.hpp"
#include "engine/store/diff.hpp"

namespace fh::cli {

/// Sets `differences` and `difference_count`, lists the first few for people, and fails the check
/// if there are any.
void describe_differences(const Differences& found, Report& report);

}  // namespace fh::cli
