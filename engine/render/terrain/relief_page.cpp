#include "engine/render/terrain/relief_page.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/packed_normal.hpp"
#include "engine/render/water/tints.hpp"

namespace fh::render {
namespace {

/// The ground between two samples may rise above both by this share of their distance.
constexpr float hidden_slope = 0.5F;
/// Squared. Keeps the wall at the edge of an imported world from outweighing a whole page.
constexpr float steepest_counted = 9;
/// Where cliffs.glsl begins to rule a face.
constexpr float least_cliff_slope = 1;

using Sample = Survey::Sample;

void paint_shape(const Survey& survey, PageSize size, Page& page) {
    PageFacts& facts = page.facts;
    const int side = size.shape_side();
    float squared_slopes = 0;
    const bool same_lattice = survey.steps() == side - 1;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::vec2 share = glm::vec2(column, row) / static_cast<float>(side - 1);
            const float height_m = same_lattice ? survey.at(column, row).height_m
                                                : survey.between(&Sample::height_m, share);
            const glm::vec2 gradient = same_lattice ? survey.at(column, row).gradient
                                                    : survey.between(&Sample::gradient, share);
            const float slope = glm::length(gradient);
            const PackedNormal normal = packed_normal(gradient);
            page.shape[row * side + column] = {normal[0], normal[2], 0, 255};  // Dry, so far.

            squared_slopes += height_m > 0 ? std::min(slope * slope, steepest_counted) : 0;
            facts.is_open_sea &= height_m < -open_sea_depth_m;
        }
    }
    facts.slope = std::sqrt(squared_slopes) / side;
}

/// The height at a sample as a grid of this stride draws it. The diagonal runs north-east.
float drawn_height(const Page& page, int side, int column, int row, int stride) {
    const int west = std::min(column & -stride, side - 1 - stride);
    const int north = std::min(row & -stride, side - 1 - stride);
    const auto corner = [&](int east, int south) {
        return page.heights[(north + south * stride) * side + west + east * stride].x;
    };
    const glm::vec2 in = glm::vec2(column - west, row - north) / static_cast<float>(stride);
    const float beyond = in.x + in.y - 1;
    return beyond <= 0
               ? corner(1, 0) * in.x + corner(0, 1) * in.y - corner(0, 0) * beyond
               : corner(1, 0) * (1 - in.y) + corner(0, 1) * (1 - in.x) + corner(1, 1) * beyond;
}

void paint_heights(const Survey& survey, PageSize size, Page& page) {
    const int side = size.height_side();
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::vec2 share = glm::vec2(column, row) / static_cast<float>(size.cells());
            page.heights[row * side + column] = glm::vec2(survey.between(&Sample::top_m, share));
        }
    }
    if (survey.steps() <= size.cells()) return;
    // The survey also has the middle of each cell's diagonal.
    for (int row = 1; row < survey.steps(); row += 2) {
        for (int column = 1; column < survey.steps(); column += 2) {
            const float drawn_m =
                (survey.at(column + 1, row - 1).top_m + survey.at(column - 1, row + 1).top_m) / 2;
            page.facts.unresolved_m =
                std::max(page.facts.unresolved_m, std::abs(survey.at(column, row).top_m - drawn_m));
        }
    }
}

/// Finds how far each coarser grid strays in a quadrant, and where it puts the samples it lacks.
void measure_grids(int quadrant, PageSize size, Page& page) {
    const int side = size.height_side();
    const int half = size.cells() / 2;
    const glm::ivec2 first = glm::ivec2(quadrant & 1, quadrant >> 1) * half;
    auto& errors = page.facts.quadrants[quadrant].errors;
    for (int power = 1; 1 << power <= size.cells(); ++power) {
        float greatest_m = errors[power - 1].greatest_m;
        float squares = 0;
        for (int row = first.y; row <= first.y + half; ++row) {
            for (int column = first.x; column <= first.x + half; ++column) {
                glm::vec2& height = page.heights[row * side + column];
                const float drawn = drawn_height(page, side, column, row, 1 << power);
                greatest_m = std::max(greatest_m, std::abs(drawn - height.x));
                squares += (drawn - height.x) * (drawn - height.x);
                if (((column | row) & ((1 << power) - 1)) == 1 << (power - 1)) height.y = drawn;
            }
        }
        errors[power] = {greatest_m,
                         std::max(std::sqrt(squares) / (half + 1), errors[power - 1].typical_m)};
    }
}

bool has_cliff(const Survey& survey, int quadrant) {
    const int half = survey.steps() / 2;
    const glm::ivec2 first = glm::ivec2(quadrant & 1, quadrant >> 1) * half;
    for (int row = first.y; row <= first.y + half; ++row) {
        for (int column = first.x; column <= first.x + half; ++column) {
            const Sample& here = survey.at(column, row);
            if (here.is_rock && glm::length(here.gradient) > least_cliff_slope) return true;
        }
    }
    return false;
}

void measure_quadrants(const Land& land, NodeKey key, PageSize size, Page& page) {
    const int half = size.cells() / 2;
    const float highest_m =
        std::max(static_cast<float>(to_metres(land.geography->highest())), 0.0F);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const glm::vec2* first =
            &page.heights[((quadrant >> 1) * size.height_side() + (quadrant & 1)) * half];
        float low_m = first->x;
        float high_m = first->x;
        for (int row = 0; row <= half; ++row) {
            for (int column = 0; column <= half; ++column) {
                low_m = std::min(low_m, first[row * size.height_side() + column].x);
                high_m = std::max(high_m, first[row * size.height_side() + column].x);
            }
        }
        const bool on_the_world = key.tiles().overlaps(land.bounds());
        const float hidden_m = on_the_world ? hidden_slope * key.side_m / size.cells() : 0;
        PageFacts::Part& part = page.facts.quadrants[quadrant];
        part.drawn_low_m = low_m;
        part.drawn_high_m = high_m;
        part.low_m = std::max(low_m - hidden_m, 0.0F);
        part.high_m = std::max(high_m, std::min(high_m + hidden_m, highest_m));
    }
}

}  // namespace

void paint_relief(const Survey& survey, const Land& land, NodeKey key, PageSize size, Page& page) {
    // Samples this far apart could miss an island.
    constexpr int trusted_spacing_m = 64;
    page.facts = {.is_open_sea = survey.spacing_m() <= trusted_spacing_m ||
                                 !key.tiles().overlaps(land.bounds())};
    paint_shape(survey, size, page);
    paint_heights(survey, size, page);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        measure_grids(quadrant, size, page);
        page.facts.quadrants[quadrant].has_cliff = has_cliff(survey, quadrant);
    }
    measure_quadrants(land, key, size, page);
}

}  // namespace fh::render
