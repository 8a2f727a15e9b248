format: 1
name: dpcpp
aliases: [intel-llvm]
summary: The DPC++ compiler and runtime for SYCL, on CPUs and GPUs
homepage: https://github.com/intel/llvm
license: Apache-2.0 WITH LLVM-exception
plain_root: provider == source # its CMake files paste paths into compiler flags
cost: {cpu_seconds: 25000, disk_mb: 15000, compile_mb: 2000, link_mb: 10000}

options:
  - name: cpu
    type: bool
    default: auto
    summary: A SYCL CPU device, through Intel's OpenCL runtime
  - name: cuda
    type: bool
    default: auto
    auto_when: cuda.arch
    summary: Compile for NVIDIA GPUs
  # Not automatic: only the source build, which takes hours, can run on one.
  - {name: hip, type: bool, default: false, keeps_released_builds: true, summary: Compile for the first GPU of rocm.arch}
  - name: intel
    type: bool
    default: auto
    auto_when: host.gpu_drivers has i915 or host.gpu_drivers has xe
    keeps_released_builds: true
    summary: Run on Intel GPUs, through Level Zero or OpenCL

vars:
  cc: ${prefix}/bin/clang
  cxx: ${prefix}/bin/clang++
  libdir: ${prefix}/lib
  cuda_path:
    - {when: option.cuda and cuda.found.clang_root, value: "--cuda-path=${cuda.found.clang_root|sh}"}
    - {when: option.cuda, value: "--cuda-path=${cuda.root|sh}"}
  sysroot: ${gcc.sysroot}
  # What a private GCC's own driver would pass.
  gcc_flags:
    - when: gcc.sysroot
      value: " --sysroot=${gcc.sysroot} $-Wl,${gcc.linker_flags}"
  no_adapter: "" # why nothing can run on an NVIDIA GPU
  no_hip_adapter: ""
  cuda_is_ahead: {when: "option.cuda and cuda.version > ${host.driver_cuda}", value: true}
  # Oldest first: the runtime takes the first image, whose PTX runs on all the others.
  nvidia_archs:
    join: " "
    each: ${cuda.arch.all}
    args: [-Xsycl-target-backend=nvptx64-nvidia-cuda, "--cuda-gpu-arch=sm_${item}"]
  nvidia_code: [{when: var.cuda_is_ahead, value: "${cuda.arch.all}"}, {each: "${cuda.arch.all}", value: "${item}+ptx"}]
  amd_arch: ${rocm.arch|first}
  # What the compiler needs of ROCm. Version 5 has device libraries for no newer kind of code object than 5.
  rocm_flags:
    when: option.hip
    join: " "
    args:
      - " --start-no-unused-arguments --rocm-path=${rocm.root|sh}"
      - {when: rocm.found.device_libs, value: "--rocm-device-lib-path=${rocm.found.device_libs|sh}"}
      - {when: rocm.version < 6, value: -mcode-object-version=5}
      - --end-no-unused-arguments
  triples: {args: [{when: option.cuda, value: nvptx64-nvidia-cuda}, {when: option.hip, value: amdgcn-amd-amdhsa}, spir64]}
  gpu_targets:
    when: option.cuda or option.hip
    join: " "
    args:
      - -fsycl-targets=${var.triples}
      - {when: option.cuda, value: "${var.nvidia_archs}"}
      - {when: option.hip, value: "-Xsycl-target-backend=amdgcn-amd-amdhsa --offload-arch=${var.amd_arch}"}

depends:
  - {name: intel-opencl, when: option.cpu}
  - {name: cuda, version: "11.7:", when: option.cuda, options: {devtools: {when: provider == source, value: true}}}
  - {name: rocm, when: option.hip}
  - {name: intel-gpu, when: option.intel}

requires:
  - {tool: gcc, version: "8:"}
  - {library: libOpenCL.so.1}
  - {library: libhwloc.so.15, when: provider != release} # which has it built in
  - {library: libz.so.1}

conflicts:
  - when: (provider == release or provider == conda) and (host.arch != x86_64 or host.glibc < 2.28)
    reason: the prebuilt DPC++ needs x86-64 and glibc 2.28 or later
  - when: option.cuda and cuda.prefix == /usr and gcc.sysroot
    reason: a private GCC does not see the CUDA toolkit in /usr
  - when: option.cuda and cuda.arch < 50
    reason: DPC++ needs a GPU of architecture 50 or later, and this one is ${cuda.arch}
  - when: option.hip and gcc.sysroot and rocm.prefix == /usr
    reason: a private GCC does not see the ROCm in /usr

