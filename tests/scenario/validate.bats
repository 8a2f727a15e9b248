#!/usr/bin/env bats
# Validation on a real OpenCL device (the system's pocl) and a real oneTBB. Only the faults are made up.
# shellcheck disable=SC2016 # ${...} in recipes is for accelstack

load common
load fixtures/opencl

ROWS='.results[] | "\(.package) \(.kernel) \(.status) \(.reason // "")"'

setup() {
    common_setup
    system_drivers
    # No NVIDIA GPU, wherever the tests run.
    export CUDA_VISIBLE_DEVICES='' POCL_CACHE_DIR=$BATS_FILE_TMPDIR/pocl TMPDIR=$T/tmp
    mkdir "$TMPDIR"
}

@test "a right driver passes with a measured error and speed, and the stack becomes current" {
    driver_recipe good none
    run stack install good
    expect_status 0
    expect_output "GFLOP/s" "matmul  pass"
    json '(.results[] | "\(.backend) \(.kernel) \(.status) \(.gflops > 0) \(.error < 1e-6)"), .packages[0].proved' validate
    expect_status 0
    expect_equal "$output" $'opencl matmul pass true true\nopencl add pass true true\ntrue'
    expect_equal "$(ls -A "$TMPDIR")" ""
    json '.platforms[].package' devices
    expect_equal "$output" good
}

@test "the GPU's kernels are right too" {
    system_drivers "$(driver no-vectors)"
    json "$ROWS" validate system
    expect_status 0
    expect_equal "$output" $'system matmul pass \nsystem add pass '
}

@test "a wrong kernel is caught, and the stack does not become current" {
    driver_recipe bad wrong
    run stack install bad
    expect_status 1
    expect_output "wrong result: C[0][0] of 259 x 141"
    [ ! -e "$ROOT/current" ]
}

@test "a driver of ours that crashes blocks the stack" {
    driver_recipe bad crash
    run stack install bad
    expect_status 1
    expect_output "killed by signal 11"
    [ ! -e "$ROOT/current" ]
}

@test "a driver that hangs is stopped and is one failed row" {
    system_drivers "$(driver hang)"
    json "$ROWS" validate system --timeout 3
    expect_status 1
    expect_equal "$output" "system matmul fail hung: no answer within 3 s"
}

@test "broken drivers of the system are reported and block nothing" {
    system_drivers "$(driver crash-early)" "$(driver no-build)" "$T/libgone.so"
    driver_recipe good none
    run stack install good
    expect_status 0
    expect_output "killed by signal 11" "CL_BUILD_PROGRAM_FAILURE" "not_declared" "libgone.so: cannot open" \
        "does not block"
    expect_equal "$(current_generation)" 1
}

@test "a package without a driver of its own needs one of the system's that works" {
    bare_recipe user <<<'checks: [{matmul: opencl}]'
    system_drivers "$(driver crash-early)"
    run stack install user
    expect_status 1
    expect_output "no working opencl device"
    system_drivers "$(driver crash-early)" libpocl.so.2
    run stack install user
    expect_status 0
    refute_output "not proved"
}

@test "a device that a recipe promises and the driver lacks is a failure" {
    driver_recipe good none "cpu, accelerator"
    run stack install good
    expect_status 1
    expect_output "no working accelerator device was found"
}

@test "kernels for an absent GPU are skipped, never passed, and prove nothing" {
    bare_recipe far <<END
opencl_drivers: [{library: libnvidia-opencl.so.1}]
checks: [{run: ["true"]}, {matmul: opencl, targets: [gpu]}]
END
    run stack install far
    expect_status 0
    expect_output "far is not proved"
    json '(.results[1] | .status, .gflops), .packages[0].proved' validate
    expect_status 0
    expect_equal "$output" $'skip\nnull\nfalse'
    run stack validate --strict
    expect_status 1
    expect_output "skipped: this machine has no NVIDIA GPU"
}

@test "a check is skipped unless this machine has a GPU of the vendor that it names" {
    bare_recipe far <<<'checks: [{name: amd, run: ["false"], gpu: amd}, {name: any, run: ["true"]}]'
    stack install far
    json "$ROWS" validate
    expect_output "far amd skip this machine has no AMD GPU" "far any pass"
}

@test "a clear drop in speed against the previous generation is a warning" {
    driver_recipe good none
    stack install good
    # Far above and far below any real speed, so that a busy machine cannot turn the outcome.
    report=$ROOT/generations/1/report.json
    jq '.results[0].gflops = 1e6' "$report" >"$T/fast"
    jq '.results[0].gflops = 1e-3' "$report" >"$T/slow"
    cp -f "$T/fast" "$report"
    bare_recipe other </dev/null
    rm -r "$ROOT/cache/proofs"
    run stack install other
    expect_status 0
    expect_output "warning: good: opencl matmul on " "dropped from 1000000.0 to"
    cp -f "$T/slow" "$report"
    json '.results[0].previous_gflops, (.warnings | length)' validate good
    expect_equal "$output" $'0.001\n0'
}

