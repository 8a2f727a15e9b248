#!/usr/bin/env bats
# `install --executor slurm` on the cluster that slurm.sh starts.
# shellcheck disable=SC2016,SC2154 # the recipes' shells expand these; bats' run sets $output
# shellcheck disable=SC2030,SC2031 # a test that changes the root does so for itself alone

load ../scenario/common
load ../scenario/http
load ../scenario/fixtures/nodes
load ../scenario/fixtures/opencl

setup() {
    common_setup
    [ -n "${IN_TEST_CLUSTER-}" ] || { echo "run this through slurm.sh" >&2 && return 1; }
}

teardown() {
    [ -n "${IN_TEST_CLUSTER-}" ] || return 0
    http_stop_all
    scancel --user=root
    for partition in cpu gpu mixed; do
        scontrol update PartitionName="$partition" State=UP AllowGroups=ALL MaxTime=UNLIMITED MaxMemPerNode=0 \
            MaxCPUsPerNode=UNLIMITED
    done
    for node in $(sinfo -h -N -t drain,down -o %N); do
        scontrol update NodeName="$node" State=RESUME
    done
    wait_until queue_has 0
    wait_until all_nodes_idle
}

on_slurm() {
    stack install --executor slurm "$@"
}

# Starts an install that a test may interrupt, and leaves its process id in $INSTALL.
in_background() {
    accelstack --recipes "$RECIPES" install --executor slurm "$@" >"$T/background" 2>&1 3>&- &
    INSTALL=$!
}

finish_background() {
    status=0
    wait "$INSTALL" || status=$?
    output=$(cat "$T/background")
}

queue_has() {
    [ "$(squeue -h | wc -l)" = "$1" ]
}

all_nodes_idle() {
    [ "$(sinfo -h -N -o %T | sort -u)" = idle ]
}

gpu_drivers() {
    node_driver gpu1 580.1 H100
    node_driver mix3 550.1 V100
}

# job_of NAME: the id of the newest job of that name.
job_of() {
    squeue -h -t all -o '%i %j' | awk -v name="accelstack-$1-" 'index($2, name) == 1 {print $1}' | sort -n | tail -1
}

# gated NAME [DEPENDENCY]: its first step counts its runs in NAME.first; its second waits for the file NAME.go, and
# fails if that is not empty.
gated() {
    bare_recipe "$1" <<END
depends: [${2-}]
steps:
  - {name: first, run: [sh, -c, 'echo run >>"$T/$1.first"']}
  - name: second
    run: [sh, -c, 'touch "$T/$1.waits"; until [ -e "$T/$1.go" ]; do sleep 0.1; done; ! grep . "$T/$1.go"']
checks: [{run: [test, "!", -e, "$T/$1.bad"]}]
END
}

@test "packages are built in jobs of their size and order, and validated on each node" {
    export ACCELSTACK_ROOT="$T/a 'b' \$c %j \\d"
    demo_recipe base
    http_start server "$T/archives"
    sed -i "s|file://$T/archives|$(http_url server http://me:secret@)|" "$RECIPES/base.yaml"
    sed -i 's|run: .make.*|run: [install, -D, "${source}/program", "${prefix}/bin/base"]|' "$RECIPES/base.yaml"
    echo 'cost: {cpu_seconds: 180, compile_mb: 1000}' >>"$RECIPES/base.yaml"
    bare_recipe top <<'END'
depends: [base]
requires: [{tool: gcc}]
cost: {cpu_seconds: 100000, compile_mb: 3000, link_mb: 4000}
files: [{path: "${build}/script", text: "#!/bin/sh\nbase >\"$1/made\"; echo \"$2 $3\" >>\"$1/made\"\n", executable: true}]
steps: [{name: make, run: [./script, "${prefix}"], probe: ["false"], if_probe_fails: [probed, twice]}]
checks: [{run: [test, -s, "${prefix}/made"]}]
END
    BATS_TEST_DIRNAME=$SOURCE_DIR/tests/scenario driver_recipe driver none
    on_slurm top driver --slurm time=10,account=lab --validate-on cpu --validate-on node=gpu1,gpus=1 --json >outcome
    expect_equal "$(cat "$(prefix_of top)/made")" $'base 1.0\nprobed twice'
    expect_equal "$(http_log server | wc -l)" 1
    expect_equal "$(squeue -h -t all -j "$(job_of base)" -o '%T %c %m %l %a %P')" "COMPLETED 3 3500M 10:00 lab cpu"
    expect_equal "$(squeue -h -t all -j "$(job_of top)" -o '%c %m')" "5 15500M"
    expect_equal "$(squeue -h -t all -j "$(job_of validate)" -o '%a %P %b')" "lab gpu gres:gpu:1"
    expect_equal "$(jq -c '[.results[] | select(.kernel == "matmul") | [.node, .status]]' outcome)" \
        '[["cpu1","pass"],["gpu1","pass"]]'
    expect_equal "$(ls "$ACCELSTACK_ROOT/generations")" 1
    expect_equal "$(jq -c '[.packages[].action] | unique' outcome)" '["build"]'
    run grep -r secret "$ACCELSTACK_ROOT"
    expect_status 1
    stack status
    stack verify

    run on_slurm top --validate-on cpu
    expect_output "Nothing to do"
    run on_slurm top --validate-on gpu
    expect_output "gpu1: host" "Generation 2 is current"
    run on_slurm top --validate-on cpu --validate-on gpu
    expect_output "Nothing to do"
}

