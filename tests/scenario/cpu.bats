#!/usr/bin/env bats
# --cpu, and options that take several numbers. tests/real/cpu.sh runs them on an older CPU.
# shellcheck disable=SC2016,SC2030,SC2031 # recipes have ${variables}, and each test has its own environment
load common

# A table of CPUs in which `ours` is one that this machine reaches, or with an argument one that has that feature too.
cpu_table() {
    mkdir -p data/data data/recipes
    cp "$SOURCE_DIR"/data/*.yaml data/data
    echo "  - {name: ours, arch: $(uname -m), flag: -march=, adds: '${1-}', gcc: 4, llvm: 4}" >>data/data/cpus.yaml
    export ACCELSTACK_DATA=$T/data
}

tuned_recipe() {
    bare_recipe tuned <<'END'
steps: [{name: note, run: [sh, -c, 'echo "$0" >"$1/cpu"', "${cpu.name}", "${prefix}"]}]
checks: [{run: [touch, "${prefix}/../../checked"]}]
END
}

@test "--cpu is remembered by the stack and its lock, until it is native again" {
    cpu_table && tuned_recipe && demo_recipe demo
    stack install tuned --cpu ours
    stack install demo
    expect_equal "$(cat "$(prefix_of tuned)/cpu")" ours
    stack status
    stack lock
    accelstack --root other install -f stack.lock
    expect_equal "$(cat other/store/tuned-*/cpu)" ours
    stack install demo --cpu native
    expect_equal "$(cat "$(prefix_of tuned)/cpu")" native
}

@test "a stack file names the CPU, and a wrong name gives its line" {
    cpu_table && tuned_recipe
    printf 'packages: [tuned]\ncpu: Ours\n' >lab.yaml
    stack lock -f lab.yaml
    stack install -f lab.yaml --locked
    expect_equal "$(cat "$(prefix_of tuned)/cpu")" ours
    printf 'packages: [tuned]\ncpu: x86-64-v5\n' >lab.yaml
    run stack plan -f lab.yaml
    expect_status 2
    expect_output "lab.yaml:2" "x86-64-v4"
}

@test "a machine below the stack's CPU is refused before anything runs" {
    cpu_table && tuned_recipe
    stack install tuned --cpu ours
    rm "$ROOT/checked"
    cpu_table avx9000
    for command in install rebuild plan validate status "run -- touch ran"; do
        # shellcheck disable=SC2086 # the command has words
        run stack $command
        expect_status 1
        expect_output "lacks these instructions: avx9000"
    done
    [ ! -e "$ROOT/checked" ] && [ ! -e ran ]
    run stack env
    expect_status 0
    expect_output "warning" avx9000
}

@test "a recipe that builds for this CPU whatever --cpu says is refused, and never shared as if it did not" {
    cpu_table
    bare_recipe old <<<$'native: "true"\nsteps: [{name: build, run: [cc, -march=native, --version]}]'
    run stack plan old --cpu ours
    expect_status 1
    expect_output '${cpu.flag}'
}

@test "the table has the instruction sets that the compiler uses for each CPU that it knows" {
    jq '.facts += {arch: "x86_64", cpu_flags: "sse2"}' "$SOURCE_DIR/tests/hosts/login-node.json" >host.json
    compared=0
    for name in $(sed -n '/aarch64/q; s/^  - {\{0,1\}name: \([^,]*\).*/\1/p' "$SOURCE_DIR/data/cpus.yaml" | tail -n +2); do
        clang --target=x86_64-linux-gnu "-march=$name" -dM -E -x c /dev/null >macros 2>/dev/null || continue
        ours=$(accelstack plan --host host.json --cpu "$name" 2>&1 | sed -n 's/.*instructions: //p' | tr -d _ | tr ' ' '\n' |
            grep -E '^(avx|amx|sse|ssse|fma|bmi2|f16c|gfni|vaes)' | sort)
        # Some releases of clang count VP2INTERSECT among Sapphire Rapids', which lacks it.
        theirs=$(sed -nE 's/^#define __((AVX|AMX|SSE[34]|SSSE|FMA|BMI2|F16C|GFNI|VAES)\w*)__ 1/\L\1/p' macros | tr -d _ |
            { [ "$name" = znver5 ] && cat || grep -v vp2intersect; } | sort)
        expect_equal "$name: $ours" "$name: $theirs"
        compared=$((compared + 1))
    done
    [ "$compared" -ge 10 ]
}

@test "an option of several numbers is its lowest one to a recipe, and 'each' goes through them all" {
    bare_recipe toolkit <<<'options: [{name: arch, type: int, several: true, default: 90}]'
    bare_recipe user <<'END'
depends: [toolkit]
steps:
  - name: build
    run: [echo, "${toolkit.arch}", {each: "${toolkit.arch.all}", args: [{when: item > 70, value: "sm_${item}"}]},
          "${toolkit.arch.all|last}"]
END
    run stack plan user --json --set toolkit.arch=100,70,90,70
    expect_equal "$(jq -c '.packages[1].steps[0]' <<<"$output")" '["echo","70","sm_90","sm_100","100"]'
    bare_recipe user <<<'steps: [{name: build, run: [echo, "${item}"]}]'
    run stack plan user
    expect_status 2
    expect_output "only in a group with 'each'"
}
