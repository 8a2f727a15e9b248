format: 1
name: onednn
aliases: [dnnl]
summary: oneAPI Deep Neural Network Library, on SYCL (CPU and GPU), oneTBB or OpenMP
homepage: https://github.com/uxlfoundation/oneDNN
license: Apache-2.0
plain_root: option.cuda # its CMake files paste CUDA's folders into compiler flags
cost: {cpu_seconds: 1400, disk_mb: 1500, compile_mb: 1500, link_mb: 2000}

version_from: {file: CMakeLists.txt, names: [PROJECT_VERSION]}

versions:
  - version: "3.13.1"
    proof: ran
    sources:
      - url: https://github.com/uxlfoundation/oneDNN/archive/refs/tags/v3.13.1.tar.gz
        sha256: "911275081f9cc3406cb3e7754a0f7a8200adcbff09439d6cde0a1e543f343c5b"
  - version: "3.7.2"
    proof: ran
    sources:
      - url: https://github.com/uxlfoundation/oneDNN/archive/refs/tags/v3.7.2.tar.gz
        sha256: "21068e8cd2bf4077916bf31452eab5ac9998e620e1b22630a88f79c334857a5c"
      - debian: {package: onednn, suite: trixie, file: onednn_3.7.2+ds.orig.tar.xz}
        sha256: "0cc51ca26c1af6a2bb1e71e378e7046f3ceb3e71791ee9d4e246d50f904a6ea6"
        size: 9898052
  - version: "3.5"
    sources:
      - url: https://github.com/uxlfoundation/oneDNN/archive/refs/tags/v3.5.tar.gz
        sha256: "8356aa9befde4d4ff93f1b016ac4310730b2de0cc0b8c6c7ce306690bc0d7b43"

options:
  - name: sycl
    type: bool
    default: auto
    auto_when: option.threads == tbb
    summary: SYCL engines, built with DPC++; when off, a plain CPU library built with GCC
  - name: cuda
    type: bool
    default: auto
    auto_when: cuda.arch
    summary: The NVIDIA GPU engine, on cuDNN and cuBLAS
  - name: hip
    type: bool
    default: auto
    auto_when: dpcpp.hip
    keeps_released_builds: true
    summary: The AMD GPU engine, on MIOpen and rocBLAS
  - name: intel
    type: bool
    default: auto
    auto_when: host.gpu_drivers has i915 or host.gpu_drivers has xe
    keeps_released_builds: true
    summary: The Intel GPU engine
  - name: threads
    type: choice
    choices: [tbb, openmp]
    default: tbb
    summary: The CPU threading library; SYCL needs tbb
  - name: primitives
    type: list
    default: all
    choices: [all, batch_normalization, binary, concat, convolution, deconvolution, eltwise, inner_product,
              layer_normalization, lrn, matmul, pooling, prelu, reduction, reorder, resampling, rnn, shuffle,
              softmax, sum]
    summary: The primitives to offer; matmul and reorder are always among them
  - name: workload
    type: choice
    choices: [training, inference]
    default: training
    summary: With inference, the backward passes are left out
  - name: isa
    type: choice
    choices: [all, avx512, avx2, sse41]
    default: all
    summary: The newest x86 instruction set to have kernels for
  - {name: graph, type: bool, default: false, summary: The graph API}
  - {name: tuned, type: bool, default: true, summary: "Shorten the build; when off, upstream's plain flags are used"}