@test "a program is built against the prefix once, and again when the prefix changes" {
    tbb_recipe "$OWN_TBB"
    run stack install threads
    expect_status 0
    expect_output "Compiling kernels against threads" "(TBB, "
    json "$ROWS" validate
    expect_equal "$output" $'threads matmul pass \nthreads add pass \nthreads libraries pass '
    expect_equal "$(cat "$T/messages")" ""
    prefix=$(prefix_of threads)
    chmod -R u+w "$prefix"
    rm "$prefix/lib/libtbb.so.12"
    run stack validate
    expect_status 1
    expect_output "a program does not build against it" "libtbb.so.12: No such file"
}

@test "gc frees a check program that was cut off while it was kept" {
    tbb_recipe "$OWN_TBB"
    stack install threads
    rm -r "$ROOT/cache/kernels"
    ASAN_OPTIONS=detect_leaks=0 run strace -f -o /dev/null -e trace=fchmod -e inject=fchmod:signal=KILL accelstack validate
    expect_equal "$(find "$ROOT/cache/kernels" -type f | wc -l)" 1
    stack gc
    expect_equal "$(find "$ROOT/cache/kernels" -type f)" ""
}

@test "the large sizes are shown beside a vendor's library, which cannot fail a validation" {
    /sbin/ldconfig -p | grep -q libopenblas.so.0 || skip "OpenBLAS is not installed"
    tbb_recipe "$OWN_TBB"
    stack install threads
    json '.results[] | "\(.kernel) \(.vendor_gflops > 0) \(.vendor_library != null)"' validate --bench threads
    expect_equal "$output" $'matmul true true\nadd false false\nlibraries false false'
    json '[.results[].vendor_library] | unique[]' validate threads
    expect_equal "$output" null

    mkdir "$T/wrong"
    echo 'void cblas_sgemm(void) {}' | cc -shared -x c -o "$T/wrong/libmkl_rt.so.2" -
    LD_LIBRARY_PATH=$T/wrong run stack validate --bench threads
    expect_status 0
    expect_output "no comparison with the CPU's BLAS: wrong result"
}

@test "figures of a later format are left alone" {
    bare_recipe plain <<<'checks: [{run: ["true"]}]'
    stack install plain
    echo '{"format": 2}' >"$ROOT/current/bench.json"
    stack validate --bench
    expect_equal "$(cat "$ROOT/current/bench.json")" '{"format": 2}'
}

@test "a library that a stray copy can replace is a failure" {
    tbb_recipe '"${prefix}/lib/libtbb.so.12", "-Wl,--enable-new-dtags,-rpath,${prefix}/lib"'
    run stack install threads
    expect_status 1
    expect_output "a stray libtbb.so.12 on LD_LIBRARY_PATH is loaded in place of the stack's"
}

@test "a runtime that falls back to another device fails" {
    bare_recipe liar <<END
checks:
  - {matmul: sycl, compiler: "$BATS_TEST_DIRNAME/fixtures/falling_back.sh", targets: [accelerator],
     flags: ["$BATS_TEST_DIRNAME/fixtures/falling_back.c"]}
END
    run stack install liar
    expect_status 1
    expect_output "asked for Card (accelerator), but the runtime fell back to Processor (cpu)"
}

@test "commands are checks too, and names choose packages" {
    bare_recipe one <<<'checks: [{run: [sh, -c, "echo its last words; test ! -e '"$T"'/broken"]}]'
    bare_recipe two <<<'checks: [{run: ["true"]}]'
    stack install one two
    touch "$T/broken"
    json "$ROWS" validate two
    expect_status 0
    expect_equal "$output" "two true pass "
    run stack validate
    expect_status 1
    expect_output "sh exited with status 1" "its last words" "one is not proved"
    run stack validate tow
    expect_status 1
    expect_output "did you mean 'two'"
}

@test "with nothing to validate it fails" {
    run stack validate
    expect_status 1
    expect_output "nothing is installed"
    run stack validate system
    expect_status 1
    expect_output "no OpenCL driver of the system offers a device"
}

@test "an interrupt stops a hanging check and leaves no files" {
    bare_recipe one <<<'checks: [{run: [sh, -c, "test ! -e '"$T"'/hang || { echo $$ >'"$T"'/pid; exec sleep 60; }"]}]'
    stack install one
    touch "$T/hang"
    accelstack validate 3>&- &
    wait_until test -s "$T/pid"
    kill -TERM $!
    wait $! && status=0 || status=$?
    expect_status 143
    [ ! -e "/proc/$(cat "$T/pid")" ]
    expect_equal "$(ls -A "$TMPDIR")" ""
}
