#!/bin/bash
# oneDNN with SYCL and all primitives, tuned and with upstream's flags: the CPU time of each whole install, and the
# speed of the two libraries under one program. About an hour on 2 cores.
set -euo pipefail
export ACCELSTACK_ROOT=${BENCH_ROOT:?run this through make bench}-onednn CCACHE_DISABLE=1
program=$BUILD_DIR/accelstack
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

[ ! -e "$ACCELSTACK_ROOT" ] || [ -d "$ACCELSTACK_ROOT/store" ] || { echo "$ACCELSTACK_ROOT is not a root" && exit 1; }
rm -rf "$ACCELSTACK_ROOT"
for tuned in true false; do
    stack=("$program" --stack "tuned-$tuned")
    "${stack[@]}" install dpcpp onetbb >log 2>&1 || { tail -n 30 log && false; }
    /usr/bin/time -o "time-$tuned" -f '%U %S' "${stack[@]}" install onednn --set "onednn.tuned=$tuned" >log 2>&1 ||
        { tail -n 30 log && false; }
    grep 'failed when tuned' log || true
    # shellcheck disable=SC2016 # the stack's shell expands it
    "${stack[@]}" run sh -c '"$CXX" -std=c++17 -O1 -o "$0" "$1" -ldnnl' "speed-$tuned" "$here/onednn_speed.cpp"
done
cat time-true time-false | xargs |
    awk '{ printf "tuned %.0f s, plain %.0f s of CPU time: ratio %.2f (target 0.35)\n", $1 + $2, $3 + $4, ($1 + $2) / ($3 + $4) }'

# One core and its CPU time, so that other work on the machine does not count.
core=$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)
# Five turns are too few for a bound of 3%.
turns=21
for _ in $(seq $turns); do
    for tuned in true false; do
        taskset -c "$core" "$program" --stack "tuned-$tuned" run "./speed-$tuned" >>"figures-$tuned"
    done
done
# median FILE WORK COLUMN
median() {
    grep "^$2 " "$1" | cut -d ' ' -f "$3" | sort -n | sed -n "$((turns / 2 + 1))p"
}
for work in matmul convolution; do
    echo "$work $(for column in 2 3; do median figures-true $work $column && median figures-false $work $column; done | xargs)" |
        awk '{ printf "%s: tuned %.1f, plain %.1f GFLOP/s: ratio %.2f (target 0.97); set-up and first call %.0f, %.0f ms\n",
                      $1, $2, $3, $2 / $3, $4, $5 }'
done
