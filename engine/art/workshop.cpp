#include "engine/art/workshop.hpp"

#include <algorithm>

#include "engine/core/jobs.hpp"

namespace fh {
namespace {

tl::unexpected<Error> does_not_fit(const Atlas& atlas) {
    return fail(ErrorCode::TooLarge, "the packs' art does not fit in the atlas of {}x{} pixels",
                atlas.picture().width, atlas.picture().height);
}

}  // namespace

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

FigureId Workshop::order_figure(std::function<FigureModel()> build, const CardStyle& cards) {
    const FigureId id = artwork_.add(FigureModel{});
    order([this, id, build = std::move(build)] { artwork_.figures[std::size_t(id)] = build(); });
    card_jobs_.emplace_back(id, cards);
    return id;
}

FigureId Workshop::order_figure(Size size, std::function<FigureModel(PixelRect, Picture&)> build,
                                const CardStyle& cards) {
    Picture blank = Picture::filled(size.width, size.height);
    const std::optional<PixelRect> region = artwork_.atlas.add(blank);
    has_overflowed_ |= !region;
    own_pictures_.emplace_back(region.value_or(PixelRect{}), std::move(blank));
    return order_figure(
        [this, own = own_pictures_.size() - 1, build = std::move(build)] {
            return build(own_pictures_[own].first, own_pictures_[own].second);
        },
        cards);
}

Result<> Workshop::finish() {
    if (has_overflowed_) return does_not_fit(artwork_.atlas);
    parallel_for(static_cast<int>(first_jobs_.size()), [&](int job) { first_jobs_[job](); });
    for (const auto& [region, picture] : own_pictures_) artwork_.atlas.repaint(region, picture);
    FH_TRY(paint_sprites());
    first_jobs_.clear();
    own_pictures_.clear();
    sprite_jobs_.clear();
    card_jobs_.clear();
    return {};
}

Result<> Workshop::paint_sprites() {
    std::vector<std::vector<std::vector<PaintedLayer>>> cards(card_jobs_.size());
    parallel_for(static_cast<int>(cards.size()), [&](int job) {
        const auto& [id, style] = card_jobs_[job];
        cards[job] =
            paint_cards(artwork_.figures[std::size_t(id)], artwork_.atlas.picture(), style);
    });
    std::vector<std::pair<SpriteId, PaintedSprite>> painted(sprite_jobs_.size());
    parallel_for(static_cast<int>(painted.size()), [&](int job) {
        painted[job] = {sprite_jobs_[job].first, sprite_jobs_[job].second()};
    });
    for (std::size_t job = 0; job < cards.size(); ++job) {
        FigureModel& model = artwork_.figures[std::size_t(card_jobs_[job].first)];
        for (std::vector<PaintedLayer>& layers : cards[job]) {
            FigureCard& card = model.cards.emplace_back();
            for (auto& [sprite, dye, pixels] : layers) {
                const SpriteId id = artwork_.add(Sprite{});
                card.layers.push_back(
                    {id, dye, pixels / (sprite.pixels_per_m * sprite.pixels_per_m)});
                painted.emplace_back(id, std::move(sprite));
            }
        }
    }

    // The tallest go first, so that the atlas's shelves waste little.
    std::ranges::sort(painted, {}, [](const auto& entry) {
        return std::pair{-entry.second.picture.height, entry.first};
    });
    for (const auto& [id, sprite] : painted) {
        const std::optional<PixelRect> region = artwork_.atlas.add(sprite.picture);
        if (!region) return does_not_fit(artwork_.atlas);
        artwork_.sprites[std::size_t(id)] = {*region, sprite.anchor, sprite.pixels_per_m};
    }
    return {};
}

}  // namespace fh
