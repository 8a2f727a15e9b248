#!/bin/bash
# A second machine gets the stacks of the rows `cold` and `whole` from a cache and proves them, beside their builds.
set -euo pipefail
program=$BUILD_DIR/accelstack
scratch=$(mktemp -d)
# A compiled-in path cannot grow, so this root has a short name.
second=$(mktemp -d "$(dirname "${BENCH_ROOT:?run this through make bench}")/XXX")
trap 'rm -rf "$scratch" "$second"' EXIT
cd "$scratch"
"$program" cache keygen lab >/dev/null

# Passes standard input on, and notes the time at which validation starts.
note_validation() {
    while IFS= read -r line; do
        [[ $line != Validating* ]] || echo "$EPOCHREALTIME" >restored
        echo "$line"
    done
}

# restore FIRST_ROOT [NAME...]
restore() {
    local first=$1 start
    shift
    [ -e "$first.time" ] || { echo "${*:-no names}: skipped, its build has not been timed" && return; }
    "$program" --root "$first" cache push cache --key lab.key --proprietary >log 2>&1 || { cat log && false; }
    rm -rf "$second" home
    mkdir home
    sync
    start=$EPOCHREALTIME
    HOME=$scratch/home XDG_CACHE_HOME=$scratch/home "$program" --root "$second" --json install "$@" --cache cache \
        --trust lab.pub 2>&1 >outcome.json | note_validation >log || { tail -n 30 log && false; }
    echo "$start $(cat restored) $EPOCHREALTIME $(cat "$first.time")" | awk -v names="${*:-no names}" '{
        printf "%s: built in %.0f s\n", names, $4
        printf "  restored in %.1f s: %.0f times faster (target 30)\n", $2 - $1, $4 / ($2 - $1)
        printf "  restored and proved in %.1f s: %.0f times faster (target 50)\n", $3 - $1, $4 / ($3 - $1)
    }'
    jq -r '.packages[] | select(.action != "restore") | "\(.name) was not restored: \(.action)"' outcome.json
}

restore "$BENCH_ROOT" pocl onetbb kokkos
restore "$BENCH_ROOT-whole"
