#pragma once

#include "game/views/settlement.hpp"

namespace fh::game {

/// How a thing is shown, whether as a mesh or as a card.
struct Showing {
    float yaw_deg = 0;
    float scale = 1;
    Colour tint = no_tint;
    Colour wash{};
    float opacity = 1;
    bool outlined = false;
};

/// Where a thing is: `offset` from the `owner` that it belongs to. From overhead it is drawn in
/// front of its owner, and of what has a lower `layer`.
struct Place {
    glm::dvec3 owner{};
    glm::vec3 offset{};
    int layer = 0;

    [[nodiscard]] glm::dvec3 whole() const { return owner + glm::dvec3(offset); }
};

/// Puts things into a scene as its camera should see them. It lasts for one frame.
class Tableau {
public:
    Tableau(Scene& into, const GameArt& looks, const Snapshot& shown, const SettlementView& how);

    /// How many pixels a metre covers there, or 0 if a ball of this radius is out of sight.
    [[nodiscard]] float pixels_per_m(glm::dvec3 place, float radius_m) const;
    /// The detail that suits something seen at this many pixels to the metre.
    [[nodiscard]] Detail detail_at(float pixels_per_m) const;
    /// Quarter turns clockwise from facing the viewer.
    [[nodiscard]] int facing(float yaw_deg, glm::dvec3 place) const;
    [[nodiscard]] glm::dvec3 on_ground(double x, double z);

    /// As a card from overhead, and otherwise as a mesh.
    void show(const Look& look, const Place& place, const Showing& showing, Detail detail);
    void show(MeshId mesh, glm::dvec3 place, const Showing& showing);
    /// The card is in the scene, to be adjusted, until the next is shown.
    Card& show(SpriteId sprite, const Place& place, const Showing& showing);

    /// From 0 up to 1, and round again every `period_s`.
    [[nodiscard]] float cycle(float period_s, float lag = 0) const;

    Scene& scene;
    const GameArt& art;
    const Snapshot& snapshot;
    const SettlementView& view;
    const bool overhead;
    const bool dark;  ///< Enough for windows and lamps to show.

private:
    CameraAxes axes_;
    glm::vec2 half_picture_;
    float pixels_at_one_m_;
    LandReader land_;
};

/// `offset` turned clockwise, as seen from above.
[[nodiscard]] inline glm::vec3 turned(glm::vec3 offset, float yaw_deg) {
    return Placement{.turn_deg = yaw_deg}.move(offset);
}

/// Nothing for a `fullness` of 0, and the full heap from 1.
void show_heap(Tableau& tableau, ItemId item, float fullness, const Place& place,
               const Showing& showing, Detail detail);
void show_banner(Tableau& tableau, const Banner& banner, const Place& place, float pixels_per_m);
void show_smoke(Tableau& tableau, const Place& place, std::uint32_t chance, float scale);
void show_flame(Tableau& tableau, const Place& place, std::uint32_t chance, float scale);

void show_villagers(Tableau& tableau);

}  // namespace fh::game
