#!/bin/bash
# A cold `install` with no names, with downloads and validation. BENCH_OTHER names another accelstack to set beside it,
# such as the last release. A virtual machine's speed can drift by half within the hour that the two take. With
# BENCH_TOGETHER=1 they run at the same time, ours on half the jobs so that both last about as long, and their CPU times
# are compared.
set -euo pipefail
# shellcheck source=tests/bench/timing.bash
. "$(dirname "$0")/timing.bash"
root=${BENCH_ROOT:?run this through make bench}-whole

if [ -n "${BENCH_TOGETHER-}" ]; then
    measure_install "${BENCH_OTHER:?name the other accelstack}" "$root-other" >/dev/null &
    ours=$(measure_install "$BUILD_DIR/accelstack" "$root" -j $((($(nproc) + 1) / 2)))
    wait $!
    echo "$ours $(cat "$root-other.time")" |
        awk '{ printf "%.0f CPU s in %.0f s, the other %.0f in %.0f: ratio %.2f (target 0.55)\n", $3, $1, $6, $4, $3 / $6 }'
    # This is not the time of a build that has the machine to itself.
    rm "$root.time"
    exit
fi

other=
[ -z "${BENCH_OTHER-}" ] || other=$(measure_install "$BENCH_OTHER" "$root")
ours=$(measure_install "$BUILD_DIR/accelstack" "$root")
compare accelstack "$ours" "${BENCH_OTHER-}" "$other" 0.55
