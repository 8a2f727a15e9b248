#!/usr/bin/env bats
# An install or status with nothing to do repeats its last answer, until anything that it read changes.
# shellcheck disable=SC2154,SC2016 # bats' run sets $status and $output; ${prefix} is for accelstack

load common
load host

setup() {
    common_setup
    demo_recipe demo
    printf 'requires: [{program: demo-cc, rebuild: true}]\n' >>"$RECIPES/demo.yaml"
    # A program that is known by its version, and is old enough for its time to be trusted.
    mkdir early late
    ln -s "$(command -v make)" late/demo-cc
    PATH=$T/early:$T/late:$PATH
    stack install demo >/dev/null 2>&1
    PREFIX=$(prefix_of demo)
}

# traced COMMAND...: the program, with its calls in the file `trace`. LeakSanitizer does not work under strace.
traced() {
    ASAN_OPTIONS=detect_leaks=0 strace -o trace -e trace=%file accelstack --recipes "$RECIPES" "$@"
}

# Only a run that plans opens the generation's stack.json twice: to list it among its inputs, and to read it.
is_repeated() {
    traced "$@" >answer && [ "$(grep -c '^open.*/stack.json"' trace)" -eq 1 ]
}

# Gives `status` and `install demo` an answer each.
settle() {
    stack status >/dev/null
    stack install demo >/dev/null
    is_repeated status
    is_repeated install demo
}

# expect_noticed TEXT: status fails with it, and install does not say that there is nothing to do.
expect_noticed() {
    run stack status
    expect_status 1
    expect_output "$1"
    run stack install demo
    expect_status 0
    refute_output "Nothing to do"
    settle
}

# edit_in_place SCRIPT FILE: unlike sed -i, this leaves the file's folder as it is.
edit_in_place() {
    sed "$1" "$2" >edited
    cat edited >"$2"
}

# Without what libraries read for themselves: a seed for hash tables, and the time zone, though dates are in UTC.
paths_in_trace() {
    sed -n 's/^[a-z0-9]*(\(AT_FDCWD, \)\?"\([^"]*\)".*/\2/p' trace |
        grep -Ev '/cache/answers|^/proc/[0-9]|^/dev/urandom|^/etc/localtime|/zoneinfo/' | sort -u
}

@test "the second run gives the same answer without planning, and still looks at every path that the first did" {
    for command in status "status --json" "install demo" "install demo --json -j 2"; do
        read -ra words <<<"$command"
        traced "${words[@]}" >first
        paths_in_trace >planned
        is_repeated "${words[@]}"
        cmp first answer
        grep -qx "$PREFIX/bin/demo" planned
        expect_equal "$(paths_in_trace | comm -23 planned -)" ""
    done
}

@test "damage to a package is noticed" {
    settle
    echo more >>"$PREFIX/bin/demo"
    expect_noticed "bin/demo has changed"
    chmod -x "$(prefix_of demo)/bin/demo"
    expect_noticed "is no longer executable"
    rm "$(prefix_of demo)/bin/demo"
    expect_noticed "bin/demo is missing"
    truncate -s 100 "$(prefix_of demo)/.accelstack/record.json"
    expect_noticed "completion record"
}

@test "damage to the generation is noticed" {
    settle
    edit_in_place 's/"pass"/"skip"/' "$ROOT/current/report.json"
    expect_noticed "report.json is damaged"
    mkdir -p "$ROOT/current/vendors"
    settle
    echo libother.so >"$ROOT/current/vendors/other.icd"
    expect_noticed "other.icd does not belong"
}

@test "another program, earlier on PATH or in the same place, or on another PATH, is noticed" {
    settle
    ln -s "$(command -v tar)" early/demo-cc
    expect_noticed "built against demo-cc"
    ln -sf "$(command -v sed)" early/demo-cc
    expect_noticed "built against demo-cc"
    PATH=$T/late:$PATH
    expect_noticed "built against demo-cc"
}

@test "a changed or added recipe is noticed" {
    settle
    edit_in_place 's/install, /install, V=1, /' "$RECIPES/demo.yaml"
    expect_noticed "steps have changed"
    echo 'name: [' >"$RECIPES/broken.yaml"
    run stack status
    expect_status 2
}

@test "another generation, command line or config file gets its own answer" {
    demo_recipe other
    settle
    run stack install other
    refute_output "Nothing to do"
    settle
    stack rollback
    run stack status
    expect_output "Generation 1"
    settle
    echo 'externals: {nothing: /usr}' >"$ACCELSTACK_SITE_CONFIG"
    run stack status
    expect_output "no recipe for 'nothing'"
}

@test "another CPU or GPU is noticed, and the CPU's speed of the moment is not" {
    mkdir -p view/proc view/sys/bus/pci/devices
    { echo 'cpu MHz : 800' && cat /proc/cpuinfo; } >view/proc/cpuinfo
    viewed() { in_view accelstack --recipes "$RECIPES" "$@"; }
    viewed install demo
    viewed install demo
    viewed status --json >before
    kept=$(stat -c %i "$ROOT"/cache/answers/*)
    sed -i '1s/800/3200/' view/proc/cpuinfo
    viewed status --json
    expect_equal "$(stat -c %i "$ROOT"/cache/answers/*)" "$kept"
    sed -i 's/^\(model name\|CPU part\).*/\1 : Another/' view/proc/cpuinfo
    expect_equal "$(jq '.nodes[0].here' before) $(viewed status --json | jq '.nodes[0].here')" "true false"
    viewed install demo
    viewed install demo
    card=view/sys/bus/pci/devices/0000:01:00.0
    mkdir "$card"
    echo 0x030000 >"$card/class"
    echo 0x1002 >"$card/vendor"
    run viewed install demo
    expect_output "AMD GPU"
}

@test "a run that starts a program, warns, or reads a pipe is not repeated" {
    settle
    run stack install -f <(echo 'packages: [demo]')
    expect_output "Nothing to do"
    run stack install -f <(echo 'packages: [nothing]')
    expect_output "no recipe for 'nothing'"

    stack install demo --set kokkos.openmp=true
    for _ in 1 2; do
        run stack install demo --set kokkos.openmp=true
        expect_output "has no effect yet" "Nothing to do"
    done

    # A script may pass the question on to any program.
    echo 1.0 >version
    printf '#!/bin/sh\ncat "%s"\n' "$T/version" >early/demo-cc
    chmod +x early/demo-cc
    stack install demo
    sleep 3
    stack status
    echo 2.0 >version
    run stack status
    expect_output "demo-cc 1.0, now 2.0"
}

@test "a damaged answer is not believed" {
    stack status >right
    file=$(echo "$ROOT"/cache/answers/*)
    for edit in 's/ ok$/ no/' '5d' '5s/^.[0-9]* /c9999 /' '4,$d' '1s/1/2/' 'd'; do
        sed -i "$edit" "$file"
        if is_repeated status; then false; fi
        cmp answer right
        is_repeated status
    done
}

@test "an answer for a terminal is not given to a pipe" {
    TERM=xterm script -qec "accelstack --recipes '$RECIPES' status" /dev/null | grep -q $'\033'
    run env TERM=xterm accelstack --recipes "$RECIPES" status
    expect_status 0
    refute_output $'\033'
}

@test "gc leaves answers for a month" {
    settle
    touch -d '40 days ago' "$(find "$ROOT/cache/answers" -type f | head -n 1)"
    stack gc
    expect_equal "$(find "$ROOT/cache/answers" -type f | wc -l)" 1
}
