#pragma once

#include "engine/debug/page.hpp"

namespace fh::debug {

/// The camera's readout, the ruler and the projection check.
class MeasurePage final : public Page {
public:
    void show(Gui& gui, const Surveyor& surveyor, const Hand& hand) override;

    /// For the clipboard, once after each click on Copy.
    [[nodiscard]] std::optional<ui::Phrase> take_copied() { return std::exchange(copied_, {}); }

private:
    void show_camera(Gui& gui, const Surveyor& surveyor);
    void show_ruler(Gui& gui, const Surveyor& surveyor, const Hand& hand,
                    std::optional<glm::dvec3> pointed_at);
    void show_projection(Gui& gui, const Surveyor& surveyor, const Hand& hand,
                         std::optional<float> worst);

    std::optional<ui::Phrase> copied_;
    std::optional<glm::dvec3> from_;
    std::optional<glm::dvec3> to_;
    bool checks_grid_ = false;
};

}  // namespace fh::debug
