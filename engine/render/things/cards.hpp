#pragma once

#include "engine/render/packed_normal.hpp"
#include "engine/render/things/things.hpp"

namespace fh::render {

/// Where only the top of a card is likely to face up.
constexpr glm::vec2 snow_on_roofed_cards{3.3F, 0};

/// A card as it is drawn, in metres from the camera.
struct PlacedCard {
    const Sprite* sprite = nullptr;
    glm::vec3 anchor{};
    float scale = 1;
    Colour tint = no_tint;
    PackedNormal ground_normal = packed_normal({});

    float pull_m = 0;  ///< Towards the camera, so that the ground does not cut off its foot.
    float sway = 0;    ///< Of its top, in multiples of wind_at() in wind.glsl.
    bool mirrored = false;
    bool glowing = false;
    bool lying = false;
    /// The depth of snow at its top and at its foot, as snow.glsl counts it.
    glm::vec2 snow{};
    /// Where the sprite's right and its top point in the picture, and where its anchor is there.
    glm::vec2 right{1, 0};
    glm::vec2 up{0, 1};
    glm::vec2 shift_m{};
};

/// Sprites in the world, as one list of quads for each turn.
class Cards {
public:
    explicit Cards(Things& things);

    void clear();
    void add(const Card& card, const Artwork& artwork, const Viewpoint& view);
    /// Solid cards are drawn in the order that they are added, so near ones should come first.
    void add(const PlacedCard& card, Turn turn);
    void draw(gpu::PassContext& pass, Turn turn, Slab slab = {});
    /// The same with the pipeline that is bound, which has these streams.
    void submit(gpu::PassContext& pass, Turn turn, Slab slab = {});
    [[nodiscard]] static std::vector<gpu::VertexStream> streams();

private:
    struct Corner {
        glm::vec3 anchor;
        std::array<std::int16_t, 4> offset_and_texel;
        Colour tint;
        std::array<std::uint8_t, 4> traits;
        PackedNormal normal_and_snow;
    };
    using Quad = std::array<Corner, 4>;

    Things& things_;
    TurnPipelines pipelines_;
    std::array<std::vector<Quad>, turn_count> quads_;
};

}  // namespace fh::render
