#!/usr/bin/env bash
# Restores the real pocl and Kokkos under a longer and a shorter root, with the first root gone, and runs their kernels.
# Usage: BUILD_DIR=build tests/real/cache.sh [ROOT]
# It builds them first, in about 6 CPU minutes. A ROOT that has them already saves that: it is only read, and is hidden
# in a mount namespace instead of deleted.
set -euo pipefail

PATH=$(cd "${BUILD_DIR:?name the build folder}" && pwd):$PATH
scratch=$(mktemp -d /tmp/XXXX)
trap 'rm -rf "$scratch"' EXIT
packages=(pocl kokkos)

first=$(realpath -m "${1:-$scratch/the-first-root}")
[ $# -gt 0 ] || accelstack --root "$first" install "${packages[@]}"
accelstack cache keygen "$scratch/lab"
accelstack --root "$first" cache push "$scratch/cache" --key "$scratch/lab.key" "${packages[@]}"

[ $# -gt 0 ] || rm -rf "$first"

without_first_root() {
    if [ -e "$first" ]; then
        # shellcheck disable=SC2016 # the inner shell expands these
        unshare --map-root-user --mount sh -c 'mount -t tmpfs none "$0" && exec "$@"' "$first" "$@"
    else
        "$@"
    fi
}

restore_under() {
    local root=$1 package
    # A home of its own keeps pocl from taking kernels that it compiled under another root.
    without_first_root env HOME="$root-home" XDG_CACHE_HOME="$root-home" accelstack --root "$root" --json install \
        "${packages[@]}" --offline --cache "$scratch/cache" --trust "$scratch/lab.pub" 2>&1 >"$scratch/outcome.json" |
        tee "$scratch/log"
    for package in "${packages[@]}"; do
        jq -e --arg name "$package" 'any(.packages[]; .name == $name and .action == "restore") and
            ([.results[] | select(.package == $name) | .status] | unique == ["pass"])' "$scratch/outcome.json" >/dev/null
    done
    if grep -rlF "$first/store" "$root/store"; then
        echo "these files still name the first root" >&2
        exit 1
    fi
    if grep 'Compiling kernels' "$scratch/log"; then
        echo "the check programs did not come from the cache" >&2
        exit 1
    fi
}

[ "${#first}" -gt $((${#scratch} + 2)) ] || echo "note: $first is too short for a shorter root" >&2
restore_under "$scratch/$(printf %0*d "${#first}" 0)/longer"
restore_under "$scratch/s"
echo 'ok: pocl and Kokkos were restored under other roots and passed their kernels'
