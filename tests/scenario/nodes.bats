#!/usr/bin/env bats
# What `status` says of each kind of node that shares a root. tests/real/slurm.sh has the same on a real cluster.
# shellcheck disable=SC2016,SC2030,SC2031,SC2154 # each test has its own environment; bats' run sets $output

load common
load fixtures/nodes
load fixtures/opencl

setup() {
    common_setup
    node_recipe demo
    node_driver g1 550.1
    export SLURMD_NODENAME=login
}

# as_released FILTER: the current generation as one without records, after that change to its report.
as_released() {
    jq "del(.nodes, .checksum) | $1" "$ROOT/current/report.json" >report && mv report "$ROOT/current/report.json"
    rm -rf "$ROOT/current/nodes"
}

@test "a validation by hand is shown with its node, devices and date, and a later driver takes its place" {
    stack install demo
    on_node g1 validate
    expect_kinds "state node gpus driver gpu_used here" "like g1|proved|g1|Card|550.1|true|false" "like login|proved|login|||false|true"
    expect_equal "$(kinds cpu | head -n 1)" "like g1|$(accelstack host --json | jq -r .facts.cpu)"
    [[ $(kinds date) == "like g1|$(date -u +%Y-)"* ]]

    node_driver g2 580.2
    on_node g2 validate
    on_node g2 validate
    run stack status
    expect_status 0
    [[ $output =~ like\ g2\ +proved\ +g2\ +[-0-9]+\ +580.2\ +Card ]]
    expect_output "like g2: passed before with driver 550.1"
    refute_output "like g1"
    expect_equal "$(find "$ROOT/current/nodes" -name '*.json' | wc -l)" 2
}

@test "a later failure is shown until that node passes, and changes no exit status" {
    stack install demo
    node_driver g2 550.1
    on_node g1 validate
    touch g1.bad
    run on_node g1 validate demo
    expect_status 1
    expect_output "validation failed"
    run on_node g1 status
    expect_status 0
    expect_output "like g1: failed on g1" "exited with status 1" "warning: the last validation on g1 has failed"
    expect_kinds state "like g1|failed" "like login|proved"

    # Neither another node nor a part of the stack clears it.
    rm g1.bad
    on_node g2 validate
    on_node g1 validate demo
    run stack status
    expect_output "like g2: failed on g1"
    on_node g1 validate
    on_node g2 validate
    run stack status
    refute_output failed
}

@test "a login node is not told that it has lost a GPU, and a node is compared with its own kind" {
    driver_recipe kernels none
    on_node g1 install kernels
    run stack status
    expect_status 1
    expect_output "validated only on other kinds of node than this one (" ", no GPU)" "no kernel ran on its GPU"
    refute_output "now none"
    stack install kernels
    stack status
    on_node g1 status
    node_driver g1 580.2
    run on_node g1 status
    expect_status 1
    expect_output "kernels: validated with driver 550.1, now 580.2"$'\n'
}

@test "an install on a further machine builds nothing, and keeps the other's record, rows and OpenCL drivers" {
    system_drivers "$T/libonly-g1.so"
    on_node g1 install demo
    system_drivers "$T/libonly-login.so"
    stack install demo
    expect_equal "$(cat demo.built) $(current_generation)" "run 2"
    expect_kinds "state driver" "like g1|proved|550.1" "like login|proved|"
    expect_equal "$(cat "$ROOT"/current/vendors/*)" "$T/libonly-login.so"$'\n'"$T/libonly-g1.so"
    jq -e 'any(.results[]; .node == "g1" and .on_gpu and .status == "pass")' "$ROOT/current/report.json"
    system_drivers "$T/libonly-g1.so"
    run on_node g1 install demo
    expect_output "Nothing to do"

    # A driver that its own machine has lost goes.
    system_drivers
    on_node g1 install demo
    expect_equal "$(cat "$ROOT"/current/vendors/*)" "$T/libonly-login.so"
    stack verify
}

@test "what stays after a removal is still proved on each kind, with its OpenCL drivers" {
    node_recipe other
    echo "opencl_drivers: [$T/libother.so]" >>"$RECIPES/other.yaml"
    system_drivers "$T/libonly-g1.so"
    on_node g1 install demo other
    system_drivers
    stack validate
    stack remove other
    expect_kinds "state driver" "like g1|proved|550.1" "like login|proved|"
    expect_equal "$(cat "$ROOT"/current/vendors/*)" "$T/libonly-g1.so"
}

@test "other packages are not proved by the validations of the generation before" {
    stack install demo
    on_node g1 validate
    node_recipe other
    stack install other
    expect_kinds "state reason" "like g1|unproved|generation 1 was proved there, and this one was not tried" "like login|proved|"
    on_node g1 validate
    expect_kinds state "like g1|proved" "like login|proved"
}

@test "a node on which every kernel is skipped has not proved the stack" {
    bare_recipe far <<<'checks: [{run: ["true"], gpu: nvidia}]'
    on_node g1 install far
    stack validate
    expect_kinds "state skipped" 'like g1|proved|[]' 'like login|unproved|["far"]'
}

@test "the marks and places of a generation without records keep their meaning, also in the next one" {
    driver_recipe kernels none
    on_node g1 install kernels
    stack validate
    as_released .
    expect_kinds "state driver" "like login|proved|" "the installing machine|proved|550.1"
    stack status

    node_driver g2 580.2 Other
    on_node g2 install kernels
    expect_equal "$(current_generation)" 2
    stack status
    on_node g1 status
    node_driver g1 560.1
    run on_node g1 status
    expect_status 1

    stack rollback
    as_released '.places = ["partition=cpu", "partition=gpu"] | .results |= map(.node = "c1") + map(.node = "g1")'
    expect_kinds "state node driver" "like login|proved|login|" "partition=cpu|proved|c1|?" "partition=gpu|proved|g1|550.1"
    run stack install kernels --executor slurm --validate-on cpu
    expect_output "Nothing to do"
}

@test "a record that is damaged or of a later format is named, left out and left alone" {
    stack install demo
    on_node g1 validate
    file=$(echo "$ROOT"/current/nodes/*.json)
    cp "$file" sound
    for change in '.outcome = "fine"' '.time = "now"' '.devices = []' '.format = 2'; do
        jq "$change" sound >"$file"
        run stack status
        expect_status 0
        expect_output "a record of a validation is left out" "${file##*/}"
        refute_output "like g1"
    done
    run on_node g1 validate
    expect_status 0
    expect_output "will not show this validation"
    expect_equal "$(jq .format "$file")" 2
}
