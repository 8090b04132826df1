#pragma once

#include "engine/render/terrain/survey.hpp"

namespace fh::render {

/// Fills in the page's shape, heights and facts.
void paint_relief(const Survey& survey, const Land& land, NodeKey key, PageSize size, Page& page);

}  // namespace fh::render