notes:
  - when: not option.cpu
    text: there will be no SYCL CPU device, because intel-opencl is not in the plan; dpcpp.cpu=true asks for it
  - when: option.cuda and version == 7.2 and cuda.arch.all|last != ${cuda.arch}
    text: >-
      others report that DPC++ 7.2 mixes up the code of several architectures when it links object files; if a kernel
      fails, set cuda.arch=${cuda.arch}, whose PTX runs on the newer GPUs too
  - when: option.hip and rocm.arch != ${var.amd_arch}
    text: SYCL code is built for ${var.amd_arch} alone; give each other AMD GPU a named stack, with its own rocm.arch
  - when: option.hip or option.intel
    text: accelstack's authors have run no kernel on an AMD or Intel GPU; this machine's validation proves it

files:
  # The driver reads this on every run. Lines with a dollar sign count only when it links.
  # The older kind of run path is searched before LD_LIBRARY_PATH, so a stray libsycl loses.
  - path: ${build}/driver.cfg
    text: |
      --gcc-install-dir=${gcc.libdir|sh}${var.gcc_flags}
      ${var.cuda_path}${var.new_fatbinary}${var.rocm_flags}
      $-Xlinker $--disable-new-dtags
      $-Xlinker $-rpath=<CFGDIR>/../lib

