#pragma once

#include <array>
#include <functional>

#include "engine/art/figure_cards.hpp"
#include "engine/art/model.hpp"

namespace fh {

/// A thing as meshes, and as a card for each quarter turn clockwise from facing south.
struct Look {
    MeshId detailed{};
    MeshId simple{};
    std::array<SpriteId, 4> cards{};
};

/// Takes orders for meshes and sprites, answers at once with their ids, and makes them all later
/// on every core. Ids and the atlas's layout follow the order of asking.
class Workshop {
public:
    explicit Workshop(Artwork& artwork) : artwork_(artwork) {}

    [[nodiscard]] MeshId order_mesh(std::function<Mesh()> build);
    /// Sprites are painted after every mesh is built, so `paint` may read them.
    [[nodiscard]] SpriteId order_sprite(std::function<PaintedSprite()> paint);
    [[nodiscard]] SpriteId order_sprite(MeshId mesh, const SpriteView& view);
    /// Its cards are painted with the sprites.
    [[nodiscard]] FigureId order_figure(std::function<FigureModel()> build,
                                        const CardStyle& cards = {});
    /// The same for one with a picture of its own, such as a coat. `build` paints `picture`, which
    /// comes clear and of this size, and will lie at `region` in the atlas.
    [[nodiscard]] FigureId order_figure(
        Size size, std::function<FigureModel(PixelRect region, Picture& picture)> build,
        const CardStyle& cards = {});
    /// Other work, done beside the meshes.
    void order(std::function<void()> job) { first_jobs_.push_back(std::move(job)); }

    /// With `facings` of 1 all four cards are the same.
    [[nodiscard]] Look order_look(const std::function<Mesh(Detail)>& build, SpriteView view,
                                  int facings);
    /// `models` must outlive finish().
    [[nodiscard]] Look order_look(const ModelBook& models, int model, std::uint64_t seed,
                                  SpriteView view, int facings);

    [[nodiscard]] const Artwork& artwork() const { return artwork_; }

    /// Fails if the atlas is full.
    [[nodiscard]] Result<> finish();

private:
    [[nodiscard]] Result<> paint_sprites();

    Artwork& artwork_;
    bool has_overflowed_ = false;
    std::vector<std::pair<PixelRect, Picture>> own_pictures_;
    std::vector<std::pair<FigureId, CardStyle>> card_jobs_;
    std::vector<std::function<void()>> first_jobs_;
    std::vector<std::pair<SpriteId, std::function<PaintedSprite()>>> sprite_jobs_;
};

}  // namespace fh
