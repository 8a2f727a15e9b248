#!/bin/bash
# `install` with nothing to do, `status` and `env` on the whole stack, beside pixi and conan with nothing to do. Their
# projects have one small package each, which favours them. BENCH_PORTABLE names the program of the portable build, to
# time that too.
set -euo pipefail
export ACCELSTACK_ROOT=${BENCH_ROOT:?run this through make bench}-whole
program=$BUILD_DIR/accelstack
peers=$ACCELSTACK_ROOT-peers
"$program" install >/dev/null
[ -x "$peers/tools/bin/conan" ] || MAMBA_ROOT_PREFIX=$peers/mamba micromamba create -q -y -p "$peers/tools" -c conda-forge pixi conan
export CONAN_HOME=$peers/conan-home PIXI_CACHE_DIR=$peers/pixi-cache
pixi=$peers/tools/bin/pixi conan=$peers/tools/bin/conan
cd "$peers"

cat >pixi.toml <<END
[workspace]
channels = ["conda-forge"]
platforms = ["linux-64"]
[dependencies]
tzdata = "*"
END
mkdir -p package
printf 'from conan import ConanFile\nclass Demo(ConanFile):\n    name = "demo"\n    version = "1.0"\n' >package/conanfile.py
printf '[requires]\ndemo/1.0\n' >conanfile.txt
{ "$pixi" install && "$conan" profile detect --force && "$conan" create package --no-remote; } >set-up.log 2>&1 || { cat set-up.log && exit 1; }

# time_commands HYPERFINE_ARGUMENT...
time_commands() {
    hyperfine -N --warmup 3 --runs 50 --style none --export-json times.json "$@" 2>/dev/null
    jq -r '.results[] | "\(.command)\t\(.median * 1000)"' times.json | awk -F '\t' '{ printf "%-30s %6.1f ms (median of 50)\n", $1, $2 }'
}
time_commands -n "pixi install" "$pixi install" -n "accelstack install" "$program install" \
    -n "accelstack status" "$program status" -n "accelstack env" "$program env" -n "accelstack --version" "$program --version"
[ -z "${BENCH_PORTABLE-}" ] ||
    time_commands -n "portable install" "$BENCH_PORTABLE install" -n "portable status" "$BENCH_PORTABLE status"
time_commands --prepare "rm -rf '$ACCELSTACK_ROOT/cache/answers'" \
    -n "accelstack install, first run" "$program install" -n "accelstack status, first run" "$program status"
time_commands -n "conan install" "$conan install . --no-remote"

for command in install status env; do
    strace -f -e trace=execve -o trace "$program" "$command" >/dev/null
    echo "$command started $(($(grep -c 'execve(' trace) - 1)) other programs"
done