vars:
  cc: [{when: option.sycl, value: "${dpcpp.cc}"}, {value: "${gcc.cc}"}]
  cxx: [{when: option.sycl, value: "${dpcpp.cxx}"}, {value: "${gcc.cxx}"}]
  # Without a SYCL CPU device, the CPU engine is the plain one, and the GPU engine stays.
  runtime: [{when: option.sycl and dpcpp.cpu, value: SYCL}, {when: option.threads == tbb, value: TBB}, {value: OMP}]
  cuda_path: [{when: cuda.found.clang_root, value: "${cuda.found.clang_root}"}, "${cuda.root}"]
  # The SYCL CPU runtime cannot be had without a GPU vendor. GENERIC is the smallest.
  vendor: [{when: option.cuda, value: NVIDIA}, {when: option.hip, value: AMD}, {when: option.intel, value: INTEL}, GENERIC]
  has_gpu: {when: option.cuda or option.hip or option.intel, value: true}
  primitives: [{when: option.primitives has all, value: ALL}, {value: "matmul;reorder;${option.primitives|cmake}"}]
  # A primitive that is left out is still compiled. Matmul shares inner_product_utils.
  unused_files:
    join: "|"
    args:
      - ^$
      - {when: not option.primitives has convolution and not option.primitives has deconvolution, value: "convolution|_conv[_.]"}
      - {when: not option.primitives has inner_product, value: "inner_product[.]cpp"}
      - {when: not option.primitives has pooling, value: pooling|_pool_}
      - each: batch_normalization,layer_normalization,lrn,prelu,reduction,resampling,rnn,shuffle,softmax
        args: {when: "not option.primitives has ${item}", value: "${item}"}
  rpath:
    join: ;
    args:
      - {when: option.threads == tbb, value: "${onetbb.prefix}/lib"}
      - {when: option.sycl, value: "${dpcpp.libdir}"}
      - {when: option.cuda, args: ["${cuda.libdir}", "${cudnn.libdir}"]}
      - {when: option.hip and rocm.prefix != /usr, value: "${rocm.libdir}"}
  # oneDNN names no GPU, and the compiler's default is too new for some and unknown to CUDA 13 for others.
  gpu_flags:
    - when: option.cuda
      join: " "
      args:
        - --cuda-path=${var.cuda_path}
        - {each: "${cuda.arch.all}", args: [-Xsycl-target-backend=nvptx64-nvidia-cuda, "--cuda-gpu-arch=sm_${item}"]}
        - -Wno-unused-command-line-argument
  # icpx heeds `omp simd` by itself.
  simd_flag: [{when: dpcpp.provider != conda, value: -fopenmp-simd}]

depends:
  - {name: onetbb, when: option.threads == tbb}
  - name: dpcpp
    when: option.sycl
    options:
      cpu: {when: not option.cuda and not option.hip and not option.intel, value: true}
      cuda: {when: option.cuda, value: true}
      hip: {when: option.hip, value: true}
      intel: {when: option.intel, value: true}
  - {name: cuda, when: option.cuda, options: {cublas: true}}
  - {name: cudnn, when: option.cuda}
  - {name: rocm, when: option.hip}
  - {name: intel-gpu, when: option.intel}

requires:
  - {tool: gcc}
  - {program: cmake, version: "3.19:"}
  - {library: libOpenCL.so, when: option.sycl and (version < 3.6 or option.intel)}
  - {file: "${rocm.prefix}/include/miopen/miopen.h", when: option.hip}
  - {file: "${rocm.prefix}/include/rocblas/rocblas.h", when: option.hip}

conflicts:
  - when: option.cuda and not option.sycl
    reason: oneDNN reaches NVIDIA GPUs only through SYCL
  - when: (option.hip or option.intel) and not option.sycl
    reason: oneDNN's AMD and Intel engines are built through SYCL
  - when: (option.cuda and (option.hip or option.intel)) or (option.hip and option.intel)
    reason: one oneDNN has the engine of one GPU vendor
    fix: Give each a stack of its own, with --stack NAME.
  - when: (option.hip or option.intel) and version < 3.7
    reason: the options for its AMD and Intel engines are those of oneDNN 3.7 and later
  - when: option.cuda and dpcpp.sysroot and cudnn.prefix == /usr
    reason: a private GCC does not see the cuDNN in /usr
  - when: option.sycl and option.threads != tbb
    reason: oneDNN's SYCL CPU engine runs on oneTBB only
  - when: option.sycl and not var.has_gpu and version < 3.6
    reason: before 3.6, oneDNN's SYCL build needs a GPU vendor; set cuda.arch, or onednn.sycl=false
  - when: option.graph and not option.primitives has all
    reason: the graph API needs all primitives
  - when: option.graph and option.sycl and not option.intel and (version < 3.8 or not option.cuda)
    reason: with SYCL, the graph API needs the Intel engine, or the NVIDIA engine and oneDNN 3.8 or later

