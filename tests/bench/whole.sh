#!/bin/bash
# A cold `install` with no names, with downloads and validation. BENCH_OTHER names another accelstack to set beside it,
# such as the last release.
set -euo pipefail
# shellcheck source=tests/bench/timing.bash
. "$(dirname "$0")/timing.bash"
root=${BENCH_ROOT:?run this through make bench}-whole

other=
[ -z "${BENCH_OTHER-}" ] || other=$(measure_install "$BENCH_OTHER" "$root")
ours=$(measure_install "$BUILD_DIR/accelstack" "$root")
compare accelstack "$ours" "${BENCH_OTHER-}" "$other" 0.55
