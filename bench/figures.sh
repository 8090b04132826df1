#!/usr/bin/env bash
# Times 300 and 3,000 people, all in sight, at `low` and 1280x720, and exits 1 if it misses a goal.
# Needs a build of the preset in FARHEARTH_PRESET (default `release`).
# shellcheck source=bench/goals.sh
source "$(dirname "$0")/goals.sh"

# circle RADIUS HEIGHT PITCH: part of the way round the camp of scene:crowd, looking at it.
circle() {
    awk -v radius="$1" -v y="$2" -v pitch="$3" '
        BEGIN {
            for (n = 0; n < 400; ++n) {
                yaw = 30 + 25 * sin(n / 64)
                printf "%.2f,%.2f,%.2f,%.2f,%d\n", 21453 - radius * sin(yaw / 57.296), y,
                       40562 + radius * cos(yaw / 57.296), yaw, pitch
            }
        }' >flight.csv
}

# time_scene SCENARIO GOAL_MS
time_scene() {
    "$farhearth" bench "scene:$1" --flight flight.csv --quality low --size 1280x720 >ours.txt
    grep -E '^(Processor|A frame)' ours.txt
    hold 'median, ms' "$(figure ours.txt median)" "$2"
}

echo '300 people:'
sed -e '/people = 1000/d' -e 's/people = 992/people = 292/' -e '/mark = /d' \
    "$root/scenarios/crowd.toml" >few.toml
circle 42 13 -14
time_scene "$PWD/few.toml" 16.7

echo '3,000 people:'
circle 104 34 -16
time_scene "$root/scenarios/crowd.toml" 33.3
exit $status
