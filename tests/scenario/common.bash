# Shared by the scenario tests. Each test gets its own root, recipe folder and home.
# To run one file: BUILD_DIR=build bats tests/scenario/NAME.bats
# shellcheck disable=SC2154 # bats' run sets $status and $output

BUILD_DIR=$(cd "${BUILD_DIR:?name the build folder}" && pwd)
SOURCE_DIR=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
export BUILD_DIR SOURCE_DIR

common_setup() {
    T=$BATS_TEST_TMPDIR
    ROOT=$T/root
    RECIPES=$T/recipes
    mkdir -p "$RECIPES" "$T/home"
    # The route keeps every test off the internet.
    export HOME=$T/home ACCELSTACK_ROOT=$ROOT ACCELSTACK_SOURCES=debian PATH=$BUILD_DIR:$PATH
    # Only the tests of private tools may go to conda-forge for what they hide.
    export ACCELSTACK_TOOLS=host
    export OCL_ICD_VENDORS=$T/no-vendors
    mkdir -p "$OCL_ICD_VENDORS"
    export ACCELSTACK_SITE_CONFIG=$T/site-config.yaml
    unset XDG_DATA_HOME XDG_CACHE_HOME XDG_CONFIG_HOME ACCELSTACK_STACK MAKEFLAGS MFLAGS MAKELEVEL
    cd "$T" || return
}

setup() {
    common_setup
}

# The program, with this test's recipes.
stack() {
    accelstack --recipes "$RECIPES" "$@"
}

# Shows the last output and fails.
complain() {
    printf '%s\nstatus %s, output:\n%s\n' "$1" "$status" "$output" >&2
    return 1
}

expect_status() {
    [ "$status" -eq "$1" ] || complain "expected status $1"
}

expect_output() {
    for wanted; do
        [[ $output == *"$wanted"* ]] || complain "expected: $wanted" || return
    done
}

refute_output() {
    [[ $output != *"$1"* ]] || complain "did not expect: $1"
}

expect_equal() {
    [ "$1" = "$2" ] || {
        printf 'expected: %s\n     got: %s\n' "$2" "$1" >&2
        return 1
    }
}

# The one reason to skip, beside a missing GPU: a program that ./bootstrap cannot get from the distribution.
# .ci/run installs these too, and fails on a skip.
needs_conda_program() {
    command -v "$1" >/dev/null || skip "$1 is not on PATH; conda-forge has it"
}

sha256_of() {
    sha256sum <"$1" | cut -d ' ' -f 1
}

# Waits up to 20 seconds for a command to succeed.
wait_until() {
    for _ in $(seq 400); do
        "$@" && return
        sleep 0.05
    done
    echo "gave up waiting for: $*" >&2
    return 1
}

# demo_archive NAME VERSION: a real archive whose Makefile installs bin/NAME, which prints "NAME VERSION".
# Prints its path.
demo_archive() {
    local folder=$T/archives/$1-$2
    mkdir -p "$folder"
    printf '#!/bin/sh\necho "%s %s"\n' "$1" "$2" >"$folder/program"
    # shellcheck disable=SC2016 # make expands this
    printf 'install:\n\tinstall -D program "$$PREFIX/bin/%s"\n' "$1" >"$folder/Makefile"
    tar -C "$T/archives" --sort=name --mtime=@1700000000 -czf "$folder.tar.gz" "$1-$2"
    echo "$folder.tar.gz"
}

# demo_recipe NAME [VERSION...]: writes a recipe for such archives. More top-level keys may be appended to it.
demo_recipe() {
    local name=$1 version archive
    shift
    {
        printf 'format: 1\nname: %s\nsummary: A demonstration\nversions:\n' "$name"
        for version in "${@:-1.0}"; do
            archive=$(demo_archive "$name" "$version")
            printf '  - version: "%s"\n    sources:\n      - url: file://%s\n        sha256: "%s"\n' \
                "$version" "$archive" "$(sha256_of "$archive")"
        done
        cat <<END
checks:
  - run: ["\${prefix}/bin/$name"]
steps:
  - name: build
    run: [make, -C, "\${source}", install, "PREFIX=\${prefix}"]
END
    } >"$RECIPES/$name.yaml"
}

# bare_recipe NAME: a recipe without sources; the rest of it comes from standard input.
bare_recipe() {
    {
        printf 'format: 1\nname: %s\nsummary: A demonstration\nversions: [{version: "1.0"}]\n' "$1"
        cat
    } >"$RECIPES/$1.yaml"
}

# tbb_recipe FLAGS [CHECK_KEYS [STEP]]: "threads" is the system's oneTBB library, copied into a prefix of ours. A check
# program finds that copy with the flags $OWN_TBB.
# shellcheck disable=SC2016,SC2034 # for the tests' recipes
OWN_TBB='"${prefix}/lib/libtbb.so.12", "-Wl,--disable-new-dtags,-rpath,${prefix}/lib"'
tbb_recipe() {
    bare_recipe threads <<END
steps:
  - {name: copy, run: [install, -D, "$(c++ -print-file-name=libtbb.so.12)", "\${prefix}/lib/libtbb.so.12"]}
  ${3:+- $3}
checks:
  - {matmul: tbb, ${2:-compiler: c++,} targets: [cpu], libraries: [libtbb.so], flags: [-O1, -pthread, $1]}
END
}

prefix_of() {
    accelstack list --json | jq -r --arg name "$1" '.packages[] | select(.name == $name) | .prefix'
}

current_generation() {
    basename "$(readlink "$ROOT/current")"
}
