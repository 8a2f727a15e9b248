#!/usr/bin/env bats
# No GPU is passed over in silence. A small library stands in for NVIDIA's driver and its faults.
# shellcheck disable=SC2016,SC2030,SC2031 # recipes have ${variables}, and each test has its own environment
load common

# driver FILE LEVEL STATUS ARCH...: a driver whose cuInit() returns that status, with a GPU of each architecture.
driver() {
    mkdir -p driver
    cc -shared -fPIC -x c - -o "driver/$1" <<END
#include <stdio.h>
static const int gpus[] = {$(printf '%s, ' "${@:4}" 0)};
int cuDriverGetVersion(int *level) { *level = $2; return 0; }
int cuInit(unsigned flags) { return $3; }
int cuDeviceGet(int *device, int index) { *device = index; return !gpus[index]; }
int cuDeviceGetAttribute(int *value, int which, int gpu) { *value = which == 75 ? gpus[gpu] / 10 : gpus[gpu] % 10; return 0; }
int cuDeviceGetName(char *name, int size, int gpu) { snprintf(name, size, "Card %d", gpus[gpu]); return 0; }
END
    ln -sf "$1" driver/libcuda.so.1
    export LD_LIBRARY_PATH=$T/driver ASAN_OPTIONS=verify_asan_link_order=0
}

fact() {
    accelstack host --json | jq -r ".facts.$1"
}

@test "install ends with a line for each GPU, and --require-gpu stops before any build if one is unused" {
    driver libcuda.so.580.1 13000 0 80 70
    bare_recipe demo <<<'checks: [{run: ["true"], gpu: nvidia, arch: "80"}]'
    run stack install demo --require-gpu
    expect_status 1
    expect_output "Card 70 would not be used"
    [ ! -e "$ROOT/store" ]
    run stack install demo
    expect_status 0
    [[ ${lines[-2]} == "GPU 0, Card 80: used by demo" && ${lines[-1]} == "GPU 1, Card 70: not used: demo is built for sm_80. "* ]]
}

@test "--require-gpu passes once a check has passed on every GPU, and fails on a machine with none" {
    bare_recipe demo <<<'checks: [{run: ["true"], gpu: nvidia}]'
    jq '.facts.gpu_vendors = ""' "$SOURCE_DIR/tests/hosts/login-node.json" >host.json
    run stack plan demo --require-gpu --host host.json
    expect_status 1
    expect_output "no GPU"
    driver libcuda.so.580.1 13000 0 80
    stack install demo --require-gpu
}

@test "why a newer version was passed over is said only with --verbose" {
    run accelstack plan onetbb
    refute_output "passed over"
    run accelstack plan onetbb --verbose
    expect_output "passed over 2023"
}

@test "a driver that finds no GPU still tells its CUDA level" {
    driver libcuda.so.535.1 12020 100
    expect_equal "$(fact driver_cuda)" 12.2
}

@test "checks get the driver and the order of GPUs that the probe had" {
    driver libcuda.so.580.1 13000 0 80
    bare_recipe demo <<END
checks: [{run: [sh, -c, 'test "\$LD_LIBRARY_PATH \$CUDA_DEVICE_ORDER" = "$T/driver PCI_BUS_ID"']}]
END
    CUDA_DEVICE_ORDER=PCI_BUS_ID LD_LIBRARY_PATH=$T/other:$T/driver stack install demo
}

@test "under WSL2, whose library has no version in its name, an upgrade of the driver shows" {
    driver libcuda.so.1.1 12080 0 86
    before=$(fact driver)
    touch -d '1 year ago' driver/libcuda.so.1.1
    [ -n "$before" ]
    [ "$(fact driver)" != "$before" ]
}

@test "a compiler's kernels run before a long build that uses it" {
    bare_recipe compiler <<'END'
files: [{path: "${prefix}/bin/cxx", executable: true, text: "#!/bin/sh\necho it is broken; exit 1\n"}]
checks: [{matmul: sycl, compiler: "${prefix}/bin/cxx", targets: [cpu]}]
END
    bare_recipe library <<END
cost: {cpu_seconds: 3600}
depends: [compiler]
steps: [{name: build, run: [touch, $T/started]}]
END
    run stack install library
    expect_status 1
    expect_output "check compilers"
    [ ! -e started ]
}

