format: 1
name: mesa
aliases: [rusticl]
summary: The distribution's Mesa OpenCL, switched on for AMD GPUs and APUs
homepage: https://mesa3d.org
license: MIT
offer: host.gpu_vendors has amd

versions:
  - {version: system, proof: ran}

options:
  - name: frontend
    type: choice
    choices: [auto, rusticl, clover]
    default: auto
    summary: Rusticl, or the older Clover where Mesa is too old to run Rusticl on this GPU
  - name: driver
    type: choice
    choices: [auto, radeonsi, r600, iris, llvmpipe]
    default: auto
    summary: Mesa's driver for the device; llvmpipe runs on the CPU

vars:
  driver:
    - {when: option.driver != auto, value: "${option.driver}"}
    - {when: host.gpu_drivers has amdgpu, value: radeonsi}
    - {when: host.gpu_drivers has radeon, value: "radeonsi,r600"} # it drives GPUs of both kinds
    - {when: host.gpu_drivers has i915 or host.gpu_drivers has xe, value: iris}
    - {value: llvmpipe}
  # Rusticl learnt radeonsi in Mesa 23.1.
  frontend:
    - {when: option.frontend != auto, value: "${option.frontend}"}
    - {when: var.driver == llvmpipe or var.driver == iris, value: rusticl}
    - {when: host.os == debian and host.os_version <= 12, value: clover}
    - {when: host.os == ubuntu and host.os_version <= 22.04, value: clover}
    - {when: host.os == fedora and host.os_version <= 37, value: clover}
    - {value: rusticl}

requires:
  - {library: libRusticlOpenCL.so.1, when: var.frontend == rusticl}
  - {library: libMesaOpenCL.so.1, when: var.frontend == clover}
  - file: [/usr/lib/clc/*mesa3d*, /usr/lib64/clc/*mesa3d*, /usr/share/clc/*mesa3d*]

conflicts:
  # These have no graphics engine, without which Mesa has no driver.
  - when: >-
      option.driver == auto and (host.gpu_names has Instinct or host.cpu has Instinct or host.gpu_archs has gfx908 or
      host.gpu_archs has gfx90a or host.gpu_archs has gfx942 or host.gpu_archs has gfx950)
    reason: Mesa's OpenCL is not for AMD's Instinct cards
    fix: Have the administrator install AMD's ROCm, then run `accelstack install rocm kokkos`.

notes:
  - when: var.driver == llvmpipe and option.driver == auto
    text: no GPU that Mesa drives was found, so its device is llvmpipe, on the CPU

environment:
  - {name: RUSTICL_ENABLE, set: "${var.driver}", when: var.frontend == rusticl}
  - {name: LP_CL, set: "1", when: var.frontend == clover and var.driver == llvmpipe}

opencl_drivers:
  - {library: libRusticlOpenCL.so.1, when: var.frontend == rusticl}
  - {library: libMesaOpenCL.so.1, when: var.frontend == clover}

checks:
  - {matmul: opencl, when: var.driver == llvmpipe, targets: [cpu]}
  - matmul: opencl
    when: var.driver != llvmpipe
    targets: [gpu]
    gpu: [{when: var.driver == iris, value: intel}, amd]
