#include "engine/render/terrain/skyline.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace fh::render {
namespace {

constexpr int columns = 384;
/// Of a piece, this many lines of its grid are traced, each in at most so many steps.
constexpr int traced_lines = 4;
constexpr int traced_steps = 16;
/// A camera that looks more steeply up or down than this allows sees too widely to be traced.
constexpr float least_level_depth = 0.3F;

/// The highest land so far in each column of the picture that a level camera would take, where
/// upright lines stay upright and straight ones straight.
class Skyline {
public:
    Skyline(const Viewpoint& view, float half_width)
        : view_(view),
          right_(view.axes.right.x, view.axes.right.z),
          ahead_(right_.y, -right_.x),
          columns_per_slope_(columns / (2 * half_width)) {
        rises_.fill(std::numeric_limits<float>::lowest());
    }

    [[nodiscard]] bool hides(const Box& box) const {
        Seen least{columns, 0};
        Seen most{0, std::numeric_limits<float>::lowest()};
        for (const float x : {box.low.x, box.high.x}) {
            for (const float z : {box.low.z, box.high.z}) {
                const std::optional<Seen> corner = seen({x, z}, box.high.y);
                if (!corner) return false;
                least.column = std::min(least.column, corner->column);
                most = {std::max(most.column, corner->column), std::max(most.rise, corner->rise)};
            }
        }
        // A notch may lie between two columns.
        const float needed = most.rise + 1 / columns_per_slope_;
        return std::all_of(rises_.begin() + clamped(std::floor(least.column)),
                           rises_.begin() + clamped(std::ceil(most.column)) + 1,
                           [&](float rise) { return rise > needed; });
    }

    void add(Piece& piece, const DrawnHeights& heights) {
        const glm::vec3 corner = view_.relative({piece.square.corner.x, 0, piece.square.corner.z});
        const glm::vec3 middle = piece.box.low + piece.box.high;
        const int axis = std::abs(middle.x) > std::abs(middle.z) ? 0 : 1;
        const int cells = piece.grid.cells();
        const float cell_m = static_cast<float>(piece.square.side_m) / cells;
        const int step = std::max(cells / traced_steps, 1);
        for (int line = 0; line <= cells; line += std::max(cells / traced_lines, 1)) {
            std::optional<Seen> last;
            for (int along = 0; along <= cells; along += step) {
                // No higher than any vertex that the steps on either side pass over.
                float height_m = heights.at(piece, axis, line, along);
                for (int over = std::max(along - step, 0);
                     step > 1 && over <= std::min(along + step, cells); ++over)
                    height_m = std::min(height_m, heights.at(piece, axis, line, over));
                glm::vec2 place(corner.x, corner.z);
                place[axis] += line * cell_m;
                place[1 - axis] += along * cell_m;
                const std::optional<Seen> next = seen(place, corner.y + height_m);
                if (last && next) raise(*last, *next, piece);
                last = next;
            }
        }
    }

    void mark_owners() const {
        for (Piece* owner : owners_) {
            if (owner) owner->on_skyline = true;
        }
    }

private:
    struct Seen {
        float column;
        float rise;  // For each metre ahead.
    };

    [[nodiscard]] static int clamped(float column) {
        return static_cast<int>(std::clamp<float>(column, 0, columns));
    }

    [[nodiscard]] std::optional<Seen> seen(glm::vec2 place, float height_m) const {
        const float depth_m = glm::dot(place, ahead_);
        if (depth_m < 2 * near_m) return std::nullopt;
        const float per_m = 1 / depth_m;
        return Seen{glm::dot(place, right_) * per_m * columns_per_slope_ + columns / 2.0F,
                    height_m * per_m};
    }

    void raise(Seen from, Seen to, Piece& owner) {
        if (from.column > to.column) std::swap(from, to);
        if (from.column > columns || to.column < 0 || from.column == to.column) return;
        const float slope = (to.rise - from.rise) / (to.column - from.column);
        const int last = clamped(to.column);
        for (int column = clamped(std::ceil(from.column)); column <= last; ++column) {
            const float rise = from.rise + (column - from.column) * slope;
            if (rise <= rises_[column]) continue;
            rises_[column] = rise;
            owners_[column] = &owner;
        }
    }

    const Viewpoint& view_;
    glm::vec2 right_;
    glm::vec2 ahead_;
    float columns_per_slope_;
    std::array<float, columns + 1> rises_{};
    std::array<Piece*, columns + 1> owners_{};
};

}  // namespace

bool comes_before(NodeKey a, NodeKey b, Tile camera) {
    // The highest bit in which their corners differ is the line that first parts them.
    const auto parting = [&](int axis) {
        return std::bit_floor(static_cast<unsigned>((start_of(a, axis) + root_side_m) ^
                                                    (start_of(b, axis) + root_side_m)));
    };
    const int axis = parting(0) >= parting(1) ? 0 : 1;
    const int bit = static_cast<int>(parting(axis));
    if (bit == 0) return false;
    const int line = std::max(start_of(a, axis), start_of(b, axis)) & -bit;
    return (start_of(a, axis) < line) == ((axis == 0 ? camera.x : camera.z) < line);
}

void trace_skyline(std::span<Piece> pieces, const DrawnHeights& heights, const Viewpoint& view) {
    for (Piece& piece : pieces) piece.is_hidden = piece.on_skyline = false;
    const float level_depth = view.axes.up.y - view.half_extent.y * std::abs(view.axes.forward.y);
    if (view.overhead || level_depth < least_level_depth) return;
    Skyline skyline(view, view.half_extent.x / level_depth);
    for (Piece& piece : pieces) {
        piece.is_hidden = skyline.hides(piece.box);
        if (!piece.is_hidden && piece.leeway_m == 0) skyline.add(piece, heights);
    }
    skyline.mark_owners();
}

}  // namespace fh::render
