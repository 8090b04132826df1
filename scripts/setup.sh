# shellcheck shell=bash
# Shared by run.sh, test.sh and scripts/lint. Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the packages of the named groups, one a line.
packages_of() {
    local group
    for group in "$@"; do
        awk -v group="$group" '$1 == group { for (i = 2; i <= NF; i++) print $i }' \
            "$root/scripts/packages.txt"
    done
}

# Installs whichever packages of the named groups are missing.
install_packages() {
    local wanted installed missing
    mapfile -t wanted < <(packages_of "$@" | sort -u)
    if ! command -v dpkg-query >/dev/null; then
        # Another distribution's names differ, so CMake is left to say which are really absent.
        echo "Farhearth needs your system's equivalents of these Debian packages: ${wanted[*]}"
        return
    fi
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' |
        awk '$1 == "installed" { print $2 }' | sort -u)
    mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}") <(echo "$installed"))
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "These packages are missing, and there is no apt to install them: ${missing[*]}"
        exit 2
    fi
    echo "Installing: ${missing[*]}"
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}"
} >&2

# build PRESET [TARGET]
build() (
    cd "$root" || exit
    [[ -f build/$1/build.ninja ]] || cmake --preset "$1"
    cmake --build --preset "$1" --parallel "$(nproc)" --target "${2:-all}"
) >&2
