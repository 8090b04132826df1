#include "engine/render/figures/figures.hpp"

#include <algorithm>

#include <glm/ext/quaternion_trigonometric.hpp>

#include "engine/render/figures/paper_doll.hpp"
#include "engine/render/frame_uniforms.hpp"

namespace fh::render {
namespace {

constexpr std::size_t usual_most_figures = 1 << 13;
constexpr float least_pixels = 1;
/// Times a model's reach: room for what is attached, and for the longest shadow.
constexpr float attached_reach = 1.8F;
constexpr float shadow_reach = 4;
/// A model may be nothing at rest and grow, so it counts as at least this much of all it sweeps.
constexpr float least_rest_share = 0.4F;
/// Of the budget, no more goes on making figures meshes at all; the rest makes the nearest finer.
constexpr float coarse_share = 0.7F;
/// A figure 25 degrees off the middle of the picture counts for a fifth.
constexpr float middle_bias = 16;
/// An outline widens by a dot, but by no more than this share of its figure's size.
constexpr float most_widening = 0.028F;
constexpr float widening_dots = 0.9F;
/// A held picture turns to the viewer, and must not sink into the hand.
constexpr float held_pull_m = 0.13F;

int level_for(const FigureModel& model, float fineness) {
    int level = static_cast<int>(model.levels.size()) - 1;
    while (level > 0 && model.levels[level].error_m * fineness > 1) --level;
    return level;
}

}  // namespace

Figures::Figures(Things& things, Cards& cards) : things_(things), cards_(cards), meshes_(things) {
    seen_.reserve(usual_most_figures);
}

void Figures::load(const Artwork& artwork) {
    artwork_ = &artwork;
    meshes_.load(artwork);
    extents_.clear();
    for (const FigureModel& model : artwork.figures) {
        glm::vec3 low{};
        glm::vec3 high{};
        for (const Vertex& vertex : model.vertices) {
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
        }
        const Motion& motion = model.motion;
        const auto longest = [](glm::vec3 sides) { return std::max({sides.x, sides.y, sides.z}); };
        extents_.push_back({glm::length(glm::max(glm::abs(motion.low), glm::abs(motion.high()))),
                            std::max(longest(high - low),
                                     least_rest_share * longest(motion.high() - motion.low))});
    }
}

Figures::Sighting Figures::sighting_of(const Figure& figure, const Viewpoint& view) const {
    const Extent& extent = extents_.at(static_cast<std::size_t>(figure.model));
    Sighting seen{&figure, view.relative(figure.position)};
    seen.pixels_per_unit = view.pixels_per_m(glm::length(seen.origin)) * figure.scale;
    seen.pixels = extent.size * seen.pixels_per_unit;
    if (seen.pixels < least_pixels) return seen;

    const float reach_m = extent.reach * figure.scale * std::max(figure.girth, 1.0F);
    if (things_.kit.settings.is_rich() && view.sees(seen.origin, shadow_reach * reach_m))
        seen.turns |= bit(Turn::Shadow);
    if (!view.sees(seen.origin, attached_reach * reach_m)) return seen;
    seen.turns |= bit(Turn::Solid);
    if (figure.outlined) {
        seen.turns |= bit(Turn::Mask);
        things_.include_in_outline(Box::around(seen.origin, attached_reach * reach_m));
    }
    return seen;
}

int Figures::triangles_of(const Figure& figure, float fineness) const {
    const auto of = [&](FigureId id) {
        const FigureModel& model = (*artwork_)[id];
        const FigureLevel& level = model.levels[level_for(model, fineness)];
        return static_cast<int>(level.surface.size() + level.outline.size()) / 3;
    };
    int triangles = of(figure.model);
    for (const Attachment& attachment : figure.attached) {
        if (attachment.socket >= 0 && attachment.piece) triangles += of(*attachment.piece);
    }
    return triangles;
}

void Figures::share_triangles(const Viewpoint& view) {
    const RenderSettings& settings = things_.kit.settings;
    const auto has_no_cards = [&](const Sighting& seen) {
        return (*artwork_)[seen.figure->model].cards.empty();
    };
    const auto may_be_mesh = [&](const Sighting& seen) {
        return !view.overhead && seen.pixels >= settings.figure_card_pixels;
    };
    int spent = 0;
    const auto make_mesh = [&](Sighting& seen, float fineness) {
        if (seen.is_mesh) spent -= triangles_of(*seen.figure, seen.fineness);
        spent += triangles_of(*seen.figure, fineness);
        seen.is_mesh = true;
        seen.fineness = fineness;
    };

    // The one near the middle that would look crudest is being looked at, whatever it costs.
    const auto crudest = std::ranges::max_element(seen_, {}, [&](const Sighting& seen) {
        const float error = (*artwork_)[seen.figure->model].levels.back().error_m;
        const float ahead =
            std::max(glm::dot(glm::normalize(seen.origin), view.axes.forward), 0.0F);
        return seen.pixels < settings.figure_card_pixels
                   ? 0
                   : error * seen.pixels_per_unit * std::pow(ahead, middle_bias);
    });
    if (crudest != seen_.end() && (may_be_mesh(*crudest) || has_no_cards(*crudest)))
        make_mesh(*crudest, crudest->pixels_per_unit);
    const int coarse_budget =
        spent + static_cast<int>(coarse_share * (settings.figure_triangles - spent));
    for (Sighting& seen : seen_) {
        if (!seen.is_mesh && ((may_be_mesh(seen) && spent < coarse_budget) || has_no_cards(seen)))
            make_mesh(seen, 0);
    }
    for (Sighting& seen : seen_) {
        if (!seen.is_mesh) continue;
        const int more = triangles_of(*seen.figure, seen.pixels_per_unit) -
                         triangles_of(*seen.figure, seen.fineness);
        if (spent + more <= settings.figure_triangles) make_mesh(seen, seen.pixels_per_unit);
    }
}

void Figures::add(std::span<const Figure> figures, const Viewpoint& view) {
    seen_.clear();
    for (const Figure& figure : figures) {
        if (const Sighting seen = sighting_of(figure, view); seen.turns != 0) seen_.push_back(seen);
    }
    // The largest have the first call on triangles, and hide the rest before those are shaded.
    // What is out of sight needs only a shadow, so it comes last.
    std::ranges::sort(seen_, {}, [](const Sighting& seen) {
        return std::tuple{(seen.turns & bit(Turn::Solid)) == 0, -seen.pixels, seen.figure};
    });
    share_triangles(view);
    for (const Sighting& seen : seen_)
        seen.is_mesh ? add_meshes(seen, view) : add_cards(seen, view);
}

void Figures::add_cards(const Sighting& sighting, const Viewpoint& view) {
    add_paper_doll(cards_, *artwork_, *sighting.figure, view,
                   {sighting.origin, sighting.pixels_per_unit, sighting.turns});
}

void Figures::add_meshes(const Sighting& sighting, const Viewpoint& view) {
    const Figure& figure = *sighting.figure;
    const FigureModel& model = (*artwork_)[figure.model];
    const FigureMeshes::Placed body{
        .model = figure.model,
        .level = level_for(model, sighting.fineness),
        .origin = sighting.origin,
        .turn = glm::angleAxis(-glm::radians(figure.yaw_deg), glm::vec3(0, 1, 0)),
        .scale = figure.scale,
        .girth = figure.girth,
        .widening = std::min(widening_dots * dot_pixels(view), most_widening * sighting.pixels) /
                    sighting.pixels_per_unit,
        .blend = rows_of(model, figure.pose)};
    meshes_.add(body, figure, sighting.turns);

    const glm::vec3 build = figure.scale * glm::vec3(figure.girth, 1, figure.girth);
    for (const Attachment& attachment : figure.attached) {
        if (attachment.socket < 0) continue;
        const SocketPlace socket = socket_at(model.sockets.at(attachment.socket), body.blend);
        const glm::vec3 origin = body.origin + body.turn * (socket.at * build);
        const glm::quat turn = body.turn * socket.turn;
        const float scale = figure.scale * attachment.scale;
        if (attachment.piece) {
            meshes_.add({.model = *attachment.piece,
                         .level = level_for((*artwork_)[*attachment.piece], sighting.fineness),
                         .origin = origin,
                         .turn = turn,
                         .scale = scale,
                         .widening = body.widening / attachment.scale},
                        figure, sighting.turns);
            continue;
        }
        const auto in_picture = [&](glm::vec3 way) {
            way = turn * way;
            return glm::vec2(glm::dot(way, view.axes.right), glm::dot(way, view.axes.up));
        };
        PlacedCard card{.sprite = &(*artwork_)[attachment.picture],
                        .anchor = origin,
                        .scale = scale,
                        .pull_m = held_pull_m};
        aim(card, in_picture({0, 1, 0}), in_picture({0, 0, 1}));
        add_in_turns(cards_, card, sighting.turns);
    }
}

}  // namespace fh::render