@test "a failed build is shown with its log, and the next run goes on from its step" {
    export ROOT="$T/100%j" ACCELSTACK_ROOT="$T/100%j"
    gated low
    gated high low
    echo "error: out of luck" >low.go
    : >high.go
    run on_slurm high
    expect_status 1
    expect_output "low 1.0: job $(job_of low) failed on cpu1" "error: out of luck" "Log of the job: $ROOT/slurm/low-"
    refute_output "failed: high"
    [ ! -e "$ROOT/current" ]
    [ ! -e high.first ]
    wait_until queue_has 0
    : >low.go
    on_slurm high
    expect_equal "$(cat low.first high.first)" $'run\nrun'
}

@test "a failure on one node keeps the old generation, and a node that passed is not tried again" {
    bare_recipe picky <<END
checks: [{run: [sh, -c, 'test ! -e "$T/bad" || ! grep -zqx SLURMD_NODENAME=gpu1 /proc/\$PPID/environ']}]
END
    touch bad
    run on_slurm picky --validate-on cpu --validate-on gpu --keep-going
    expect_status 1
    expect_output "validation on partition=gpu did not pass" "validation on partition=cpu: passed on cpu1"
    expect_equal "$(ls "$ROOT/generations")" ""
    rm bad
    run on_slurm picky --validate-on cpu --validate-on gpu
    expect_status 0
    expect_output "passed on cpu1, in job" "passed on gpu1"
}

@test "a job that asked for a GPU does not pass on skipped kernels" {
    BATS_TEST_DIRNAME=$SOURCE_DIR/tests/scenario driver_recipe driver none gpu
    run on_slurm driver --validate-on gpu,gpus=1
    expect_status 1
    expect_output "asked for a GPU, but no kernel ran on one"
}

@test "a job that someone cancels is reported" {
    gated slow
    in_background slow
    wait_until test -e slow.waits
    scancel "$(job_of slow)"
    finish_background
    expect_status 1
    expect_output "slow 1.0: job $(job_of slow) was cancelled" "slow 1.0: second" "Log of the job"
}

@test "Ctrl-C cancels the jobs" {
    gated slow
    gated later slow
    in_background later
    wait_until test -e slow.waits
    kill -INT "$INSTALL"
    finish_background
    expect_status 130
    expect_output "Cancelled jobs"
    wait_until queue_has 0
}

@test "after a hang-up or a kill the jobs go on, and the next run takes them over" {
    gated slow
    gated later slow
    : >later.go
    in_background later
    wait_until test -e slow.waits
    wait_until queue_has 3
    jobs_before=$(squeue -h -t all -o %i | sort)
    kill -HUP "$INSTALL"
    finish_background
    expect_status 129
    in_background later
    wait_until grep -q "validation.*going on with job" background
    kill -KILL "$INSTALL"
    finish_background
    in_background later
    wait_until grep -q "validation.*going on with job" background
    : >slow.go
    finish_background
    expect_status 0
    expect_equal "$(squeue -h -t all -o %i | sort)" "$jobs_before"
    expect_equal "$(cat slow.first)" run
}