@test "cuDNN that was copied into the toolkit belongs to that toolkit, and an external one is found where it is" {
    mkdir -p cuda/bin cuda/targets/any/{include,lib} site/include/"$(uname -m)"-linux-gnu site/lib64
    ln -s targets/any/include cuda/include && ln -s targets/any/lib cuda/lib64
    printf '#!/bin/sh\necho "release 12.8, V12.8.93"\n' >cuda/bin/nvcc && chmod +x cuda/bin/nvcc
    touch cuda/include/cuda_runtime.h cuda/lib64/libcud{art,nn}.so site/lib64/libcudnn.so
    printf '#define CUDNN_MAJOR 9\n#define CUDNN_MINOR 8\n' | tee cuda/include/cudnn_version.h >site/include/"$(uname -m)"-linux-gnu/cudnn_version.h
    expect_equal "$(CUDA_HOME=$T/cuda accelstack host --json | jq -r '.installations.cudnn[0].prefix')" "$T/cuda"
    run accelstack plan --commands --sources upstream onednn --set cuda.arch=80 --set cuda.provider=redist --set cudnn.external="$T/site"
    expect_output "-DCUDNN_INCLUDE_DIR=$T/site/include/$(uname -m)-linux-gnu " "-DCUDNN_LIBRARY=$T/site/lib64/libcudnn.so"
}

@test "a stack for all GPUs stays as it is where only one of them is seen, unless the user takes the set back" {
    bare_recipe toolkit <<<'options: [{name: arch, type: int, several: true, default: "${host.nvidia_archs}"}]'
    arch() { accelstack list --json | jq -r '.packages[0].options.arch'; }
    driver libcuda.so.580.1 13000 0 90 70
    stack install toolkit
    expect_equal "$(arch)" 70,90
    driver libcuda.so.580.2 13000 0 90
    stack status
    stack install toolkit --set toolkit.arch=80,90
    stack install toolkit --set toolkit.arch=
    expect_equal "$(arch)" 90
}

# rocm_of VERSION_MINOR: the files by which a ROCm is known.
rocm_of() {
    mkdir -p rocm/{bin,lib,include/hip}
    touch rocm/bin/hipcc rocm/lib/libamdhip64.so
    printf '#define HIP_VERSION_%s\n' 'MAJOR 6' "MINOR $1" 'PATCH 41133' >rocm/include/hip/hip_version.h
    export ROCM_PATH=$T/rocm
}

@test "status notices an upgrade of ROCm" {
    sed '/^checks:/,$d' "$SOURCE_DIR/recipes/rocm.yaml" >"$RECIPES/rocm.yaml"
    rocm_of 2
    stack install rocm --set rocm.arch=gfx942
    stack status
    rocm_of 4
    run stack status
    expect_status 1
    expect_output "built against ROCm 6.2.41133, now 6.4.41133"
}

@test "shipped recipes work over a site's older copy of their dependency" {
    sed '/^  sysroot:/d; /^    several: true/d' "$SOURCE_DIR/recipes/cuda.yaml" >"$RECIPES/cuda.yaml"
    printf 'format: 1\nname: dpcpp\nversions: [{version: "1"}]\nvars: {cc: cc, cxx: c++, libdir: /lib}\noptions:\n' >"$RECIPES/dpcpp.yaml"
    printf '  - {name: %s, type: bool, default: true}\n' cpu cuda >>"$RECIPES/dpcpp.yaml"
    jq '.facts += {gpu_vendors: "intel nvidia", gpu_drivers: "i915 nvidia"}' "$SOURCE_DIR/tests/hosts/h100-cuda13.0.json" >host.json
    stack plan onednn --host host.json
    run stack plan onednn --host host.json --set onednn.cuda=false
    expect_status 0
    expect_output "needs the option dpcpp.intel"
}

@test "naming a set of GPUs moves the installed toolkit, and does not switch the GPU off" {
    cat >"$RECIPES/toolkit.yaml" <<'END'
format: 1
name: toolkit
versions: [{version: "12"}, {version: "13"}]
options: [{name: arch, type: int, several: true, default: 90}]
conflicts: [{when: version == 13 and option.arch < 75, reason: too old}]
END
    bare_recipe user <<<$'options: [{name: toolkit, type: bool, default: auto}]\ndepends: [{name: toolkit, when: option.toolkit}]'
    stack install user
    stack install user --set toolkit.arch=70,90
    expect_equal "$(accelstack list --json | jq -c '[.packages[] | .version, .options.toolkit]')" '["12",null,"1.0","true"]'
    stack status
}