notes:
  - when: version == 3.7.2 and option.graph
    text: the proof of this version does not cover the graph API
  - when: option.cuda and dpcpp.no_adapter
    text: "the NVIDIA engine is compiled and linked but cannot run: ${dpcpp.no_adapter}"
  - when: option.hip
    text: the AMD engine's options are written from upstream's files, and accelstack's authors have not built it
  - when: option.intel
    text: accelstack's authors have run no kernel on an Intel GPU; this machine's validation proves it
  - when: option.sycl and version < 3.6
    text: oneDNN ${version} is older than every DPC++ on offer and may not compile with it; 3.7.2 does
  - when: option.sycl and version >= 3.6 and dpcpp.provider != conda
    text: its build with DPC++ ${dpcpp.version} is unproved; if it fails, use dpcpp.provider=conda with onednn@3.7.2, or onednn.sycl=false

patches:
  - {file: link-tbb.patch, when: "version in 3.2.1:3.5.3"}
  - {file: missing-includes-3.5.patch, when: version == 3.5}
  - {file: missing-includes-3.13.patch, when: version == 3.13}
  - {file: link-cuda-libraries.patch, when: option.cuda and version == 3.7}
  - {file: load-driver-on-demand.patch, when: option.cuda}
  - {file: quick-build.patch, when: option.tuned, retired: true}