providers:
  - name: release
    requires: [patchelf]
    conflicts:
      - when: option.cuda and host.driver_cuda < 12.2
        reason: its CUDA adapter needs a driver for CUDA 12.2 or later, and this one is for ${host.driver_cuda}
      - when: option.hip
        reason: the prebuilt release has no HIP adapter
    steps:
      - {name: copy, run: [cp, -a, --reflink=auto, "${source}/.", "${prefix}"]}
      # Its libumf uses libm without naming it, which crashes the search for devices on some systems.
      - name: fix-umf
        run: [find, "${prefix}", -type, f, -name, "libumf.so*", -exec, patchelf, --add-needed, libm.so.6, "{}", +]
      - &set-up-clang
        # It has no run path, since upstream expects LD_LIBRARY_PATH.
        - {name: fix-sycl-ls, run: [patchelf, --force-rpath, --set-rpath, $ORIGIN/../lib, "${prefix}/bin/sycl-ls"]}
        - {name: set-up-clang, run: [install, -m644, driver.cfg, "${prefix}/bin/clang.cfg"]}
        - {name: set-up-clangxx, run: [install, -m644, driver.cfg, "${prefix}/bin/clang++.cfg"]}

  - name: source
    vars:
      level_zero: {when: option.intel and intel-gpu.level_zero, value: true}
      backends:
        join: ;
        args:
          - opencl
          - {when: option.cuda, value: cuda}
          - {when: option.hip, value: hip}
          - {when: var.level_zero, args: [level_zero, level_zero_v2]}
    requires:
      - patchelf
      - {program: cmake, version: "3.20:"}
      - ninja
      - {program: python3, version: "3.8:"}
      - pkg-config
      - {header: hwloc.h} # without the system's hwloc the build would download its own
    conflicts:
      - when: var.cuda_is_ahead
        reason: its CUDA adapter would call functions of CUDA ${cuda.version} that driver ${host.driver} lacks
    notes:
      - {when: option.hip, text: "others report that SYCL programs which have used an AMD GPU abort as they exit"}
    # The new compiler builds its own device libraries, and must find a GCC that has C++ headers.
    files:
      - {path: "${build}/bin/clang.cfg", text: "--gcc-install-dir=${gcc.libdir|sh}${var.gcc_flags}\n"}
      - {path: "${build}/bin/clang++.cfg", text: "--gcc-install-dir=${gcc.libdir|sh}${var.gcc_flags}\n"}
    steps:
      - name: name-toolkit # it does not find a private one through PATH
        when: option.cuda
        keeps_released_builds: true
        run: [sh, -c, 'echo "$0" | tee -a bin/clang.cfg bin/clang++.cfg', "${var.cuda_path}"]
      - name: name-rocm
        when: option.hip
        run: [sh, -c, 'echo "$0" | tee -a bin/clang.cfg bin/clang++.cfg', "${var.rocm_flags}"]
      # configure.py asks libclc for a target that it does not list.
      - name: list-amd-target
        when: option.hip and version == 7.1
        run:
          - [sed, -i, -e, "/^set( LIBCLC_TARGETS_ALL/a amdgcn--amdhsa"]
          - [-e, "/^set( amdgcn--_devices/a set( amdgcn--amdhsa_devices none )", "${source}/libclc/CMakeLists.txt"]
      - name: configure
        cmake_args: --cmake-opt=
        environment: {name: PATH, prepend: "${cuda.root}/bin", when: option.cuda}
        run:
          - [python3, "${source}/buildbot/configure.py", -o, "${build}", -t, Release]
          - [--no-assertions, --disable-jit, --disable-preview-lib]
          - {when: option.cuda, args: [--cuda, "--cmake-opt=-DCUDAToolkit_ROOT=${cuda.root}"]}
          - when: option.hip
            args: [--hip, "--cmake-opt=-DUR_HIP_ROCM_DIR=${rocm.root}", "--cmake-opt=-DUR_HIP_LIB_DIR=${rocm.libdir}"]
          # Without these headers it runs `git fetch`, whatever FetchContent is told.
          - when: var.level_zero
            args:
              - --cmake-opt=-DL0_COMPUTE_RUNTIME_HEADERS=${resource.compute_runtime}/level_zero/include
              - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_LEVEL-ZERO-LOADER=${resource.level_zero}
              - --cmake-opt=-DUMF_LEVEL_ZERO_INCLUDE_DIR=${resource.level_zero}/include
          - --cmake-opt=-DCMAKE_INSTALL_PREFIX=${prefix}
          - --cmake-opt=-DCMAKE_INSTALL_LIBDIR=lib
          - --cmake-opt=-DCMAKE_C_COMPILER=${gcc.cc}
          - --cmake-opt=-DCMAKE_CXX_COMPILER=${gcc.cxx}
          - --cmake-opt=-DSYCL_ENABLE_BACKENDS=${var.backends}
          - --cmake-opt=-DSYCL_COMPILER_VERSION=${var.date}
          - --cmake-opt=-DSYCL_INCLUDE_TESTS=OFF
          - --cmake-opt=-DLLVM_INCLUDE_TESTS=OFF
          # Ubuntu 24.04's static zstd does not link into shared libraries.
          - {keeps_released_builds: true, value: --cmake-opt=-DLLVM_ENABLE_ZSTD=OFF}
          # LLVM_PARALLEL_LINK_JOBS would declare its pool twice, which stops Ninja.
          - --cmake-opt=-DCMAKE_JOB_POOLS=link=${link_jobs}
          - --cmake-opt=-DCMAKE_JOB_POOL_LINK=link
          - --cmake-opt=-DFETCHCONTENT_FULLY_DISCONNECTED=ON
          - --cmake-opt=-DUR_USE_EXTERNAL_UMF=OFF
          - --cmake-opt=-DCMAKE_DISABLE_FIND_PACKAGE_LLVMGenXIntrinsics=ON
          - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_VC-INTRINSICS=${resource.vc_intrinsics}
          - --cmake-opt=-DLLVM_EXTERNAL_SPIRV_HEADERS_SOURCE_DIR=${resource.spirv_headers}
          - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_UNIFIED-MEMORY-FRAMEWORK=${resource.umf}
          - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_OCL-HEADERS=${resource.opencl_headers}
          - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_OCL-ICD=${resource.opencl_loader}
          - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_EMHASH=${resource.emhash}
          - --cmake-opt=-DFETCHCONTENT_SOURCE_DIR_PARALLEL-HASHMAP=${resource.hashmap}
      - name: build # and install
        builder: ninja
        environment: {name: PATH, prepend: "${cuda.root}/bin", when: option.cuda}
        run: [python3, "${source}/buildbot/compile.py", -o, "${build}", -j, "${jobs}"]
      - *set-up-clang

  - name: conda
    vars:
      cc: ${prefix}/bin/icx
      cxx: ${prefix}/bin/icpx
      libdir: ${prefix}/conda/lib
      no_adapter: Intel's binary compiler has no CUDA adapter
      no_hip_adapter: Intel's binary compiler has no HIP adapter
      new_fatbinary: {when: option.cuda and cuda.version >= 12.9, value: " -B<CFGDIR>/../../libexec"}
    files:
      - path: ${prefix}/libexec/fatbinary
        when: var.new_fatbinary
        executable: true
        text: |
          #!/bin/sh
          # This compiler names the images in a way that CUDA has dropped.
          for word; do
              shift
              case $word in
              --image=profile=sm_*) word=--image3=kind=elf,sm=$${word#--image=profile=sm_} ;;
              --image=profile=compute_*) word=--image3=kind=ptx,sm=$${word#--image=profile=compute_} ;;
              esac
              set -- "$@" "$word"
          done
          exec ${cuda.root|sh}/bin/fatbinary "$@"
    conflicts:
      - when: var.cuda_is_ahead
        reason: it cannot run on the GPU, so it is no reason for a toolkit that is newer than the driver
    notes:
      - ${var.no_adapter}, so SYCL code can be compiled for NVIDIA GPUs but not run on them
      - {when: option.hip, text: "${var.no_hip_adapter}, so SYCL code can be compiled for AMD GPUs but not run on them"}
    steps:
      - {name: set-up-icx, run: [install, -m644, driver.cfg, "${prefix}/conda/bin/icx.cfg"]}
      - {name: set-up-icpx, run: [install, -m644, driver.cfg, "${prefix}/conda/bin/icpx.cfg"]}
      - {name: make-bin, run: [mkdir, -p, "${prefix}/bin"]}
      - {name: link, directory: "${prefix}", run: [ln, -sf, ../conda/bin/icx, ../conda/bin/icpx, ../conda/bin/sycl-ls, bin]}

steps:
  # Its programs and libraries look in their own folder, so that is where those that the host lacks are linked.
  - name: link-libraries
    when: run_path
    run:
      - [sh, -ec, 'IFS=:; for folder in $0; do find "$folder/" -maxdepth 1 -name "lib*.so.*" -exec ln -sf -t "$1" {} +; done']
      - ["${run_path}", "${var.libdir}"]

usage:
  cxx: libexec/c++
  environment: {name: CMAKE_PREFIX_PATH, prepend: "${prefix}/conda", when: provider == conda} # for IntelSYCL
  files:
    - path: bin/sycl++
      executable: true
      text: |
        #!/bin/sh
        # The stack's SYCL compiler. It aims at the stack's devices, unless it is given others.
        targets='${var.gpu_targets}'
        for word; do
            case $word in -fsycl-targets=* | -fno-sycl) targets= ;; esac
        done
        # The linker would ignore LD_RUN_PATH beside the compiler's own run path.
        exec ${var.cxx|sh} -fsycl --start-no-unused-arguments $targets \
            $${LD_RUN_PATH:+-Xlinker "-rpath=$LD_RUN_PATH"} --end-no-unused-arguments "$@"
    - path: libexec/c++
      executable: true
      text: |
        #!/bin/sh
        # Each part of a program gets the compiler that its libraries were built with.
        for word; do
            case $word in -fsycl | -fsycl-*) exec "$${0%/*}/../bin/sycl++" "$@" ;; esac
        done
        exec ${gcc.cxx|sh} "$@"
    # CMake looks for these beside the compiler.
    - {path: libexec/ar, when: gcc.sysroot, executable: true, text: "#!/bin/sh\nexec ${gcc.prefix|sh}/bin/ar \"$@\"\n"}
    - path: libexec/ranlib
      when: gcc.sysroot
      executable: true
      text: "#!/bin/sh\nexec ${gcc.prefix|sh}/bin/ranlib \"$@\"\n"
  lines:
    - "Directly:    sycl++ app.cpp"
    - "CMake:       target_compile_options(app PRIVATE -fsycl)"
    - "             target_link_options(app PRIVATE -fsycl)"
    - when: provider == conda
      args: ["or:          find_package(IntelSYCL REQUIRED)", "             add_sycl_to_target(TARGET app SOURCES app.cpp)"]

