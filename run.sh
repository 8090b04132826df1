#!/usr/bin/env bash
# Installs what is missing, builds the game and runs it with the given arguments.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/scripts/setup.sh"

install_packages run
build release farhearth
exec "$root/build/release/bin/farhearth" "$@"
