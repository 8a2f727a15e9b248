#!/bin/bash
# --cpu on older CPUs, which qemu-user provides. It needs an x86-64 machine of level 3 or more.
#
#   tests/real/cpu.sh NEW_FOLDER            one below the level is refused (seconds)
#   tests/real/cpu.sh NEW_FOLDER --build    also, pocl and Kokkos for x86-64-v2 pass on a Nehalem (5 minutes)
#
# $ACCELSTACK names the program. Further arguments go to `install`.
set -euo pipefail
accelstack=$(command -v "${ACCELSTACK:-accelstack}")
qemu=$(command -v qemu-x86_64 || command -v qemu-x86_64-static)
mkdir "${1:?name a new folder}"
cd "$1"
export ACCELSTACK_ROOT=$PWD/root

on_nehalem() {
    "$qemu" -cpu Nehalem "$@"
}

mkdir recipes
echo '{format: 1, name: empty, versions: [{version: "1"}]}' >recipes/empty.yaml
"$accelstack" --recipes recipes --stack v3 install empty --cpu x86-64-v3
for command in install validate "run true"; do
    # shellcheck disable=SC2086 # the command has words
    on_nehalem "$accelstack" --stack v3 $command 2>refusal && exit 1
    grep 'lacks these instructions: abm avx avx2 bmi1 bmi2 f16c fma movbe' refusal
done
on_nehalem "$accelstack" --recipes recipes install empty --cpu x86-64-v2
[ "${2-}" = --build ] || exit 0

"$accelstack" install pocl kokkos "${@:3}"
on_nehalem "$accelstack" plan pocl kokkos --json | jq -e 'all(.packages[]; .action == "keep")'
# pocl's kernels run in a fork of accelstack. Kokkos's are a program, which would leave the emulator.
on_nehalem "$accelstack" validate pocl --timeout 600
program=$(echo root/cache/kernels/kokkos-*/kokkos-*)
for device in 0 1; do
    on_nehalem "$program" "$device" | grep -P 'result\tmatmul\tpass'
done
echo passed
