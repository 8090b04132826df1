# shellcheck shell=bash disable=SC2034
# What the scripts beside this one share. It leaves them in a scratch folder; they exit with $status.
set -euo pipefail
export LC_ALL=C
root=$(realpath "$(dirname "$0")/..")
build=$root/build/${FARHEARTH_PRESET:-release}
farhearth=$build/bin/farhearth
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
status=0

# figure REPORT WORDS: the number that follows the words.
figure() {
    sed -nE "s/.*$2 +([0-9.]+).*/\1/p" "$1" | head -n 1
}

# hold NAME VALUE LIMIT [SHARE]: the value must be at most that share of the limit.
hold() {
    awk -v name="$1" -v value="$2" -v limit="$3" -v share="${4:-1}" '
        BEGIN {
            met = value != "" && value <= limit * share
            printf "  %-16s %8.2f   goal %8.2f   %s\n", name, value, limit * share,
                   met ? "met" : "MISSED"
            exit !met
        }' || status=1
}
