#include "engine/art/workshop.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/jobs.hpp"

namespace fh {

MeshId Workshop::order_mesh(std::function<Mesh()> build) {
    const MeshId id = artwork_.add(Mesh{});
    order([this, id, build = std::move(build)] { artwork_.meshes[std::size_t(id)] = build(); });
    return id;
}

SpriteId Workshop::order_sprite(std::function<PaintedSprite()> paint) {
    return sprite_jobs_.emplace_back(artwork_.add(Sprite{}), std::move(paint)).first;
}

SpriteId Workshop::order_sprite(MeshId mesh, const SpriteView& view) {
    return order_sprite([this, mesh, view] {
        return paint_sprite(artwork_[mesh], artwork_.atlas.picture(), view);
    });
}

Look Workshop::order_look(const ModelBook& models, int model, std::uint64_t seed, SpriteView view,
                          int facings) {
    return order_look(
        [&models, model, seed](Detail detail) { return models.build(model, detail, seed); }, view,
        facings);
}

Look Workshop::order_look(const std::function<Mesh(Detail)>& build, SpriteView view, int facings) {
    const auto order_at = [&](Detail detail) {
        return order_mesh([build, detail] { return build(detail); });
    };
    Look look{order_at(Detail::Detailed), order_at(Detail::Simple)};
    for (int quarter = 0; quarter < 4; ++quarter, view.yaw_deg += 90)
        look.cards[quarter] =
            quarter < facings ? order_sprite(look.detailed, view) : look.cards[quarter % facings];
    return look;
}

Result<> Workshop::finish() {
    parallel_for(static_cast<int>(first_jobs_.size()), [&](int job) { first_jobs_[job](); });
    std::vector<PaintedSprite> painted(sprite_jobs_.size());
    parallel_for(static_cast<int>(painted.size()),
                 [&](int job) { painted[job] = sprite_jobs_[job].second(); });

    // The tallest go first, so that the atlas's shelves waste little.
    std::vector<int> order(painted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](int job) { return std::pair{-painted[job].picture.height, job}; });
    for (const int job : order) {
        const std::optional<PixelRect> region = artwork_.atlas.add(painted[job].picture);
        if (!region) {
            const Picture& atlas = artwork_.atlas.picture();
            return fail(ErrorCode::TooLarge,
                        "the packs' art does not fit in the atlas of {}x{} pixels", atlas.width,
                        atlas.height);
        }
        artwork_.sprites[std::size_t(sprite_jobs_[job].first)] = {*region, painted[job].anchor,
                                                                  painted[job].pixels_per_m};
    }
    first_jobs_.clear();
    sprite_jobs_.clear();
    return {};
}

}  // namespace fh
