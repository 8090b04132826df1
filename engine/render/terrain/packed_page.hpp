#pragma once

#include "engine/render/terrain/page.hpp"

namespace fh::render {

/// Folds the page's material and normals into one word a texel, so that plain shading costs a
/// single lookup. ground.glsl has the layout.
void pack_material(PageSize size, Page& page);

}  // namespace fh::render
