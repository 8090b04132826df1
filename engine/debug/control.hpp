#pragma once

#include "engine/ui/label.hpp"
#include "engine/ui/rect.hpp"

namespace fh::debug {

/// Begins the name by which a scenario knows a control.
constexpr std::string_view name_prefix = "debug/";

/// A part of the debug panel, as it was last drawn.
struct Control {
    ui::Phrase name;  ///< With its prefix.
    ui::Phrase words;
    ui::Rect area;  ///< In pixels.
    bool enabled = true;
    bool in_sight = true;  ///< Not while it is scrolled out of the panel.
};

}  // namespace fh::debug
