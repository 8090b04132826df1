#!/usr/bin/env bash
# Builds the game and proves it, with no display and no GPU. Arguments go to CMake, such as
# -DCMAKE_PREFIX_PATH=<where Farhearth is installed>. The report is left in $BUILD/evidence.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
build=${BUILD:-$source/build}

cmake -S "$source" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "$@"
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
cd "$build"
game=bin/tiny-game
picture=(--size 640x360 --quality low)

# Every scenario, under validation. Then without it, as only so can allocations be counted.
$game check --all --validate "${picture[@]}" -o evidence
$game check herding "${picture[@]}" -o evidence-unvalidated

# A saved game replays to the same state, and drawing, threads and saving change nothing.
$game sim scene:start --ticks 1500 --autoplay -o played.fh
$game replay played.fh -o replayed.fh
$game diff played.fh replayed.fh
$game desync scene:start --ticks 400 --autoplay \
    -a view=none,threads=1 -b view=flat,draw-every=100,save-every=150
