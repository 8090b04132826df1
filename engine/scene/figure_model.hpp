#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <glm/ext/quaternion_float.hpp>

#include "engine/scene/mesh.hpp"
#include "engine/scene/motion.hpp"

namespace fh {

/// Each figure has this many colours of its own. In a FigureModel, a vertex's `tint` is the number
/// of the one that multiplies it, from 1, or else 0.
constexpr int dye_count = 4;

/// Rows of a Motion: one at each whole frame from the start, and a last one at the very end.
struct BakedClip {
    std::string name;
    float seconds = 0;
    float frames_per_second = 30;
    bool loops = true;    ///< If not, it holds its last pose.
    float stride_m = 0;   ///< How far one loop carries a figure whose planted feet stay put.
    int card_frames = 1;  ///< How many of its poses are painted as cards.
    /// If not, it is painted from the side only, as for what an animal does on the spot.
    bool has_end_cards = true;

    int first_row = 0;
    int first_card = 0;

    [[nodiscard]] int rows() const;
    /// The time that this one of its rows shows.
    [[nodiscard]] float seconds_at(int row) const;
};

struct SocketPlace {
    glm::vec3 at{};
    glm::quat turn{1, 0, 0, 0};
};

/// A point of a model that things can follow.
struct Socket {
    std::string name;
    std::vector<SocketPlace> rows;  ///< As many as the Motion has.
};

/// A model's triangles at one level of detail.
struct FigureLevel {
    std::vector<std::uint32_t> surface;
    /// Of an enlarged copy that is inside out, so that only its rim shows. Its vertices are not
    /// the surface's, and the renderer moves them out along their normals to keep a line in sight.
    std::vector<std::uint32_t> outline;
    float error_m = 0;  ///< The level serves while this is no more than a pixel.
};

/// A part of the atlas for which a figure may show another of the same size: a face.
struct Cells {
    PixelRect first;
    int count = 1;
    int columns = 1;
    glm::vec2 step{};  ///< From one to the next, across and down.

    [[nodiscard]] bool holds(glm::vec2 texel) const;
    [[nodiscard]] glm::vec2 shift_to(int cell) const;
};

/// A figure as a picture. The first layer is its whole shape, and the others lie over that.
struct FigureCard {
    struct Layer {
        SpriteId sprite{};
        int dye = 0;
        float area_m2 = 0;  ///< Of what is painted on it.
    };
    std::vector<Layer> layers;
};

/// The views that cards are painted from; the other side is this one mirrored.
enum class CardFacing : std::uint8_t { Side, Front, Back };
/// A little short of a profile, so that both eyes and all the legs show.
constexpr std::array<float, 3> card_yaws_deg{68, 0, 180};
/// How far a metre towards the viewer goes down a figure's card, and a metre of height up it.
constexpr float card_ground_scale = 0.45F;
constexpr float card_height_scale = 0.92F;

/// Anything that moves by a vertex animation texture, whether it was built or imported.
struct FigureModel {
    std::vector<Vertex> vertices;     ///< At rest. Each is the Motion's column of the same index.
    std::vector<FigureLevel> levels;  ///< The finest first.
    Motion motion;
    std::vector<BakedClip> clips;
    std::vector<Socket> sockets;
    Cells cells;
    /// Each frame of each clip from each of its facings; with no clips, each cell from all three.
    /// A model without cards is always drawn as a mesh.
    std::vector<FigureCard> cards;

    /// Gives the clip the rows after those of the last.
    void add_clip(BakedClip clip);
    /// For the rest pose and every clip.
    [[nodiscard]] int rows_needed() const;
    [[nodiscard]] std::optional<int> find_clip(std::string_view name) const;
    [[nodiscard]] std::optional<int> find_socket(std::string_view name) const;
};

/// An instant of a clip. Time wraps round one that loops.
struct Moment {
    int clip = -1;  ///< Negative for the model at rest.
    double seconds = 0;
};

/// A moment, and what is left of the one that it is fading in from.
struct FigurePose {
    Moment now;
    Moment before;
    float before_share = 0;
};

}  // namespace fh
