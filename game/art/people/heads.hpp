#pragma once

#include "engine/art/model.hpp"
#include "game/art/people/faces.hpp"

// The pieces that follow a body's head socket.
namespace fh::game {

/// Skin is wrapped round the head from the upper half of this, and hair from the lower.
constexpr Size head_picture_size{96, 96};
/// A hairline counts down to this, from the crown to the chin.
constexpr int hairline_rows = 24;

struct HeadPlan {
    std::vector<int> hairline;  ///< From the brow round to the nape.
    std::vector<int> wears;     ///< Models, tinted by the hair and placed from the head's middle.
    Finish outline;
};

/// Paints `picture`, which will lie at `region` in the atlas.
[[nodiscard]] FigureModel build_head(const ModelBook& models, const HeadPlan& plan,
                                     PixelRect region, Picture& picture);
/// What lies over the front of any head. `region` holds what paint_faces() made.
[[nodiscard]] FigureModel build_face(PixelRect region);
/// Of a model that is placed from the head's middle, and tinted by the realm.
[[nodiscard]] FigureModel build_hat(const ModelBook& models, int model, const Finish& outline);

}  // namespace fh::game
