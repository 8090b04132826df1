#include "engine/render/terrain/draw_plan.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/sky/hill_shade.hpp"
#include "engine/render/terrain/rings.hpp"
#include "engine/render/terrain/skyline.hpp"

namespace fh::render {
namespace {

/// A node that needs a grid this fine is drawn by quadrants, so that one gorge or crag does not
/// set the grid for all of it.
constexpr int quartered_cells_power = 4;

/// In a frame, a grid's spacing moves by at most this much of a doubling, and is never further
/// than the second from its goal.
constexpr float spacing_step = 1.0F / 8;
constexpr float most_spacing_lag = 1.5F;
constexpr float fading_step = 1.0F / 12;

Tile tile_under(const Viewpoint& view) {
    const glm::dvec3 place =
        glm::clamp(glm::floor(view.camera.position), -1.0 * root_side_m, 1.0 * root_side_m);
    return {static_cast<int>(place.x), static_cast<int>(place.z)};
}

float towards(float from, float to, float step) {
    return std::clamp(to, from - step, from + step);
}

}  // namespace

DrawPlan::DrawPlan(const RenderSettings& settings)
    : settings_(settings), water_(settings), heights_({settings.page_side}) {
    pieces_.reserve(most_pieces);
    choices_.reserve(most_pieces);
    pasts_.reserve(most_pieces);
    last_frame_.reserve(most_pieces);
}

void DrawPlan::remember() {
    last_frame_.clear();
    for (const Piece& piece : pieces_) {
        last_places_[piece.node][piece.quadrant + 1] = last_frame_.size();
        last_frame_.push_back(
            {piece.square, piece.level(),
             static_cast<float>(piece.level() + piece.grid.stride_power) + piece.grid.morph,
             piece.parent_share, piece.is_hidden, piece.on_skyline});
    }
}

const DrawPlan::Past* DrawPlan::past_of(const Piece& piece) const {
    const std::size_t place = last_places_[piece.node][piece.quadrant + 1];
    if (place < last_frame_.size() && last_frame_[place].square == piece.square)
        return &last_frame_[place];
    const Past* finest = nullptr;
    for (const Past& past : last_frame_) {
        if (past.square.tiles().overlaps(piece.square.tiles()) &&
            (!finest || past.spacing < finest->spacing))
            finest = &past;
    }
    return finest;
}

Piece DrawPlan::piece_of(const Quadtree& tree, const Viewpoint& view, const Quadtree::Patch& patch,
                         int quadrant) const {
    const bool is_whole = quadrant == Quadtree::whole;
    const NodeKey key = tree.key(patch.node);
    const PageFacts& facts = tree.facts(patch.node);
    const int half = PageSize{settings_.page_side}.cells() / 2;
    Piece piece{
        .node = patch.node,
        .quadrant = quadrant,
        .square = is_whole ? key : key.child(quadrant),
        .first_sample = is_whole ? glm::ivec2(0) : glm::ivec2(quadrant & 1, quadrant >> 1) * half,
        .facts = is_whole ? facts.whole() : facts.quadrants[quadrant],
        .stands_in = patch.quadrant != Quadtree::whole,
        .parent_share = patch.parent_share};
    const float swell_m = facts.has_swell ? swell_height_m : 0;
    const TileRect tiles = piece.square.tiles().clipped_to(tree.rim());
    piece.box = {view.relative({tiles.begin.x, piece.facts.drawn_low_m - swell_m, tiles.begin.z}),
                 view.relative({tiles.end.x, piece.facts.drawn_high_m + swell_m, tiles.end.z})};
    if (water_.swells(piece.box, facts, view)) piece.leeway_m = 2 * swell_m;
    if (tiles != piece.square.tiles()) piece.leeway_m = piece.box.high.y - piece.box.low.y;
    return piece;
}

GridChoice DrawPlan::choice_for(const Piece& piece, const Quadtree& tree, const Viewpoint& view,
                                LayerSet hidden) const {
    const PageFacts& facts = tree.facts(piece.node);
    float widest_cell_m = water_.widest_cell_m(piece.box, facts, view);
    if (!settings_.is_rich() && !hidden.has(Layer::Shadows))
        widest_cell_m = std::min(widest_cell_m, widest_shaded_cell_m(piece.box, view));
    return {piece, facts.slope, {settings_.page_side}, view, settings_.pixel_error, widest_cell_m};
}

void DrawPlan::cut_pieces(const Quadtree& tree, const Viewpoint& view, LayerSet hidden,
                          TerrainCounts& counts) {
    const Tile camera = tile_under(view);
    pieces_.clear();
    counts = {.missing = tree.bare_roots(), .pages_made = counts.pages_made};
    for (const Quadtree::Patch& patch : tree.patches()) {
        Piece piece = piece_of(tree, view, patch, patch.quadrant);
        const int ring = ring_of(piece.square.tiles(), camera);
        if (ring > 0 && hidden.has(Layer::Horizon)) {
            ++counts.missing;
            continue;
        }
        ++counts.nodes;
        ++counts.by_ring[ring];
        counts.standing_in += piece.stands_in ? 1 : 0;
        const auto add = [&](const Piece& part) {
            if (part.square.tiles().overlaps(tree.rim())) pieces_.emplace_back(part).ring = ring;
        };
        if (piece.stands_in || choice_for(piece, tree, view, hidden).grid(thrift_).cells_power <
                                   quartered_cells_power) {
            add(piece);
            continue;
        }
        for (int quadrant = 0; quadrant < 4; ++quadrant) add(piece_of(tree, view, patch, quadrant));
    }
    std::ranges::sort(pieces_, [&](const Piece& a, const Piece& b) {
        return comes_before(a.square, b.square, camera);
    });
}

void DrawPlan::choose_grids(const Quadtree& tree, const Viewpoint& view, LayerSet hidden) {
    choices_.clear();
    for (const Piece& piece : pieces_) choices_.push_back(choice_for(piece, tree, view, hidden));
    thrift_ = thrift_for(choices_, settings_.terrain_triangles);
    for (std::size_t index = 0; index < pieces_.size(); ++index)
        pieces_[index].grid = choices_[index].grid(thrift_);
}

void DrawPlan::ease(Piece& piece, const Past& past) {
    if (past.level >= piece.level()) {
        const float share = past.level > piece.level() ? 1 : past.parent_share;
        piece.parent_share = std::max(piece.parent_share, share - fading_step);
    }
    const int single_cell = piece.grid.cells_power + piece.grid.stride_power;
    const float goal = static_cast<float>(piece.grid.stride_power) + piece.grid.morph;
    const float last = towards(goal, past.spacing - piece.level(), most_spacing_lag);
    const float now = std::clamp<float>(towards(last, goal, spacing_step), 0, single_cell);
    const int power = static_cast<int>(now);
    piece.grid = {single_cell - power, power, now - power};
}

void DrawPlan::make(const Quadtree& tree, const Viewpoint& view, LayerSet hidden, bool at_once,
                    TerrainCounts& counts) {
    // A GPU draws hidden land and spare skirts faster than the processor could rule them out.
    const bool is_frugal = !settings_.is_rich();
    if (at_once) {
        // Rehearsals find the thrift and the skyline that would be known from the last frame.
        thrift_ = least_thrift;
        cut_pieces(tree, view, hidden, counts);
        choose_grids(tree, view, hidden);
        cut_pieces(tree, view, hidden, counts);
        choose_grids(tree, view, hidden);
        if (is_frugal) {
            trace_skyline(pieces_, heights_, view);
            choose_grids(tree, view, hidden);
        }
    } else {
        remember();
        cut_pieces(tree, view, hidden, counts);
        pasts_.clear();
        for (Piece& piece : pieces_) {
            const Past* past = pasts_.emplace_back(past_of(piece));
            piece.is_hidden = past && past->is_hidden;
            piece.on_skyline = past && past->on_skyline;
        }
        choose_grids(tree, view, hidden);
        for (std::size_t index = 0; index < pieces_.size(); ++index) {
            if (pasts_[index]) ease(pieces_[index], *pasts_[index]);
        }
    }
    if (!is_frugal) return hang_ample_skirts(pieces_, view);
    trace_skyline(pieces_, heights_, view);
    skirts_.hang(pieces_, heights_, view);
    counts.behind_hills = static_cast<int>(std::ranges::count(pieces_, true, &Piece::is_hidden));
}

}  // namespace fh::render