@test "a node with another compiler or CPU than the plan's builds nothing" {
    mkdir bin
    printf '#!/bin/sh\necho "mycc 1.0"\n' >bin/mycc
    chmod +x bin/mycc
    PATH=$T/bin:$PATH
    bare_recipe tuned <<END
native: option.native
options: [{name: native, type: bool, default: true}]
requires: [{program: mycc, rebuild: true}]
steps: [{name: build, run: [touch, "$T/built"]}]
END
    scontrol update PartitionName=cpu State=DOWN
    in_background tuned
    wait_until grep -q "waits (PartitionDown)" background
    sed -i s/1.0/2.0/ bin/mycc
    scontrol update PartitionName=cpu State=UP
    finish_background
    expect_status 1
    expect_output "planned with mycc 1.0" "this node has 2.0"

    # The same job file, as a machine with one more CPU feature would have written it.
    sed -i s/2.0/1.0/ bin/mycc
    jq '.order | (.stack.packages[0].facts[] | select(.kind == "cpu") | .value) += " future"' "$ROOT"/slurm/tuned-*.json >order
    jq --arg sum "$(jq -cSj . order | sha256sum | cut -c -64)" '{format: 1, checksum: $sum, order: .}' order >order.json
    run accelstack slurm-job order.json
    expect_status 1
    expect_output "lacks future" "--cpu x86-64-v3"
    [ ! -e built ]
}

@test "a cached package is restored on the submitting machine" {
    demo_recipe demo
    stack --root first install demo
    accelstack cache keygen lab
    accelstack --root first cache push cache --key lab.key
    run on_slurm demo --cache cache --trust lab.pub --json
    expect_status 0
    expect_output "demo 1.0: restored" "passed on cpu1" '"action": "restore"'
    refute_output "demo 1.0: submitted"

    # One that cannot be restored is built, but not on this machine.
    find cache -type f -name '*.tar*' -exec dd if=/dev/zero of={} bs=10 count=1 conv=notrunc status=none \;
    run on_slurm --root second demo --cache cache --trust lab.pub --json
    expect_status 0
    expect_output "built instead of restored" "demo 1.0: built on cpu1" '"action": "build"'
}

@test "quick: a job builds with its step's builder, and the preflight refuses before any is submitted" {
    printf 'rule copy\n  command = ninja --version >$out\nbuild %s/built: copy\n' "$T" >build.ninja
    bare_recipe demo <<END
steps: [{name: build, builder: ninja, run: [sh, -c, 'ninja -f "$T/build.ninja"']}]
checks: [{run: [test, -s, "$T/built"]}]
END
    run on_slurm demo
    expect_status 0
    expect_output "demo 1.0: built on cpu1" "passed on cpu1" "Generation 1 is current"
    expect_equal "$(jq -r '.order.build.steps[0].builder' "$ROOT"/slurm/demo-*.json)" ninja
    stack status

    bare_recipe huge <<<$'cost: {disk_mb: 1000000000}\nsteps: [{name: build, run: ["true"]}]'
    run on_slurm huge
    expect_status 1
    expect_output "--no-preflight"
    expect_equal "$(job_of huge) $(current_generation)" " 1"
}

@test "a node that the cluster lacks or refuses leaves no job behind" {
    gated slow
    run on_slurm slow --validate-on gpus
    expect_status 2
    expect_output "no partition 'gpus'; did you mean 'gpu'?"
    run on_slurm slow --validate-on partition=cpu,node=gpu1
    expect_output "cpu has no node 'gpu1'"
    run on_slurm slow --validate-on gpu,gpus=9
    expect_status 1
    expect_output "cannot submit a job with partition=gpu,gpus=9" "Cancelled job"
    wait_until queue_has 0
}

@test "a time limit is reported, and the next run goes on in the same tree" {
    gated slow
    run on_slurm slow --slurm time=1
    expect_status 1
    expect_output "reached its time limit" "DUE TO TIME LIMIT"
    : >slow.go
    on_slurm slow
    expect_equal "$(cat slow.first)" run
}

