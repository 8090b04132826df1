#pragma once

#include "engine/scene/scene.hpp"

namespace fh::game {

namespace mark_colours {
constexpr Colour plain = rgb(0xfbf8ef);
constexpr Colour allowed = rgb(0xb9f27c);
constexpr Colour refused = rgb(0xf0553c);
}  // namespace mark_colours

/// Draws shapes that follow the ground into a scene's overlay. Set the scene's camera and land
/// first: lines keep a visible width, and everything floats higher where the terrain is coarser.
class GroundMarks {
public:
    explicit GroundMarks(Scene& scene);

    void patch(TileRect area, Colour colour);
    void outline(TileRect area, Colour colour);
    /// The corners go round the edge.
    void outline(const std::array<glm::dvec2, 4>& corners, Colour colour);
    void ring(glm::dvec2 centre, double radius_m, Colour colour);
    /// Points along `direction`, which is of length 1.
    void arrow(glm::dvec2 centre, glm::dvec2 direction, double radius_m, Colour colour);

    /// Corners whose height is known, in order round the edge.
    void quad(const std::array<glm::dvec3, 4>& corners, Colour colour) {
        quad(corners, colour, colour);
    }
    /// Its colour runs from that of the first two corners to that of the last two.
    void quad(const std::array<glm::dvec3, 4>& corners, Colour first, Colour last);
    /// Of a line whose width lies along `across`, which is of length 1.
    [[nodiscard]] double line_width_m(glm::dvec3 place, glm::dvec2 across) const;
    [[nodiscard]] bool is_overhead() const {
        return scene_.camera.projection == Projection::Overhead;
    }

private:
    [[nodiscard]] glm::dvec3 draped(glm::dvec2 place);
    [[nodiscard]] double picture_height_m(glm::dvec3 place) const;
    void line(glm::dvec2 from, glm::dvec2 to, Colour colour);

    Scene& scene_;
    LandReader land_;
};

}  // namespace fh::game