checks:
  - matmul: sycl
    when: option.cpu
    compiler: ${var.cxx}
    flags: [-fsycl]
    targets: [cpu]
    libraries: [libsycl.so]
    # A CUDA adapter whose driver does not start would hide every device.
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "opencl:cpu"}
  - matmul: sycl
    when: not option.cpu and not option.cuda and not option.hip and not option.intel
    compiler: ${var.cxx}
    flags: [-fsycl]
    targets: [cpu]
    compile_only: dpcpp.cpu is off
  - matmul: sycl
    when: option.cuda
    compiler: ${var.cxx}
    flags:
      - [-fsycl, -fsycl-targets=nvptx64-nvidia-cuda]
      - {each: "${cuda.arch.all}", args: [-Xsycl-target-backend, "--cuda-gpu-arch=sm_${item}"]}
    targets: [gpu]
    gpu: nvidia
    arch: ${var.nvidia_code}
    compile_only: ${var.no_adapter}
    libraries: [libsycl.so]
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "cuda:gpu"}
  - matmul: sycl
    when: option.hip
    compiler: ${var.cxx}
    flags: [-fsycl, -fsycl-targets=amdgcn-amd-amdhsa, -Xsycl-target-backend, "--offload-arch=${var.amd_arch}"]
    targets: [gpu]
    gpu: amd
    arch: ${var.amd_arch}
    compile_only: ${var.no_hip_adapter}
    libraries: [libsycl.so]
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "hip:gpu"}
  - matmul: sycl
    when: option.intel
    compiler: ${var.cxx}
    flags: [-fsycl]
    targets: [gpu]
    gpu: intel
    libraries: [libsycl.so]
    environment: {name: ONEAPI_DEVICE_SELECTOR, set: "${intel-gpu.devices}"}

