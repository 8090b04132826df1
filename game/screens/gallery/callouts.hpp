#pragma once

#include <array>

#include "engine/scene/camera.hpp"
#include "engine/ui/text.hpp"
#include "engine/ui/widget.hpp"

namespace fh::game {

/// Names and axes that hang on places in the world for one frame, in front of everything there.
/// The pointer passes through.
class Callouts : public ui::Widget {
public:
    static constexpr std::size_t most_names = 48;
    /// Beyond this many, a gizmo is only a dot.
    static constexpr std::size_t most_axes = 48;
    static constexpr std::size_t most_gizmos = 1024;

    struct Options {};
    enum class Side : std::uint8_t { Above, Below };

    Callouts(ui::Interface& interface, const Options& options);

    void begin_frame(const Camera& camera, Size picture);
    /// It is left out if it would cover one that was hung before.
    void hang_name(glm::dvec3 place, std::string_view words, Side side);
    /// x is red, y green and z blue. Each axis is drawn from `place` through its point of `along`.
    /// The name lasts until the frame is drawn. It shows where there is room, and under the
    /// pointer.
    void hang_gizmo(glm::dvec3 place, const std::array<glm::dvec3, 3>& along,
                    std::string_view name);

    void draw(ui::Painter& painter) override;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float /*width_on_offer*/) override { return {}; }

private:
    struct Gizmo {
        glm::vec2 at;
        std::array<glm::vec2, 3> axes;  ///< Of length 1 if seen from the side.
        std::string_view name;
    };

    /// In units. Nothing if it is out of sight.
    [[nodiscard]] std::optional<glm::vec2> point_of(glm::dvec3 place) const;
    /// `anchor` is the share of the slip's size, across and down, that lies at `point`.
    bool hang_slip(glm::vec2 point, glm::vec2 anchor, std::string_view words,
                   bool may_cover_gizmos);
    void name_gizmos();
    void draw_gizmos(ui::Painter& painter) const;

    const ui::Image& dot_;
    Camera camera_;
    Size picture_;
    std::vector<ui::Text> texts_;
    std::vector<ui::Rect> slips_;
    std::vector<Gizmo> gizmos_;
};

}  // namespace fh::game
