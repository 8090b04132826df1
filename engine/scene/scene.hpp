#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/scene/artwork.hpp"
#include "engine/scene/camera.hpp"
#include "engine/scene/canvas.hpp"
#include "engine/scene/weather.hpp"
#include "engine/world/land.hpp"

namespace fh {

/// What `--hide` can take out of a picture.
enum class Layer : std::uint8_t { Ocean, Horizon, Sky, Nature, Buildings, People, Shadows, Ui };

struct LayerSet {
    std::uint32_t bits = 0;

    constexpr void add(Layer layer) { bits |= 1U << static_cast<int>(layer); }
    [[nodiscard]] constexpr bool has(Layer layer) const {
        return (bits >> static_cast<int>(layer) & 1U) != 0;
    }
};

/// A mesh in the world.
struct Prop {
    MeshId mesh{};
    glm::dvec3 position{};
    float yaw_deg = 0;  ///< Clockwise, seen from above.
    float scale = 1;
    Colour tint = no_tint;  ///< For the vertices that take one.
    /// Mixed over the whole prop by its alpha, as for a placement ghost.
    Colour wash{};
    float opacity = 1;
    bool outlined = false;  ///< In white, where it is not hidden.
};

/// A sprite in the world, facing the camera. Seen from overhead, the lower of two is in front.
struct Card {
    SpriteId sprite{};
    glm::dvec3 position{};
    float scale = 1;
    Colour tint = no_tint;  ///< An alpha below 255 makes it translucent, like smoke.
    bool mirrored = false;
    bool glowing = false;  ///< The night does not darken it.
    bool lying = false;    ///< From overhead, it is under everything that stands.
    bool outlined = false;
    /// From overhead, it is drawn this far up the picture but keeps its place in the order.
    float lift_m = 0;
};

/// What follows one of a figure's sockets.
struct Attachment {
    int socket = -1;  ///< Negative if there is nothing.
    /// A model that is shown at rest, with its wearer's dyes and cell: a head, a hat.
    std::optional<FigureId> piece;
    /// Otherwise a picture. It faces the viewer, with its top along the socket's y and its right
    /// side towards the socket's z.
    SpriteId picture{};
    float scale = 1;
};

/// An animated model in the world. The renderer draws it as a mesh or as cards, by its size.
struct Figure {
    FigureId model{};
    glm::dvec3 position{};
    float yaw_deg = 0;  ///< Clockwise, seen from above.
    float scale = 1;
    float girth = 1;  ///< Widens and lengthens it, but not what is attached.
    FigurePose pose;
    std::array<Colour, dye_count> dyes{no_tint, no_tint, no_tint, no_tint};
    int cell = 0;           ///< Of FigureModel::cells.
    bool outlined = false;  ///< In white, where it is not hidden.
    std::array<Attachment, 4> attached{};
};

/// The dark patch that seats something on the ground where no shadow is cast.
struct Blob {
    glm::dvec3 position{};
    glm::vec2 radius_m{0.4F, 0.4F};
    float height_m = 1;  ///< Of its owner, which stretches it away from the sun.
};

/// A corner of a mark on the ground. Three make a triangle, which is seen from either side.
struct OverlayVertex {
    glm::dvec3 position{};
    Colour colour{};
};

/// A warm pool in the night.
struct Light {
    glm::dvec3 position{};
    float radius_m = 8;
};

/// Everything in one frame, as plain data. Keep one and refill it, so that its lists stop
/// allocating once they have grown.
struct Scene {
    /// With both of these the renderer draws the terrain, the sea, the sky and the wild plants by
    /// itself. Without them it draws only the canvas.
    std::shared_ptr<const Land> land;
    std::shared_ptr<const Artwork> artwork;

    Camera camera;
    float hour = 9;      ///< 0 to 24. Night is from 21 to 3.
    double seconds = 0;  ///< Drives wind, waves, clouds and flicker.
    /// The share of its month that has passed: 0 is a new moon, and a half is a full one.
    float moon_age = 0.36F;
    Weather weather;
    /// East and south. While `seconds` is small, only a dull sky has a cloud over this place.
    glm::dvec2 fair_place{};
    LayerSet hidden;

    std::vector<Prop> props;
    std::vector<Card> cards;
    std::vector<Figure> figures;
    std::vector<Blob> blobs;
    std::vector<OverlayVertex> overlay;  ///< Depth-tested, and never darkened.
    std::vector<Light> lights;
    Canvas canvas;

    void clear_lists() {
        props.clear();
        cards.clear();
        figures.clear();
        blobs.clear();
        overlay.clear();
        lights.clear();
        canvas.quads.clear();
    }
};

}  // namespace fh
