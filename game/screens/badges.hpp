#pragma once

#include "engine/scene/camera.hpp"
#include "engine/ui/widget.hpp"

namespace fh::game {

/// Small signs that hang over places in the world, for one frame. The pointer passes through.
class Badges : public ui::Widget {
public:
    static constexpr std::size_t most = 64;

    struct Options {};
    struct Badge {
        const ui::Image* icon = nullptr;
        Colour colour = ui::colours::cream;
        float side = 24;
        std::optional<float> progress;
    };

    Badges(ui::Interface& interface, const Options& options);

    void begin_frame(const Camera& camera, Size picture);
    /// Those hung first lie on top. Any out of sight, or beyond the `most`, are left out.
    void hang(glm::dvec3 place, const Badge& badge);
    [[nodiscard]] std::size_t count() const { return hung_.size(); }

    void draw(ui::Painter& painter) override;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float /*width_on_offer*/) override { return {}; }

private:
    const ui::Image& bubble_;
    Camera camera_;
    Size picture_;
    std::vector<std::pair<glm::vec2, Badge>> hung_;
};

}  // namespace fh::game
