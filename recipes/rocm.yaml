format: 1
name: rocm
aliases: [hip]
summary: The host's ROCm, with HIP for AMD GPUs (never the kernel's driver)
homepage: https://rocm.docs.amd.com
license: MIT
offer: option.arch or host.gpu_drivers has amdgpu
if_absent: Have the administrator install AMD's ROCm or the distribution's hipcc, or name its folder in ROCM_PATH.

versions:
  - {provider: host, probe: rocm, proof: built}

options:
  - name: arch
    type: list
    default: ${host.amd_archs}
    summary: The GPUs to build for, as in gfx90a for an MI250 and gfx942 for an MI300

vars:
  root: ${prefix}
  hipcc: ${prefix}/bin/hipcc
  libdir: [{when: found.libdir, value: "${found.libdir}"}, "${prefix}/lib"]
  # The LLVM that Debian's and Ubuntu's hipcc 5.7 runs.
  debian_llvm: {when: prefix == /usr and host.packager == apt and version == 5.7, value: "17"}
  misspelt: {each: "${option.arch}", args: {when: "item < gfx1 or item > gfx9999", value: "${item}"}}
  # Its clang would take the newest GCC folder, even one without the C++ headers.
  gcc_flag: --gcc-install-dir=${gcc.libdir}

requires:
  - {tool: gcc}

conflicts:
  - when: version < 5.7
    reason: ROCm ${version} is older than 5.7
  - when: not option.arch
    reason: there is no AMD GPU here that ROCm drives; name one, as in --set rocm.arch=gfx90a
  - when: var.misspelt
    reason: rocm.arch=${var.misspelt} is no AMD GPU; rocminfo shows its name, as in gfx90a
  - when: not found.libdir
    reason: the ROCm in ${prefix} has no libamdhip64.so to link to
  - when: gcc.sysroot
    reason: ROCm's compiler cannot use a private GCC

notes:
  - when: not host.amd_archs
    text: this machine has no AMD GPU, so GPU kernels are only compiled; run `accelstack validate` on a GPU node

environment:
  - {name: ROCM_PATH, set: "${prefix}", when: prefix != /usr}
  - {name: HIP_PLATFORM, set: amd} # beside nvcc, hipcc may take that
  - {name: HCC_AMDGPU_TARGET, set: "${option.arch}"} # hipcc's default, which is otherwise this machine's GPUs
  - {name: HIPCC_COMPILE_FLAGS_APPEND, set: "${var.gcc_flag}"}
  - {name: HIPCC_LINK_FLAGS_APPEND, set: "${var.gcc_flag}"}

usage:
  lines:
    - "Directly:    hipcc app.cpp"
    - "CMake:       find_package(hip REQUIRED)"
    - "             target_link_libraries(app hip::device)"
    - "             and configure with -DCMAKE_CXX_COMPILER=hipcc '-DGPU_TARGETS=${option.arch|cmake}'"

checks:
  - matmul: hip
    compiler: ${var.hipcc}
    flags: {each: "${option.arch}", value: "--offload-arch=${item}"}
    targets: [gpu]
    gpu: amd
    arch: ${option.arch}
