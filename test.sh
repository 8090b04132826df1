#!/usr/bin/env bash
# Installs what is missing, builds and runs the tests. --long adds the slow ones, a second
# compiler and Blender. FARHEARTH_PRESET picks another CMake preset than `release`.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/scripts/setup.sh"

# run_tests PRESET [CTEST OPTION]...
run_tests() {
    # Configured anew, as the test libraries may have been installed since ./run.sh last did it.
    (cd "$root" && cmake --preset "$1" -DFARHEARTH_TESTS=ON >&2)
    build "$1"
    ctest --test-dir "$root/build/$1" --parallel "$(nproc)" --output-on-failure \
        --no-tests=error "${@:2}"
}

preset=${FARHEARTH_PRESET:-release}
case "$*" in
"")
    install_packages run test
    run_tests "$preset" --exclude-regex '^Long'
    ;;
--long)
    install_packages run test long
    run_tests clang --exclude-regex '^Long'
    FARHEARTH_OTHER_BUILD=$root/build/clang/bin/farhearth run_tests "$preset"
    ;;
*)
    echo "usage: ./test.sh [--long]" >&2
    exit 2
    ;;
esac
