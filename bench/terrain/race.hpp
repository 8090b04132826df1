#pragma once

// What both engines are given in the race of bench/terrain.sh.

namespace race {

constexpr int samples = 4097;
constexpr int cell_m = 8;

}  // namespace race