steps:
  # DPC++ 7's sycl.hpp no longer includes these two.
  - name: include-iostream
    when: option.cuda and dpcpp.provider != conda
    keeps_released_builds: true
    run: [sed, -i, "1i #include <iostream>", "${source}/src/gpu/nvidia/sycl_cuda_utils.hpp"]
  - name: include-opencl
    when: option.sycl and version >= 3.6 and dpcpp.provider != conda
    keeps_released_builds: true
    run: [sed, -i, "1i #include <CL/cl.h>", "${source}/src/xpu/sycl/utils.cpp"]
  - compilers: {C: "${var.cc}", CXX: "${var.cxx}"}
    cmake:
      # The older kind of run path is searched before LD_LIBRARY_PATH, so a stray libtbb loses.
      - -DCMAKE_INSTALL_RPATH=${var.rpath}
      - -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON
      - join: " "
        args: ["-DCMAKE_SHARED_LINKER_FLAGS=-Wl,--disable-new-dtags", {when: run_path, value: "${run_path|rpath}"}]
      - -DDNNL_BUILD_TESTS=OFF
      - -DDNNL_BUILD_EXAMPLES=OFF
      - -DONEDNN_BUILD_GRAPH=${option.graph|upper}
      - -DDNNL_ENABLE_PRIMITIVE=${var.primitives}
      - -DDNNL_ENABLE_WORKLOAD=${option.workload|upper}
      - -DDNNL_ENABLE_PRIMITIVE_CPU_ISA=${option.isa|upper}
      - -DONEDNN_ENABLE_GEMM_KERNELS_ISA=${option.isa|upper}
      - -DDNNL_CPU_RUNTIME=${var.runtime}
      - {when: option.threads == tbb, args: ["-DTBB_DIR=${onetbb.prefix}/lib/cmake/TBB"]}
      - when: option.sycl
        args:
          - -DDNNL_GPU_RUNTIME=SYCL
          - -DDNNL_GPU_VENDOR=${var.vendor}
          - -DCMAKE_CXX_FLAGS=${var.simd_flag} ${var.gpu_flags}
          # Beside a GPU target, DPC++ 7 takes -fopenmp as a request for OpenMP offloading.
          - -DCMAKE_DISABLE_FIND_PACKAGE_OpenMP=ON
      # Or the generic kernels are compiled for whichever CUDA the compiler finds on the host.
      - {when: option.sycl and not var.has_gpu, args: [-DNVIDIA_TARGET_SUPPORTED=OFF]}
      - when: option.cuda
        args:
          - -DCUDA_TOOLKIT_ROOT_DIR=${cuda.root}
          - -DCUDA_DRIVER_LIBRARY=${cuda.stub}
          - -DCUBLAS_LIBRARY=${cuda.libdir}/libcublas.so
          - -DCUDNN_INCLUDE_DIR=${cudnn.include}
          - -DCUDNN_LIBRARY=${cudnn.libdir}/libcudnn.so
      - when: option.hip
        args:
          - {each: "HIP,MIOPEN,ROCBLAS,COMGR", value: "-D${item}ROOT=${rocm.root}"}
          - -DrocBLAS_INCLUDE_DIR=${rocm.root}/include/rocblas
          - -DDNNL_AMD_SYCL_KERNELS_TARGET_ARCH=${rocm.arch|first}
      - when: option.tuned
        retired: true
        args:
          - -DCMAKE_PROJECT_oneDNN_INCLUDE=${source}/cmake/quick_build.cmake
          - {when: version == 3.7.2, value: -DQUICK_BUILD_KNOWN_HEADERS=ON}
      # CMake 4 refuses the minimum that it states.
      - {when: version < 3.7, args: [-DCMAKE_POLICY_VERSION_MINIMUM=3.5]}
    tuning:
      when: option.tuned
      args:
        - -DTUNING_TARGETS=^dnnl
        # These mean the common engine_t, which their neighbours' headers hide.
        - -DTUNING_APART=/sycl/ref_sum
        # These files emit machine code, once for each primitive, unless they also run it.
        - -DTUNING_COLD=/x64/.*(kern|injector)
        - -DTUNING_HOT=parallel[a-z_]*[(]|PRAGMA_OMP|exec_ctx_t
        # These choose an implementation or hand it to the queue. Without a GPU, its engine has no hot loop either.
        # This also keeps stream_submit from its neighbours, whose headers hide the common stream_t.
        - join: "|"
          args: ["-DTUNING_SMALL=_list[.]cpp$|/stream_submit", {when: not var.has_gpu, value: /gpu/generic/sycl/}]
        # Most loops of this target are in the emitted code. Some of the others need -O3.
        - {when: option.sycl, value: -DTUNING_OPTIONS_dnnl_cpu_x64=-O2}
        # The assembler, which would be inlined at each instruction of the emitters that are optimised.
        - -DTUNING_NOINLINE=/xbyak[.]h$
        # Each GPU primitive has a short file with such a list, and each would parse SYCL's headers twice.
        - -DTUNING_PRIVATE=/gpu/.*:impl_list(_map)?$
        # icpx's own alias analysis takes over half of the time of resampling, whose code is the same without it.
        - {when: option.sycl and dpcpp.provider == conda, value: -DTUNING_OPTIONS=-mllvm=-enable-andersen=false}
        - {when: not option.primitives has all, value: "-DTUNING_UNUSED=${var.unused_files}"}

environment:
  - {name: DNNLROOT, set: "${prefix}"}

usage:
  headers: ${prefix}/include/*
  libraries: ${prefix}/lib/lib*.so
  pkg_config:
    name: dnnl
    cflags: [{when: option.threads == openmp, value: -fopenmp}]
    libs: [-ldnnl, {when: option.threads == openmp, value: -fopenmp}]
  lines:
    - "CMake:       find_package(dnnl REQUIRED)"
    - "             target_link_libraries(app DNNL::dnnl)"
    - "pkg-config:  $CXX app.cpp $(pkg-config --cflags --libs dnnl)"
    - "make:        LDLIBS = -ldnnl"
    - "Meson:       dependency('dnnl')"
    - {when: option.sycl, value: "With SYCL:   sycl++ app.cpp -ldnnl"}

checks:
  - matmul: onednn
    compiler: ${var.cxx}
    flags: [{when: option.sycl, value: -fsycl}, {use_prefix: "${prefix}", args: [-ldnnl]}]
    targets: [cpu]
    libraries: [libdnnl.so, {when: option.threads == tbb, value: libtbb.so}, {when: option.sycl, value: libsycl.so}]
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "opencl:cpu", when: option.sycl}
  - matmul: onednn
    when: option.cuda
    compiler: ${var.cxx}
    flags: [-fsycl, {use_prefix: "${prefix}", args: [-ldnnl]}]
    targets: [gpu]
    gpu: nvidia
    arch: ["${cuda.arch.all}", {when: "not cuda.version > ${host.driver_cuda}", value: "${cuda.arch}+ptx"}]
    compile_only: ${dpcpp.no_adapter}
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "opencl:cpu;cuda:gpu"}
  - matmul: onednn
    when: option.hip
    compiler: ${var.cxx}
    flags: [-fsycl, {use_prefix: "${prefix}", args: [-ldnnl]}]
    targets: [gpu]
    gpu: amd
    arch: ${rocm.arch|first}
    compile_only: ${dpcpp.no_hip_adapter}
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "opencl:cpu;hip:gpu"}
  - matmul: onednn
    when: option.intel
    compiler: ${var.cxx}
    flags: [-fsycl, {use_prefix: "${prefix}", args: [-ldnnl]}]
    targets: [gpu]
    gpu: intel
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "opencl:cpu;${intel-gpu.devices}"}
