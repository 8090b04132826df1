#include "engine/render/water/water_page.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "engine/render/slanted_noise.hpp"
#include "engine/render/water/sea_rocks.hpp"
#include "engine/render/water/soundings.hpp"
#include "engine/render/water/threads.hpp"
#include "engine/render/water/tints.hpp"

namespace fh::render {
namespace {

using Sounding = Soundings::Sounding;

constexpr float shore_range_in_steps = 16;
/// Waves run this far up the sand.
constexpr float wash_m = 2;
/// The swell is felt from the first of these depths, and has its full height from the second.
constexpr float still_depth_m = 0.8F;
constexpr float swell_depth_m = 7;
/// As water.glsl reads them.
constexpr float current_steps_per_m_per_s = 32;
constexpr Colour still_sea{128, 128, 0, 255};

/// Weed and banks of sand make a bed look deeper or shallower than it is, by up to this share.
constexpr float mottling = 0.5F;
constexpr std::array<int, 3> mottle_bits{3, 5, 7};
constexpr std::uint32_t mottle_salt = 131;
/// Broken water is this white before any of it moves.
constexpr float whitest = 0.45F;

std::uint8_t byte_of(float share) {
    return static_cast<std::uint8_t>(std::lrint(255 * std::clamp(share, 0.0F, 1.0F)));
}

bool has_open_water(const Survey& survey) {
    for (int row = -Survey::margin; row <= survey.steps() + Survey::margin; ++row) {
        for (int column = -Survey::margin; column <= survey.steps() + Survey::margin; ++column) {
            if (is_open_water(survey.at(column, row), survey.spacing_m())) return true;
        }
    }
    return false;
}

void paint_open_sea(Page& page) {
    std::ranges::fill(page.material, seen_through_water({}, open_sea_depth_m, 1));
    for (Colour& shape : page.shape) shape = {shape.r, shape.g, 255, 0};
    std::ranges::fill(page.currents, still_sea);
    for (PageFacts::Part& part : page.facts.quadrants) part.has_water = true;
    page.facts.has_sea = page.facts.has_swell = true;
}

void paint_shores(const Soundings& soundings, int steps, PageSize size, Page& page) {
    PageFacts& facts = page.facts;
    const int side = size.shape_side();
    const float steps_per_sample = static_cast<float>(steps) / (side - 1);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Sounding here =
                steps == side - 1 ? soundings.at(column, row)
                                  : soundings.between(glm::vec2(column, row) * steps_per_sample);
            Colour& shape = page.shape[row * side + column];
            shape.b = byte_of(here.salt * (here.depth_m - still_depth_m) /
                              (swell_depth_m - still_depth_m));
            shape.a = byte_of(0.5F + 0.5F * here.inland_m / facts.shore_range_m);
            if (here.inland_m > wash_m) continue;
            facts.has_sea |= here.salt > 0;
            facts.has_swell |= shape.b > 0;
            // A sample on a middle line belongs to the quadrants on both sides of it.
            for (const int east : {2 * column >= side, 2 * column >= side - 1}) {
                for (const int south : {2 * row >= side, 2 * row >= side - 1})
                    facts.quadrants[2 * south + east].has_water = true;
            }
        }
    }
}

void paint_currents(const Soundings& soundings, int steps, PageSize size, Page& page) {
    const int side = size.height_side();
    const float steps_per_cell = static_cast<float>(steps) / size.cells();
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Sounding here = soundings.between(glm::vec2(column, row) * steps_per_cell);
            const glm::vec2 flow = here.current.velocity * current_steps_per_m_per_s + 128.5F;
            page.currents[row * side + column] = {std::uint8_t(flow.x), std::uint8_t(flow.y),
                                                  byte_of(here.current.white), byte_of(here.salt)};
        }
    }
}

/// From about -1 to 1. Patches too small for the survey are left out.
float mottle_at(Tile tile, int spacing_m) {
    float sum = 0;
    for (const int bits : mottle_bits) {
        if (2 * spacing_m < 1 << bits) sum += slanted_noise(tile, bits, mottle_salt);
    }
    return sum / 2;
}

void tint_beds(const Survey& survey, const Soundings& soundings, NodeKey key, PageSize size,
               Page& page) {
    const int steps = survey.steps();
    const int spacing_m = survey.spacing_m();
    // How deep each point looks, how far offshore it is in texels, its salt, and its whiteness.
    std::vector<glm::vec4> looks;
    looks.reserve(static_cast<std::size_t>(steps + 1) * (steps + 1));
    TileRect{{0, 0}, {steps + 1, steps + 1}}.for_each([&](Tile point) {
        const Sounding& here = soundings.at(point.x, point.z);
        float depth_m = here.depth_m;
        if (depth_m > 0 && depth_m < open_sea_depth_m) {
            const Tile tile = key.corner + Tile{point.x * spacing_m, point.z * spacing_m};
            depth_m *= 1 + mottling * mottle_at(tile, spacing_m) * (1 - depth_m / open_sea_depth_m);
        }
        const float reach_m = page.facts.shore_range_m;
        looks.emplace_back(depth_m, -std::clamp(here.inland_m, -reach_m, reach_m) / key.texel_m(),
                           here.salt, here.current.white);
    });

    const int texels = size.texels / steps;
    const float per_texel = 1.0F / static_cast<float>(texels);
    TileRect{{0, 0}, {steps, steps}}.for_each([&](Tile cell) {
        const glm::vec4* north = &looks[cell.z * (steps + 1) + cell.x];
        const glm::vec4* south = north + steps + 1;
        if (std::max({north[0].y, north[1].y, south[0].y, south[1].y}) < 0) return;
        for (int row = 0; row < texels; ++row) {
            const glm::vec4 west = glm::mix(north[0], south[0], (row + 0.5F) * per_texel);
            const glm::vec4 east = glm::mix(north[1], south[1], (row + 0.5F) * per_texel);
            Colour* texel = &page.material[(cell.z * texels + row) * size.texels + cell.x * texels];
            for (int column = 0; column < texels; ++column, ++texel) {
                const glm::vec4 look = glm::mix(west, east, (column + 0.5F) * per_texel);
                if (look.y < 0) continue;
                if (texel->a == bare_rock_alpha) texel->a = 0;  // Its grain would lie on the water.
                *texel = seen_through_water(*texel, look.x, look.z);
                if (look.w > 0) *texel = mix(*texel, foam_colour.with_alpha(0), whitest * look.w);
            }
        }
    });
}

}  // namespace

void paint_water(const Survey& survey, const Land& land, const LandLooks& looks, NodeKey key,
                 PageSize size, Page& page) {
    page.facts.shore_range_m = shore_range_in_steps * survey.spacing_m();
    if (page.facts.is_open_sea) return paint_open_sea(page);
    paint_threads(land, looks, key, survey.spacing_m(), size, page);
    if (!has_open_water(survey)) return;
    Soundings soundings(survey);
    add_sea_rocks(survey, land, looks, key, soundings);
    paint_shores(soundings, survey.steps(), size, page);
    paint_currents(soundings, survey.steps(), size, page);
    tint_beds(survey, soundings, key, size, page);
}

}  // namespace fh::render
