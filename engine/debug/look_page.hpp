#pragma once

#include "engine/debug/page.hpp"
#include "engine/render/debug/debug_options.hpp"

namespace fh::debug {

/// What is drawn: the debug views, the layers and the draw distance. Its choices outlast the panel.
class LookPage final : public Page {
public:
    explicit LookPage(std::optional<DebugView> view) : options_{.view = view} {}

    /// Takes what is switched off out of the scene. Call before show().
    void alter(Scene& scene);
    [[nodiscard]] const DebugOptions& options() const { return options_; }

    void show(Gui& gui, const Surveyor& surveyor, const Hand& hand) override;

private:
    void show_views(Gui& gui);
    void show_layers(Gui& gui);
    void show_distance(Gui& gui);
    void fit_distance(const Surveyor& surveyor, const Hand& hand);

    DebugOptions options_;
    LayerSet hidden_by_game_;
    LayerSet switched_;  // To the opposite of what the game asks.
    bool bare_ = false;
};

}  // namespace fh::debug
