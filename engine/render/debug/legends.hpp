#pragma once

#include <span>

#include "engine/core/colour.hpp"
#include "engine/render/debug/debug_options.hpp"

namespace fh {

struct Swatch {
    Colour colour;
    const char* label = "";
};
constexpr int most_swatches = 16;

/// What a debug view's colours mean. Its shaders take their colours from here, by position.
struct Legend {
    enum class Form : std::uint8_t { List, Steps, Ramp };

    const char* title = "";
    Form form = Form::List;
    std::span<const Swatch> swatches;
    std::string_view note = "";
};

[[nodiscard]] Legend legend_of(DebugView view, bool overhead);

}  // namespace fh
