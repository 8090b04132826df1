#pragma once

#include "engine/debug/gui.hpp"
#include "engine/render/debug/legends.hpp"

namespace fh::debug {

/// At the bottom left of the picture. It takes no input.
void draw_legend(Gui& gui, const Legend& legend);

}  // namespace fh::debug
