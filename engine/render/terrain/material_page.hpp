#pragma once

#include "engine/render/terrain/survey.hpp"

namespace fh::render {

/// How far from a changed tile a material page can differ: a felled tree takes its shade along.
constexpr int material_reach_m = 7;

/// Composes the page's material from the grounds' textures, the canopy and the shade of plants.
void paint_material(const Survey& survey, const Land& land, const LandLooks& looks, NodeKey key,
                    PageSize size, Page& page);

}  // namespace fh::render
