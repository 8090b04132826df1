#pragma once

#include "engine/cli/report.hpp"
#include "engine/formats/models/baked_model.hpp"

namespace fh::cli {

/// What `import model` and `info` say of a model.
void describe_model(const BakedModel& model, Report& report);

}  // namespace fh::cli
