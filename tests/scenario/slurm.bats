#!/usr/bin/env bats
# What `install --executor slurm` says of bad input and a cluster in trouble. tests/real/slurm.sh has a real cluster.
# shellcheck disable=SC2016,SC2154 # the stand-ins expand these; bats' run sets $output

load common

# stand_in PROGRAM SCRIPT
stand_in() {
    mkdir -p bin
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

setup() {
    common_setup
    demo_recipe demo
    PATH=$T/bin:$PATH
    stand_in sinfo 'echo "n1 main* 4 8000"'
    stand_in sbatch 'echo 7'
    stand_in squeue true
    stand_in scancel true
    stand_in scontrol true
}

options_refused() {
    local message=$1
    shift
    run stack install demo "$@"
    expect_status 2
    expect_output "$message"
    [ ! -e "$ROOT/downloads" ] || expect_equal "$(ls "$ROOT/downloads")" ""
}

@test "bad options are refused before any download" {
    options_refused "local or slurm" --executor pbs
    options_refused "need --executor slurm" --validate-on gpu
    options_refused "needs --executor slurm" --validate-everywhere
    options_refused "did you mean 'partition'?" --executor slurm --slurm partiton=a
    options_refused "once for each" --executor slurm --validate-on cpu,gpu
    options_refused "once for each" --executor slurm --validate-on 'node=n[1-4]'
    options_refused "needs a value after 'time='" --executor slurm --slurm time=
    options_refused "whole number" --executor slurm --slurm cpus=0
    options_refused "not both" --executor slurm --validate-on gpus=1,gres=gpu:2
    options_refused "no partition 'mian'" --executor slurm --slurm partition=mian
    options_refused "no node 'n2'" --executor slurm --validate-on node=n2
}

@test "a controller that does not answer is reported in its own words" {
    stand_in sinfo 'echo "Unable to contact slurm controller" >&2; exit 1'
    run stack install demo --executor slurm
    expect_status 1
    expect_output "Unable to contact slurm controller"
}

@test "one failure of squeue is borne, and a job that the controller has forgotten is judged by its log" {
    stand_in sbatch 'for word; do
        case $word in --output=*/demo-*) echo "*** JOB 7 ON n1 CANCELLED AT noon DUE TO TIME LIMIT ***" \
            >"${word#*=}"; echo 7; exit;; esac
    done; echo 8'
    stand_in squeue 'echo >>calls; [ "$(wc -l <calls)" != 2 ] || { echo "Socket timed out" >&2; exit 1; }'
    run stack install demo --executor slurm
    expect_status 1
    expect_output "Socket timed out" "job 7 reached its time limit"
    [ ! -e "$ROOT/current" ]
}

@test "a controller that stops answering, or a list that is cut off, is no reason to pass over a kind" {
    run stack install demo --executor slurm --validate-everywhere
    expect_status 1
    expect_output "too long to read"
    stand_in sinfo 'echo "NODELIST PARTITION CPUS MEMORY"; echo "n1 main* 4 8000 up idle 1:4:1 infinite (null) (null)"'
    stand_in sbatch 'echo "allocation failure: Unable to contact slurm controller (connect failure)" >&2; exit 1'
    run stack install demo --executor slurm --validate-everywhere
    expect_status 1
    expect_output "cannot ask whether partition main takes a job" "Unable to contact"
    refute_output "passing over"
}

@test "what a node or the cluster keeps back is not asked for, and a silent scontrol stops nothing" {
    echo 'cost: {cpu_seconds: 100000, compile_mb: 100, link_mb: 15000}' >>"$RECIPES/demo.yaml"
    stand_in sbatch 'exit 1'
    stand_in scontrol 'case $* in *node*) echo "NodeName=n1 CPUTot=4 CoreSpecCount=1 MemSpecLimit=3000 ThreadsPerCore=2";;
        *config) echo "$SETTING";; esac'
    run stack install demo --executor slurm
    expect_output "with cpus=2,mem=5000M"
    SETTING="MaxMemPerCPU            = 1000" run stack install demo --executor slurm
    expect_output "with cpus=2,mem=2000M"
    stand_in scontrol 'exit 1'
    run stack install demo --executor slurm
    expect_output "cannot tell how much of a node" "with cpus=4,mem=8000M"
}

