#pragma once

#include "engine/scene/scene.hpp"
#include "engine/ui/label.hpp"
#include "engine/ui/rect.hpp"

namespace fh::debug {

/// The sizes of a frame, in pixels.
struct Sizes {
    Size picture;
    Size scene;  ///< Of the world beneath the interface.
};

/// Measures the land through the camera of a scene that has some. It borrows the scene.
class Surveyor {
public:
    Surveyor(const Scene& scene, Sizes sizes) : scene_(scene), sizes_(sizes) {}

    [[nodiscard]] const Camera& camera() const { return scene_.camera; }
    [[nodiscard]] ui::Rect picture() const {
        return {{}, {sizes_.picture.width, sizes_.picture.height}};
    }
    /// What `--camera` would be given for the same picture.
    [[nodiscard]] ExactCamera exact_camera() const;

    /// On the ground or the sea. Nothing for the sky.
    [[nodiscard]] std::optional<glm::dvec3> ground_at(glm::vec2 pixel) const;
    /// Where the renderer's own matrix draws a place. Nothing if it is behind the camera.
    [[nodiscard]] std::optional<glm::vec2> drawn_at(glm::dvec3 place) const;
    /// How many pixels from `pixel` the ground is drawn that a click there would pick.
    [[nodiscard]] std::optional<float> round_trip_error(glm::vec2 pixel) const;
    /// From the camera to the farthest ground that is seen in this part of the picture.
    [[nodiscard]] std::optional<double> farthest_in(ui::Rect area) const;

private:
    const Scene& scene_;
    Sizes sizes_;
};

/// "4.25 m", "310 m" or "12.5 km".
[[nodiscard]] ui::Phrase length_words(double metres);

}  // namespace fh::debug
