#pragma once

#include "engine/formats/elevation/elevation.hpp"

// Making good what elevation data lacks.
namespace fh {

/// Surveys often leave the sea out. A void that reaches the edge, and whose rim lies mostly within
/// `leeway` of `sea`, is given that value. Returns whether there was one.
bool flood_open_voids(Elevation& elevation, float sea, float leeway);

/// Grows the land into each void from its rim. Not every sample is a void.
void fill_voids(Elevation& elevation);

/// Where whole-numbered values take only a few hundred steps, slopes off the terraces. No value
/// moves by more than half a step, nor across `sea`.
void slope_terraces(Elevation& elevation, float sea);

/// Gives a shelving bed, no deeper than `deepest`, to what is exactly at sea level.
void give_bed(Field& field, Fixed deepest);

}  // namespace fh