@test "jobs are looked for and cancelled in the cluster that sbatch names" {
    stand_in sbatch 'echo >>count; echo "$(wc -l <count);far"'
    stand_in squeue '[ "$SLURM_CLUSTERS" != far ] || printf "1|FAILED|None|a\n2|PENDING|Dependency|b\n"'
    stand_in scancel 'echo "$SLURM_CLUSTERS $*" >cancelled; exit 1'
    run stack install demo --executor slurm
    expect_status 1
    expect_output "job 1 failed" "scancel --clusters=far 2"
    expect_equal "$(cat cancelled)" "far --quiet 2"
    stand_in sinfo 'echo "$SLURM_CLUSTERS" >asked; exit 1'
    SBATCH_CLUSTERS=far,near run stack install demo --executor slurm
    expect_equal "$(cat asked)" far
}

@test "a revoked job whose cluster cannot be asked is waited for until its result is there" {
    stand_in sbatch 'for word; do :; done; echo >>count; id=$(wc -l <count)
        echo "SLURM_JOB_ID=$id ${word#--wrap=exec }" >>jobs; echo "$id"'
    stand_in squeue 'case $* in *--sibling*) exit 1;; esac; echo >>calls
        [ "$(wc -l <calls)" != 3 ] || sh jobs >&2; printf "1|REVOKED|None|a\n2|REVOKED|None|b\n"'
    run timeout 30 accelstack --recipes "$RECIPES" install demo --executor slurm
    expect_status 0
    expect_output "job 1 has gone to another cluster" "Generation 1 is current"
}

# changed_job_file FILTER: job.json is the job file of "demo" after that change, with a checksum that fits.
changed_job_file() {
    jq ".order | $1" "$ROOT"/slurm/demo-*.json >content
    jq --arg sum "$(jq -cSj . content | sha256sum | cut -c -64)" '{format: 1, checksum: $sum, order: .}' content >job.json
}

@test "a job file is checked before it is believed, and one of a later format is left alone" {
    stand_in sbatch 'echo refused >&2; exit 1'
    run stack install demo --executor slurm
    expect_output "cannot submit a job" refused
    file=$(echo "$ROOT"/slurm/demo-*.json)
    sed 's/"make"/"false"/' "$file" >job.json
    run accelstack slurm-job job.json
    expect_status 1
    expect_output "is damaged"
    for change in '.build.steps[0].run = []' '.build.steps[0].run = [1]' '.build.steps[0].builder = "ant"' \
        '.build.name = "other"' '.jobs = -1' 'del(.root)'; do
        changed_job_file "$change"
        run accelstack slurm-job job.json
        expect_status 1
        expect_output "is damaged"
    done
    # As release 0.1.0 wrote it.
    changed_job_file 'del(.build.steps[].builder)'
    accelstack slurm-job job.json
    jq -e '.error == null and (.gpus | type) == "array"' job.json.result

    rm -r "$ROOT"/store/demo-*
    echo '{"format": 2}' >"$file"
    run stack install demo --executor slurm
    expect_status 1
    expect_output "has format 2"
    expect_equal "$(cat "$file")" '{"format": 2}'
}

@test "a result that is damaged or of a later format passes nothing" {
    # The job runs at once, and its result is then changed.
    stand_in sbatch 'for word; do :; done; SLURM_JOB_ID=7 sh -c "${word#--wrap=}" >&2
        for file in "$ACCELSTACK_ROOT"/slurm/validate-*.result; do
            [ ! -e "$file" ] || { jq "$CHANGE" "$file" >changed && mv changed "$file"; }
        done; echo 7'
    for change in 'del(.report)' '.error = 1' '.format = 2'; do
        CHANGE=$change run stack install demo --executor slurm
        expect_status 1
        expect_output ".json.result"
        [ ! -e "$ROOT/current" ]
    done
    CHANGE=. run stack install demo --executor slurm
    expect_status 1
    expect_output "has format 2"
}
