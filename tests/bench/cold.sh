#!/bin/bash
# A cold install of pocl, oneTBB and Kokkos, with downloads and validation, beside plain upstream builds of the same
# archives one after another on all cores, which download and validate nothing.
set -euo pipefail
# shellcheck source=tests/bench/timing.bash
. "$(dirname "$0")/timing.bash"
root=${BENCH_ROOT:?run this through make bench}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

ours=$(measure_install "$BUILD_DIR/accelstack" "$root" pocl onetbb kokkos)

archive() {
    echo "$root/downloads/$(jq -r --arg name "$1" '.packages[$name].sources.source' "$root/current/stack.lock")"
}
llvm=$(jq -r '.packages[].facts[] | select(.kind == "llvm") | .path' "$root/current/stack.json")
cat >"$scratch/plain.sh" <<'END'
build() {
    name=$1 archive=$2 subdir=$3
    shift 3
    mkdir "$name" && tar -xf "$archive" -C "$name" --strip-components=1
    [ -d "$name/$subdir" ] || subdir=.
    cmake -GNinja -S "$name/$subdir" -B "$name-build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$PWD/prefix" "$@"
    ninja -C "$name-build" -j "$(nproc)" install
}
build pocl "$1" . -DWITH_LLVM_CONFIG="$4" -DENABLE_TESTS=OFF -DENABLE_EXAMPLES=OFF -DPOCL_INSTALL_ICD_VENDORDIR="$PWD/prefix/vendors"
build tbb "$2" . -DTBB_TEST=OFF -DTBB_STRICT=OFF
build kokkos "$3" packages/kokkos -DKokkos_ENABLE_OPENMP=ON -DKokkos_ENABLE_SERIAL=ON -DCMAKE_CXX_STANDARD=17
END
plain=$(cd "$scratch" && measure log sh -e plain.sh "$(archive pocl)" "$(archive onetbb)" "$(archive kokkos)" "$llvm/bin/llvm-config")

compare accelstack "$ours" "plain script" "$plain" 0.6