@test "quick: one command builds once and validates on each kind of node, and status shows them" {
    node_recipe demo
    gpu_drivers
    printf '%s\n' 'native: option.native' 'options: [{name: native, type: bool, default: true}]' >>"$RECIPES/demo.yaml"
    scontrol update NodeName=mix3 State=DRAIN Reason=test
    run on_slurm demo --validate-everywhere
    expect_status 0
    expect_output "passing over the nodes mixed/mix3/t4: its nodes are drained" "Not proved on mixed/mix3/v100" \
        "partition=gpu,gpus=1," "exclude=mix3" "building demo 1.0 for this machine's CPU"
    expect_equal "$(cat demo.built)" run
    expect_kinds "state gpus driver" "cpu/cpu1|proved||" "gpu/gpu1|proved|H100|580.1" "mixed/mix3/t4|unproved|?|?" \
        "mixed/mix3/v100|unproved|?|?" "mixed/mix[1-2]|proved||"
    run on_slurm demo --validate-everywhere
    expect_status 0
    expect_output "Nothing to do" "Not proved on mixed/mix3/t4: its nodes are drained"
}

@test "a current stack is proved on further kinds with no build, and a rebuild proves all again" {
    node_recipe demo
    gpu_drivers
    on_slurm demo --validate-on gpu,gpus=1
    run on_slurm demo --validate-everywhere
    expect_status 0
    expect_output "gpus=t4:1" "gpus=v100:1" "exclude=mix[1-2]" "Generation 2 is current"
    refute_output "validation on gpu"
    expect_kinds "state driver" "cpu/cpu1|proved|" "gpu/gpu1|proved|580.1" "mixed/mix3/t4|proved|550.1" \
        "mixed/mix3/v100|proved|550.1" "mixed/mix[1-2]|proved|"
    run on_slurm demo --validate-on gpu,gpus=1 --require-gpu
    expect_output "Nothing to do"

    node_driver gpu1 590.1 H100
    stack rebuild --executor slurm --validate-everywhere
    expect_equal "$(kinds driver | grep ^gpu/) $(cat demo.built)" "gpu/gpu1|590.1 run"
    expect_equal "$(jq '[.results[] | select(.node == "gpu1")] | length' "$ROOT/current/report.json")" 2

    # Other packages, validated in one place.
    node_recipe other
    run on_slurm other
    expect_output "Not proved on gpu/gpu1: generation 3 was proved there"
    expect_equal "$(kinds state | grep -c unproved) $(kinds state | grep ^cpu/)" "4 cpu/cpu1|proved"
}

@test "a failure on a kind shows in status, by a job or by hand, and only that kind is tried again" {
    node_recipe demo
    gpu_drivers
    on_slurm demo
    touch gpu1.bad
    run on_slurm demo --validate-everywhere --keep-going
    expect_status 1
    expect_output "leave them out with --slurm exclude=gpu1"
    expect_kinds state "cpu/cpu1|proved" "gpu/gpu1|failed" "mixed/mix3/t4|proved" "mixed/mix3/v100|proved" \
        "mixed/mix[1-2]|proved"
    run on_slurm demo --validate-everywhere --slurm 'exclude=mix[1,2],gpu1,time=5'
    expect_status 0
    expect_output "gpu/gpu1: its nodes are excluded" "Nothing to do"
    rm gpu1.bad
    run on_slurm demo --validate-everywhere
    expect_equal "$status $(grep -c 'submitted job' <<<"$output")" "0 1"

    node_driver gpu1 590.1 H100
    sbatch --wait -p gpu --gres=gpu:1 --wrap 'accelstack validate'
    touch mix2.bad
    run sbatch --wait -p mixed -w mix2 --wrap 'accelstack validate'
    expect_equal "$(kinds state driver | grep -v mix3)" $'cpu/cpu1|proved|\ngpu/gpu1|proved|590.1\nmixed/mix[1-2]|failed|'
    run stack status
    expect_status 0
    expect_output "mixed/mix[1-2]: failed on mix2" "gpu/gpu1: passed before with driver 580.1"
}