versions:
  - version: "7.2.0"
    provider: release
    cost: {cpu_seconds: 60, disk_mb: 1600} # 670 MB, unpacked and then copied
    sources:
      - url: https://github.com/intel/llvm/releases/download/v7.2.0/sycl_linux.tar.gz
        sha256: "385586a25e75ac727883f0be5e442dec0ee81b3c20f9a29037a79921ad2f1728"

  - version: "7.2.0"
    provider: source
    vars: {date: "20261014"} # of the tag; an archive has no git history to ask
    sources:
      - url: https://github.com/intel/llvm/archive/refs/tags/v7.2.0.tar.gz
        sha256: "ac68497d26a975caa05d23128f392dce7bbf29f4322831fcd81949f159b11418"
    resources:
      - name: vc_intrinsics
        sources:
          - url: https://github.com/intel/vc-intrinsics/archive/4fc83e12979096db72c129bd432238d5ca397e4d.tar.gz
            sha256: "9b213b7e0ffc1a3032670124ece74f9e5df2b887168a843d73adf0c0750e9d82"
      - name: spirv_headers
        sources:
          - url: https://github.com/KhronosGroup/SPIRV-Headers/archive/5c50cbd25a40f8b60e44a2ccc2f1ba3c9e0d0299.tar.gz
            sha256: "b6cf1a405f090ce53d2a7aade42aac89983e18cff0b2601c30b1744d9e267584"
      # The tree names 1.2.0, for which no hash is published. Gentoo builds it with 1.1.0 too.
      - name: umf
        sources:
          - url: https://github.com/oneapi-src/unified-memory-framework/archive/v1.1.0.tar.gz
            sha256: "c08ec0e673f78b10b166c390aee50d83b3a99c666679f34d5b3a781b8f323dbd"
      - name: opencl_headers
        sources:
          - url: https://github.com/KhronosGroup/OpenCL-Headers/archive/v2025.07.22.tar.gz
            sha256: "98f0a3ea26b4aec051e533cb1750db2998ab8e82eda97269ed6efe66ec94a240"
      - name: opencl_loader
        sources:
          - url: https://github.com/KhronosGroup/OpenCL-ICD-Loader/archive/v2025.07.22.tar.gz
            sha256: "dff7a0b11ad5b63a669358e3476e3dc889a4a361674e5b69b267b944d0794142"
      - name: emhash
        sources:
          - url: https://github.com/ktprime/emhash/archive/5e131ba09a5290823fe71099d9c35eb5df5345b6.tar.gz
            sha256: "9cfa84367b4687b8ff662557362c48af883a6587657b6265e00061407c01ce68"
      - name: hashmap
        sources:
          - url: https://github.com/greg7mdp/parallel-hashmap/archive/8a889d3699b3c09ade435641fb034427f3fd12b6.tar.gz
            sha256: "da853a4a2cee32b1563391a3661cff3cf48af5e76e320c004d5520835eb9e5f6"
      - name: level_zero
        when: var.level_zero
        sources:
          - url: https://github.com/oneapi-src/level-zero/archive/refs/tags/v1.32.0.tar.gz
            sha256: "b658d3be89b2ea3c5e6b3214592acb58a4875e738184b1a4cc7e9cf878b5f7b9"
      # Only its headers are used. The tree names an older tag, for which no hash is published.
      - &compute-runtime
        name: compute_runtime
        when: var.level_zero
        sources:
          - url: https://github.com/intel/compute-runtime/archive/refs/tags/26.40.40196.8.tar.gz
            sha256: "4e543ecef2d2842b42811795120bc3e2f4b8d17f088bb87456104653ab5e274f"

  - version: "7.1.0"
    provider: source
    vars: {date: "20260831"}
    sources:
      - url: https://github.com/intel/llvm/archive/refs/tags/v7.1.0.tar.gz
        sha256: "574cb3ebc34e253cea1e8acbf62a5bbaff4a46e6c125274c7101dfdeefce711d"
    resources:
      - name: vc_intrinsics
        sources:
          - url: https://github.com/intel/vc-intrinsics/archive/60cea7590bd022d95f5cf336ee765033bd114d69.tar.gz
            sha256: "1cfd91a9178f1f8f01abca5815831ca7aa91d6b5e88cb77b6c7c71d1ff6982f4"
      - name: spirv_headers
        sources:
          - url: https://github.com/KhronosGroup/SPIRV-Headers/archive/9268f3057354a2cb65991ba5f38b16d81e803692.tar.gz
            sha256: "045027dfcc738b6d970c49b92bae30cdb22c30a9f3e8419c3d81921355004b94"
      - name: umf
        sources:
          - url: https://github.com/oneapi-src/unified-memory-framework/archive/v1.1.0.tar.gz
            sha256: "c08ec0e673f78b10b166c390aee50d83b3a99c666679f34d5b3a781b8f323dbd"
      - name: opencl_headers
        sources:
          - url: https://github.com/KhronosGroup/OpenCL-Headers/archive/v2025.07.22.tar.gz
            sha256: "98f0a3ea26b4aec051e533cb1750db2998ab8e82eda97269ed6efe66ec94a240"
      - name: opencl_loader
        sources:
          - url: https://github.com/KhronosGroup/OpenCL-ICD-Loader/archive/v2025.07.22.tar.gz
            sha256: "dff7a0b11ad5b63a669358e3476e3dc889a4a361674e5b69b267b944d0794142"
      - name: emhash
        sources:
          - url: https://github.com/ktprime/emhash/archive/5e131ba09a5290823fe71099d9c35eb5df5345b6.tar.gz
            sha256: "9cfa84367b4687b8ff662557362c48af883a6587657b6265e00061407c01ce68"
      - name: hashmap
        sources:
          - url: https://github.com/greg7mdp/parallel-hashmap/archive/8a889d3699b3c09ade435641fb034427f3fd12b6.tar.gz
            sha256: "da853a4a2cee32b1563391a3661cff3cf48af5e76e320c004d5520835eb9e5f6"
      - name: level_zero
        when: var.level_zero
        sources:
          - url: https://github.com/oneapi-src/level-zero/archive/v1.29.0.tar.gz
            sha256: "c65a8d0944fbf762ea917d3094ef5f17c54a097cfb9e10f347dabafe50b2fe20"
      - *compute-runtime

  - version: "2025.3.2"
    provider: conda
    proof: ran
    license: LicenseRef-Intel-EULA-Developer-Tools
    proprietary: true
    cost: {cpu_seconds: 30, disk_mb: 2200}
    sources:
      # Without conda's GCC, sysroot and C++ library: programs use the host's, like the rest of the stack.
      - conda:
          - {package: "dpcpp_impl_linux-64=2025.3.2=h2a08c78_832", size: 341858179,
             sha256: "51c25b44cc7e671c998da38932f7e109af4f16fc3dd79776d792595f3ca986ed"}
          - {package: "intel-sycl-rt=2025.3.2=h7a4b287_832", size: 74119774,
             sha256: "296eb46b5bfbfe10737c9f4a93695711a3b206766fd74fe478199b333dee725e"}
          - {package: "intel-cmplr-lib-rt=2025.3.2=h04fd95a_832", size: 33762955,
             sha256: "1affe48279b1223a69fdd257d40ba333f382130b598e15fa98e9377e72fc9e98"}
          - {package: "intel-cmplr-lib-ur=2025.3.2=h04fd95a_832", size: 7577919,
             sha256: "eece1b5e1ec5e53af0f2732c61f8656e1880e97004760388583b578e1a7e7648"}
          - {package: "intel-cmplr-lic-rt=2025.3.2=ha770c72_832", size: 29609,
             sha256: "34b9c0bfd266b404f174ee2e67310d20e39b9cc6ee35492f82f26f7bc321a38e"}
          - {package: "umf=1.0.3=h720b5ae_17", size: 133253,
             sha256: "a7c7f3ab2c184d7439463203298d6b75e12e93ccb79bc5a56b2ea8f040f5a0ee"}
          - {package: "opencl-headers=2025.06.13=hecca717_0", size: 55754,
             sha256: "8de2f0cd8a659b01abf86e7fbb8cea4f28ada62fd288429a2bbc040db1b98dd0"}
