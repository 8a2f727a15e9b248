#!/bin/bash
# For faults.bats: crash.sh HOW ANSWER COMMAND... breaks off an accelstack command over and over, each time on a fresh
# copy of $ACCELSTACK_ROOT. The stack must then be the old or the new one, whole, and after a second run the program
# `demo` must print ANSWER. With AFTER_GC set, gc must first free all that was left.
set -u
how=$1 answer=$2
shift 2
root=$ACCELSTACK_ROOT
# A build with sanitizers is tried at only some of the points, or these tests would take longer than all the rest.
stride=${SLOWDOWN:-1}
old_answer=$(accelstack run demo)
cp -a "$root" before
# Recipes that no test here uses would only cost time.
mkdir -p data/recipes && cp -r "$SOURCE_DIR/data" data
export ACCELSTACK_DATA=$PWD/data ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0

give_up() {
    echo "$*" && cat log && exit 1
}

start_afresh() {
    # What a killed run left behind may still be ending.
    until rm -rf "${root:?}"/* 2>/dev/null; do :; done
    cp -a before/. "$root"
}

# The names in a root, apart from those that every root may have.
names_in() {
    (cd "$1" && find . -mindepth 1 ! -path './locks/*' ! -path './cache/host.json' | sort)
}

# While there is no second generation, nothing that the killed run made may outlast gc.
check_gc() {
    # The steps of the killed run hold a lock for the moment that it takes to end them.
    for _ in $(seq 50); do
        accelstack gc >>log 2>&1 || give_up "$1: gc failed"
        [ -e "$root/generations/2" ] || diff <(names_in before) <(names_in "$root") >left || { sleep 0.1 && continue; }
        return
    done
    give_up "$1: gc has left $(cat left)"
}

check_recovery() {
    local when=$1 now
    shift
    now=$(accelstack run demo 2>>log)
    [ "$now" = "$old_answer" ] || [ "$now" = "$answer" ] || give_up "$when: demo printed '$now'"
    [ "$now" = damaged ] || accelstack verify >>log 2>&1 || give_up "$when: the current stack is damaged"
    [ -z "${AFTER_GC-}" ] || check_gc "$when"
    accelstack "$@" >>log 2>&1 || give_up "$when: the next run failed"
    [ "$(accelstack run demo)" = "$answer" ] || give_up "$when: the next run gave the wrong stack"
}

at-every-step() {
    for ((step = 1; ; step += stride)); do
        start_afresh
        { KILL_AT=$step LD_PRELOAD=$BUILD_DIR/tests/support/kill_at.so accelstack "$@"; } >log 2>&1
        case $? in
        0) break ;;
        137) check_recovery "killed at step $step" "$@" ;;
        *) give_up "step $step: it failed by itself" ;;
        esac
    done
    echo "killed at $(((step - 1) / stride)) steps"
    [ "$step" -gt 3 ]
}

at-random() {
    RANDOM=${SEED:-1}
    local start=${EPOCHREALTIME/./} span delay kills=0
    accelstack "$@" >log 2>&1
    span=$((${EPOCHREALTIME/./} - start))
    while ((kills < 200 / stride)); do
        start_afresh
        delay=$((1 + span * RANDOM / 32768))
        { timeout --foreground -s KILL "${delay}e-6" accelstack "$@"; } >log 2>&1
        if [ $? -eq 137 ]; then
            kills=$((kills + 1))
            check_recovery "killed after $delay microseconds" "$@"
        else
            # It had finished, so the first run was slower than the rest.
            span=$((span * 19 / 20))
        fi
    done
}

on-full-disk() {
    page=$(getconf PAGESIZE)
    mount -t tmpfs -o size=$((512 * page)) none "$root" || exit
    for ((pages = 0; ; pages += stride)); do
        start_afresh
        cat /dev/zero >"$root/filler" 2>/dev/null
        truncate -s -$((pages * page)) "$root/filler"
        accelstack "$@" >log 2>&1 && break
        grep -qi 'space' log || give_up "$pages free pages: the message does not name the cause"
        rm "$root/filler"
        check_recovery "$pages free pages" "$@"
    done
    echo "ran out of space $((pages / stride)) times"
    [ "$pages" -gt 3 ]
}

case $how in
at-every-step) at-every-step "$@" ;;
at-random) at-random "$@" ;;
on-full-disk) on-full-disk "$@" ;;
*) exit 2 ;;
esac