@test "kinds that the user may not use are named, and --validate-on and --slurm shape the jobs of the others" {
    # As a plain user, who needs a program and folders within reach.
    T=$(mktemp -d) && chmod 777 "$T" && cd "$T"
    RECIPES=$T/recipes && mkdir recipes && cp -r "$BUILD_DIR/accelstack" "$SOURCE_DIR/data" .
    node_recipe demo
    gpu_drivers
    scontrol update PartitionName=gpu AllowGroups=daemon
    scontrol update PartitionName=cpu MaxTime=5
    as_user() {
        setpriv --reuid=65534 --regid=65534 --clear-groups env HOME="$T" ACCELSTACK_DATA="$T" TMPDIR="$T" \
            ACCELSTACK_SITE_CONFIG="$T/none" OCL_ICD_VENDORS="$T" ./accelstack --root "$T/root" "$@"
    }
    run as_user install demo --executor slurm --validate-everywhere --slurm mixed,time=10,account=lab,exclude=mix1 \
        --validate-on mixed,gpus=t4:1,time=3
    expect_status 0
    expect_output "gpu/gpu1: partition gpu takes no job for it (User's group not permitted to use this partition)" \
        "mixed/mix[1-2]: passed on mix2" "partition=cpu,cpus=4,mem=6500M,time=5:00,account=lab" \
        "gpus=v100:1,cpus=4,mem=6500M,time=10,account=lab"
    refute_output "validation on mixed/mix3/t4"
    expect_equal "$(as_user status --json | jq -c '[.nodes[] | select(.state != "proved") | .kind], (.nodes | length)')" \
        $'["gpu/gpu1"]\n5'

    scontrol update PartitionName=cpu State=DOWN
    scontrol update PartitionName=mixed State=DRAIN
    run as_user rebuild --executor slurm --validate-everywhere
    expect_status 1
    expect_output "its state is down" "its state is drain" "no kind of node takes a validation job"
    rm -rf "$T"
}

@test "a job asks for no more than a node's reserve and its partition's limits leave" {
    for name in first second; do
        bare_recipe $name <<<$'cost: {cpu_seconds: 100000, compile_mb: 1000, link_mb: 15000}\nsteps: [{name: a, run: ["true"]}]'
    done
    on_slurm first --slurm mixed
    expect_equal "$(squeue -h -t all -j "$(job_of first)" -o '%c %m')" "4 12000M"
    scontrol update PartitionName=cpu MaxMemPerNode=9000 MaxCPUsPerNode=2
    on_slurm second
    expect_equal "$(squeue -h -t all -j "$(job_of second)" -o '%c %m')" "2 9000M"
}

# bats test_tags=two-clusters
@test "the jobs are fitted to, watched in and cancelled in the cluster that SBATCH_CLUSTERS names" {
    gated slow
    SBATCH_CLUSTERS=other,test in_background slow
    wait_until test -e slow.waits
    wait_until grep -q "is running" background
    kill -INT "$INSTALL"
    finish_background
    expect_output "other gets all jobs" "to other with" "Cancelled jobs"
    SLURM_CLUSTERS=other wait_until queue_has 0
    : >slow.go
    SBATCH_CLUSTERS=other on_slurm slow --validate-everywhere
    on_slurm slow --validate-everywhere --slurm 'exclude=mix[1-3]'
    expect_equal "$(kinds state node | grep ^cpu)" $'cpu/cpu1|proved|cpu1\ncpu/far1 in other|proved|far1'
}

# bats test_tags=two-clusters
@test "jobs that a site's wrapper sends to another cluster are watched there, and taken over from there" {
    mkdir bin
    printf '#!/bin/sh\nexec %s --clusters=other "$@"\n' "$(command -v sbatch)" >bin/sbatch
    chmod +x bin/sbatch
    PATH=$T/bin:$PATH
    gated slow
    in_background slow --slurm cpus=1
    wait_until grep -q "is running" background
    kill -KILL "$INSTALL"
    finish_background
    in_background slow --slurm cpus=1
    wait_until grep -q "validation.*going on with job" background
    : >slow.go
    finish_background
    expect_status 0
    expect_output "built on far1" "passed on far1"
}

# bats test_tags=two-clusters
@test "in a federation, a job that a sibling has taken is followed there, and a kind's job stays here" {
    sacctmgr -i add federation both clusters=test,other
    wait_until sh -c 'scontrol show federation | grep -q Synced:Yes'
    scontrol update PartitionName=cpu State=DOWN
    gated slow
    in_background slow --slurm cpus=1
    wait_until test -e slow.waits
    wait_until sh -c 'squeue --all -h -t all -o %T | grep -q REVOKED'
    kill -KILL "$INSTALL"
    finish_background
    in_background slow --slurm cpus=1
    wait_until grep -q "slow 1.0: job .* is running" background
    : >slow.go
    finish_background
    expect_status 0
    expect_output "slow 1.0: going on with job" "passed on far1"

    scontrol update PartitionName=cpu State=UP
    run on_slurm slow --validate-everywhere
    expect_output "to test with partition=cpu" "cpu/cpu1: passed on cpu1"
    sacctmgr -i delete federation both
}
