format: 1
name: intel-gpu
aliases: [level-zero]
summary: The distribution's OpenCL and Level Zero drivers for Intel GPUs
homepage: https://github.com/intel/compute-runtime
license: MIT
offer: host.gpu_drivers has i915 or host.gpu_drivers has xe

versions:
  - {version: system}

options:
  - {name: level_zero, type: bool, default: auto, summary: "Level Zero, which SYCL prefers to OpenCL"}

vars:
  # For ONEAPI_DEVICE_SELECTOR.
  devices: [{when: option.level_zero, value: "level_zero:gpu"}, "opencl:gpu"]

requires:
  - {library: intel-opencl/libigdrcl.so}
  - {library: libze_loader.so.1, when: option.level_zero}
  - {library: libze_intel_gpu.so.1, when: option.level_zero}

opencl_drivers:
  - library: intel-opencl/libigdrcl.so

checks:
  - {matmul: opencl, targets: [gpu], gpu: intel}
