#pragma once

#include "art.hpp"
#include "engine/app/application.hpp"
#include "state.hpp"

namespace tiny {

/// Puts the game into one frame's scene, at `blend` of the way from `tick` to the next.
class Tableau {
public:
    Tableau(const Art& art, const FrameInfo& info, Scene& scene, Tick tick, float blend)
        : art_(art), info_(info), scene_(scene), land_(*scene.land), tick_(tick), blend_(blend) {}

    void show_fold(const Fold& fold);
    void show_animals(const State& state);

    [[nodiscard]] glm::dvec3 place_of(const Animal& animal);

private:
    [[nodiscard]] glm::dvec3 on_ground(Point point);
    void show(const Look& look, Tile tile, float yaw_deg, float shadow_m = 0);
    void show(const AnimalArt& art, const Animal& animal, int index, Colour tint);

    const Art& art_;
    const FrameInfo& info_;
    Scene& scene_;
    LandReader land_;
    Tick tick_;
    float blend_;
};

}  // namespace tiny
