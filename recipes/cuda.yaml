format: 1
name: cuda
summary: NVIDIA's CUDA toolkit, the host's or a private one (never the driver)
homepage: https://developer.nvidia.com/cuda-toolkit
license: LicenseRef-NVIDIA-CUDA-EULA
offer: option.arch
plain_root: provider == redist or provider == conda # nvcc passes its own path to a shell unquoted
# NVIDIA lets a toolkit run on an older driver of its major version, as long as no PTX has to be compiled.
# CUDA 11 is for the drivers and GPUs that take nothing newer.
last_choice: var.is_ahead or (provider == redist and version < 12)
cost: {cpu_seconds: 30, disk_mb: 1800} # with cuBLAS; a sixth of that without

options:
  - name: arch
    type: int
    several: true
    default: ${host.nvidia_archs}
    summary: The GPUs to build for, as compute capabilities without the dot (70,90 for a V100 and an H100)
  - {name: cublas, type: bool, default: false, summary: cuBLAS and NVRTC}
  - {name: devtools, type: bool, default: false, summary: NVML and CUPTI}

vars:
  root: ${prefix}
  nvcc: ${prefix}/bin/nvcc
  libdir:
    - {when: prefix == /usr and host.packager == apt, value: "/usr/lib/${host.arch}-linux-gnu"}
    - {when: found.libdir, value: "${found.libdir}"}
    - {value: "${prefix}/lib64"}
  is_ahead: {when: "host.driver_cuda and version > ${host.driver_cuda}", value: true}
  is_several: {when: "option.arch.all|last != ${option.arch}", value: true}
  sysroot: ${gcc.sysroot}
  stub: ${var.libdir}/stubs/libcuda.so
  max_gcc:
    by: version
    table: {"11.0": 9, "11.1:11.5": 10, "11.6:11.8": 11, "12.0:12.3": 12, "12.4:12.6": 13, "12.8:12.9": 14,
            "13.0:13.3": 15, "13.4:13.5": 16}
  # The first toolkit that knows the GPU in ${item}, and those of the GPUs that this one does not know.
  first:
    by: item
    table: {"35,37,50,52,53,60,61,62,70,72,75,80": 11.0, "86": 11.1, "87": 11.4, "89,90": 11.8, "100,101,120": 12.8,
            "103,121": 12.9, "88,110": 13.0}
  unknown: {each: "${option.arch.all}", args: {when: not var.first, value: "${item}"}}
  too_new:
    each: ${option.arch.all}
    args: {when: "version < ${var.first}", value: "${item} need CUDA ${var.first} or later"}
  # A driver compiles PTX for later GPUs, unless it is older than the toolkit.
  code: [{when: var.is_ahead, value: "${option.arch.all}"}, {each: "${option.arch.all}", value: "${item}+ptx"}]
  arch_flags:
    - when: var.is_several
      join: " "
      args: &gencode
        each: ${option.arch.all}
        args: ["-gencode=arch=compute_${item},code=sm_${item}", "-gencode=arch=compute_${item},code=compute_${item}"]
    - {when: option.arch, value: "-arch=sm_${option.arch}"}
  # Functions that glibc now declares too, as throwing nothing, which stops nvcc.
  glibc_clash:
    - {when: host.glibc >= 2.42 and version <= 12.9, value: sinpi|cospi|rsqrt}
    - {when: host.glibc >= 2.41 and version <= 12.9, value: sinpi|cospi}
    - {when: host.glibc >= 2.42 and version <= 13.1, value: rsqrt}

requires:
  - {tool: gcc}

conflicts:
  - when: var.unknown
    reason: cuda.arch=${var.unknown} is no known GPU; it is the compute capability without the dot, as in 90
  - when: version < 11
    reason: CUDA ${version} is older than 11.0
  - when: var.too_new
    reason: GPUs of architecture ${var.too_new|last}, not ${version}
  - when: version >= 13 and option.arch < 75
    reason: CUDA 13 dropped GPUs below architecture 75, and this one is ${option.arch}
  - when: version >= 13 and option.arch.all has 101
    reason: CUDA 13 knows architecture 101 only as 110
  - when: version >= 12 and option.arch < 50
    reason: CUDA 12 dropped GPUs below architecture 50, and this one is ${option.arch}
  - when: host.driver_cuda and version > ${host.driver_cuda|major}
    reason: CUDA ${version} is newer than driver ${host.driver}, which runs CUDA ${host.driver_cuda} at most
    fix: Have the administrator install a newer NVIDIA driver.
  - when: var.max_gcc and gcc.major > ${var.max_gcc}
    reason: CUDA ${version} takes GCC ${var.max_gcc} at most, not ${gcc.version}
  - when: prefix == /usr and gcc.sysroot
    reason: a private GCC does not see the CUDA toolkit in /usr
  - when: provider == conda and host.arch != x86_64
    reason: these CUDA binaries are for x86-64
  # Jetson boards have a CUDA of their own.
  - when: provider == redist and host.arch == aarch64 and option.arch in 53,62,72,87 and not var.is_several
    reason: these CUDA binaries are for Arm servers
    fix: Install JetPack's CUDA toolkit.
  - when: provider == redist and version >= 12.9 and host.glibc < 2.27
    reason: CUDA ${version} needs glibc 2.27 or later

notes:
  - when: var.is_ahead
    text: driver ${host.driver} is for CUDA ${host.driver_cuda}, so validation must show that it runs this newer toolkit
  - when: option.arch and not host.gpu_arch
    text: this machine has no NVIDIA GPU, so GPU kernels are only compiled; run `accelstack validate` on a GPU node

providers:
  - name: host
    requires:
      - file: ${var.stub}
      - {file: "${prefix}/include/cublas_v2.h", when: option.cublas}
      - {file: "${prefix}/include/nvml.h", when: option.devtools}
      - {file: ["${prefix}/include/cupti.h", "${prefix}/extras/CUPTI/include/cupti.h"], when: option.devtools}
    conflicts:
      # A toolkit in /usr is the distribution's, made to fit its glibc.
      - when: prefix != /usr and var.glibc_clash
        reason: its headers clash with glibc ${host.glibc}; if you have patched them, --set cuda.external=${prefix}
  - name: redist
    steps:
      - name: merge
        run:
          - [cp, -a, --reflink=auto, "${source}/.", "${resource.cudart}/.", "${resource.cccl}/."]
          - {when: version >= 13, args: ["${resource.crt}/.", "${resource.nvvm}/.", "${resource.culibos}/."]}
          - {when: option.cublas, args: ["${resource.cublas}/.", "${resource.nvrtc}/."]}
          - {when: option.devtools, args: ["${resource.nvml}/.", "${resource.cupti}/."]}
          - ${prefix}
      - {name: lib64, run: [ln, -sfnT, lib, "${prefix}/lib64"]}
  # conda's own C++ and OpenMP libraries are left out of its versions' lists: they would shadow the system's.
  - name: conda
    steps:
      - name: link
        directory: ${prefix}
        run: [ln, -sf, conda/bin, conda/nvvm, conda/targets, conda/targets/x86_64-linux/include, .]
      - {name: lib64, run: [ln, -sfnT, conda/targets/x86_64-linux/lib, "${prefix}/lib64"]}

steps:
  - name: fit-glibc
    when: var.glibc_clash
    run:
      - sed
      - -Ei
      - /^extern .* (${var.glibc_clash})f?\((double|float) x\);/s/;/ __THROW;/
      - ${prefix}/include/crt/math_functions.h

environment:
  - {name: CUDA_HOME, set: "${var.root}"}
  - {name: CUDA_ROOT, set: "${var.root}"}
  - {name: CUDAToolkit_ROOT, set: "${var.root}"}
  - {name: CUDACXX, set: "${var.nvcc}"}
  - {name: CUDAHOSTCXX, set: "${gcc.cxx}"}
  - {name: NVCC_CCBIN, set: "${gcc.cxx}"}
  - {name: CUDAARCHS, set: "${option.arch.all|cmake}", when: option.arch}

usage:
  # Not its OpenCL loader and headers. A toolkit in /usr is searched anyway.
  headers: {when: prefix != /usr, value: "${var.root}/include/[!C]*"}
  libraries: {when: prefix != /usr, value: "${var.libdir}/lib[cn]*.so"}
  lines:
    - "CMake:       project(app CXX CUDA)"
    - "             find_package(CUDAToolkit REQUIRED)"
    - "             target_link_libraries(app CUDA::cudart)"
    - join: ""
      args: ["Directly:    nvcc", {when: option.arch, value: " ${var.arch_flags}"}, " app.cu"]

checks:
  - matmul: cuda
    compiler: ${var.nvcc}
    flags:
      - -ccbin=${gcc.cxx}
      - {when: option.arch and not var.is_several, value: "-arch=sm_${option.arch}"}
      - {when: var.is_several, args: *gencode}
    targets: [gpu]
    gpu: nvidia
    arch: ${var.code}

versions:
  - {provider: host, probe: cuda, proof: ran, proprietary: true}
  - version: "13.0.2"
    provider: redist
    proprietary: true
    sources:
      - when: host.arch == x86_64
        url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-13.0.88-archive.tar.xz
        sha256: "48e35be3cfbf4b4fbc16828eaec8a7048ee789403049dc409f7b643d6259cf7a"
        size: 26657716
      - when: host.arch == aarch64
        url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-13.0.88-archive.tar.xz
        sha256: "01b01e10aa2662ad1b3aeab3317151d7d6d4a650eeade55ded504f6b7fced18e"
        size: 22383012
    resources:
      - name: crt
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_crt/linux-x86_64/cuda_crt-linux-x86_64-13.0.88-archive.tar.xz
            sha256: "5a3279a049ffc1cdb951c44cb95206acfdde9e9ae5e87825fc18d7e4a6878bb0"
            size: 79800
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_crt/linux-sbsa/cuda_crt-linux-sbsa-13.0.88-archive.tar.xz
            sha256: "c03b92941ba7bf58a4992231ceb572477784ef450ce678f6545bed02392cae50"
            size: 79916
      - name: nvvm
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libnvvm/linux-x86_64/libnvvm-linux-x86_64-13.0.88-archive.tar.xz
            sha256: "17ef1665b63670887eeba7d908da5669fa8c66bb73b5b4c1367f49929c086353"
            size: 43645408
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libnvvm/linux-sbsa/libnvvm-linux-sbsa-13.0.88-archive.tar.xz
            sha256: "f94feb1a0da0c55ceb5c7f039c1f0ffad5d162e0fedfb565efb87771187ddcfd"
            size: 38570872
      - name: cudart
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-13.0.96-archive.tar.xz
            sha256: "25b8071951baba827be1580b841d363464f6ee6c39f48d33a81646f90cc95ed1"
            size: 1487960
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-13.0.96-archive.tar.xz
            sha256: "e2c78564330a09d890f98a066a2082a32c78256ffcc6bccca1696bd2abbaf445"
            size: 1489276
      - name: cccl
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-13.0.85-archive.tar.xz
            sha256: "ed845eae8c1767706b6ee91e40c608a03f6f633551a849b63f7346d32d73ee60"
            size: 991284
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-13.0.85-archive.tar.xz
            sha256: "eca22ded176804a78afcba3fe1909e7d473366ee1cb9f3784080df23bc8e74d5"
            size: 990368
      - name: culibos
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_culibos/linux-x86_64/cuda_culibos-linux-x86_64-13.0.85-archive.tar.xz
            sha256: "98fca11f9ab89be61385a67eee686c1ebf76fad9c7269d0cf9090edfcdb8a8ac"
            size: 21412
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_culibos/linux-sbsa/cuda_culibos-linux-sbsa-13.0.85-archive.tar.xz
            sha256: "ab5ecee37c8adc7efbc2a88ab091de9d978924c4d7f66c3e0c42f23983a1beb3"
            size: 21444
      - name: nvml
        when: option.devtools
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-13.0.87-archive.tar.xz
            sha256: "92d441fa7ae41bba92e06c928cacdb32f4703763512f68d10c9c230f09ffe6d8"
            size: 140148
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-13.0.87-archive.tar.xz
            sha256: "71740823e837c2a1a6e314f0fe801f8fa6aef1055220e9a504f6f4c67e21d72b"
            size: 142288
      - name: cupti
        when: option.devtools
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-13.0.85-archive.tar.xz
            sha256: "92fb7e0430521517174c4c171173b888aaa8d78d8762e59752dea2ed14a0ad7d"
            size: 16253056
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-13.0.85-archive.tar.xz
            sha256: "f6f34d534cce56f91b1496abf51be3b1559ba879985d34eb89c808004b77513a"
            size: 12542416
      - name: nvrtc
        when: option.cublas
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-13.0.88-archive.tar.xz
            sha256: "00038aac08e1dba6f1933237dbfb217ac6452ae24fab970edcac808f103ca64b"
            size: 116779532
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-13.0.88-archive.tar.xz
            sha256: "decf9977ab114ff195c8cdfce6fbc94aea4a62efdae628092cbb9fd1c31cda1a"
            size: 52411212
      - name: cublas
        when: option.cublas
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-13.1.0.3-archive.tar.xz
            sha256: "88bc951efd906032a371153ca61975e0d9c4761e4012169169a6b3a47931606e"
            size: 838952932
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-13.1.0.3-archive.tar.xz
            sha256: "18832d4798b0a4fc75fa90d58c1780203713ca2e35751a2492262e58f2620c50"
            size: 1084803912
  - version: "12.9.1"
    provider: redist
    proprietary: true
    sources:
      - when: host.arch == x86_64
        url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.9.86-archive.tar.xz
        sha256: "7a1a5b652e5ef85c82b721d10672fc9a2dbaab44e9bd3c65a69517bf53998c35"
        size: 81100244
      - when: host.arch == aarch64
        url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.9.86-archive.tar.xz
        sha256: "0aa1fce92dbae76c059c27eefb9d0ffb58e1291151e44ff7c7f1fc2dd9376c0d"
        size: 73407012
    resources:
      - name: cudart
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.9.79-archive.tar.xz
            sha256: "1f6ad42d4f530b24bfa35894ccf6b7209d2354f59101fd62ec4a6192a184ce99"
            size: 1514676
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.9.79-archive.tar.xz
            sha256: "8b422a3b2cb8452cb678181b0bf9d7aa7342df168b5319c5488ae3b8514101fc"
            size: 1521596
      - name: cccl
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.9.27-archive.tar.xz
            sha256: "8b1a5095669e94f2f9afd7715533314d418179e9452be61e2fde4c82a3e542aa"
            size: 997888
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.9.27-archive.tar.xz
            sha256: "8c3da24801b500f1d9217d191bb4b63e5d2096c8e7d0b7695e876853180ba82f"
            size: 997840
      - name: nvml
        when: option.devtools
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.9.79-archive.tar.xz
            sha256: "1ad0866dbfff6a9e2661f5348e4ca4c2a4e40882b90014ab127f2734856ecccb"
            size: 129244
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.9.79-archive.tar.xz
            sha256: "e97e668ead7ebc1fb7e93ffe303019660d0119c4e4d0e8ef26ce012bbbea9b34"
            size: 130480
      - name: cupti
        when: option.devtools
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.9.79-archive.tar.xz
            sha256: "f779a24e8f0177b4ce45cbf118cb470139fb5107858df96689d0a0aa01f0fba1"
            size: 16799436
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.9.79-archive.tar.xz
            sha256: "84f8657375c23a425b2d107c3cde1ce75777bff9798b744b78e146fdc02d2de0"
            size: 12805704
      - name: nvrtc
        when: option.cublas
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.9.86-archive.tar.xz
            sha256: "82913658363892dbc0f2638b070476234476e06e084fed60db861cb7e161a6af"
            size: 114231976
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.9.86-archive.tar.xz
            sha256: "fb2d50c791465f333fc2236d2419170cf7a7886f48dd9b967a10f8233c686029"
            size: 53265740
      - name: cublas
        when: option.cublas
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.9.1.4-archive.tar.xz
            sha256: "546addc4a9d82b8f23aa9ba9274b6bc0429a63008a31c759884ac24880796057"
            size: 933611504
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.9.1.4-archive.tar.xz
            sha256: "e99b074e6f66034e563508118804599d7579f73afc8424c55ad5fd8d12e085a5"
            size: 932528492
  - version: "11.8.0"
    provider: redist
    proprietary: true
    sources:
      - when: host.arch == x86_64
        url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.8.89-archive.tar.xz
        sha256: "7ee8450dbcc16e9fe5d2a7b567d6dec220c5894a94ac6640459e06231e3b39a5"
        size: 43230952
      - when: host.arch == aarch64
        url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.8.89-archive.tar.xz
        sha256: "17d30d924a1d6ff5748a0b6a4e7c25fd39644250cef9184fba520362f70ff798"
        size: 39022020
    resources:
      - name: cudart
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.8.89-archive.tar.xz
            sha256: "56129e0c42df03ecb50a7bb23fc3285fa39af1a818f8826b183cf793529098bb"
            size: 913876
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.8.89-archive.tar.xz
            sha256: "88f496a2f96f5bb2a9cb351e6704dfe6a45e713e571c958a3924b2a02e7adea0"
            size: 855196
      - name: cccl
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.8.89-archive.tar.xz
            sha256: "99d77d9e4c75d5e4663e473577f1871e65bca4ea0b9023f544a3556f0c1776c7"
            size: 1006416
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.8.89-archive.tar.xz
            sha256: "b7cdd513d4ee079f3ebe78ae1e156b678fa4f7df096459ae5bea8dc63db8a4f4"
            size: 1006188
      - name: nvml
        when: option.devtools
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.8.86-archive.tar.xz
            sha256: "2a03b591f7e6714811f34f807a76be1dea7d68788c898ab4a21ec2ccecf2e368"
            size: 78320
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.8.86-archive.tar.xz
            sha256: "4b759ba07830b6394cf6d28c0e0e1a3e8bf88adfd5df575812dc1e1f9308f6d5"
            size: 78948
      - name: cupti
        when: option.devtools
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.8.87-archive.tar.xz
            sha256: "b2ebc5672aa7b896b5986200d132933c37e72df6b0bf5ac25c9cb18c2c03057f"
            size: 18049564
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.8.87-archive.tar.xz
            sha256: "d53c7e5da57d1e9df1f5bb3009e4964fbbcc8382906f64153ba4fab2ddeae607"
            size: 9307904
      - name: nvrtc
        when: option.cublas
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.8.89-archive.tar.xz
            sha256: "4bde6bdd6550110b91a5b8e442579c26ddf3a4bc9d380bed03daee8bf70a5286"
            size: 29507552
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.8.89-archive.tar.xz
            sha256: "d81246bc36adb4664a816ebebd2a572b92a74b3a36a830454fc91a13bdad7d18"
            size: 27381644
      - name: cublas
        when: option.cublas
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.11.3.6-archive.tar.xz
            sha256: "045e6455c9f8789b1c7ced19957c7904d23c221f4d1d75bb574a2c856aebae98"
            size: 500681532
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.11.3.6-archive.tar.xz
            sha256: "38fe90cbbc7da3dbdcd8c29e0fcd60f69baf580d9b3f71a4ee102e3c7fc30b3d"
            size: 377934916
  - version: "12.8"
    provider: conda
    proof: built
    proprietary: true
    sources:
      - conda:
          - {package: "cuda-nvcc-tools=12.8.93=he02047a_3", size: 25644307,
             sha256: "0de99bd6972c805b5aeebcc7d1a9ffa1855accbe823daf3f6e12b27b14e6efca"}
          - {package: "cuda-nvcc-dev_linux-64=12.8.93=he91c749_3", size: 13298256,
             sha256: "47bf6a1b54a06f1888ad81a0f0527ca778fa5c945e50ec687d7a452d5f56e2a3"}
          - {package: "cuda-nvvm-tools=12.8.93=he02047a_3", size: 24620959,
             sha256: "11ea6ad293b37d6cf0847ee337cc27c2939befb9b0275b54353083a2a3d44a56"}
          - {package: "cuda-nvvm-impl=12.8.93=he02047a_3", size: 21755778,
             sha256: "84f57701cb23d07b4da310cf37d389ce255748e3d3246ef0eac3014e05195a3e"}
          - {package: "cuda-nvvm-dev_linux-64=12.8.93=ha770c72_3", size: 26128,
             sha256: "24c6d5931c98f1b2b780a982bc366553bc2077b95f8e96ad5b7cc89dfe905e8f"}
          - {package: "cuda-crt-tools=12.8.93=ha770c72_3", size: 28081,
             sha256: "8d17500d74992372e3d4929c056ca16a89026ec6b9c9147fcc3c67c54d3a8cac"}
          - {package: "cuda-crt-dev_linux-64=12.8.93=ha770c72_3", size: 93330,
             sha256: "cc09a43373a0e0677051fc6821d797b89ed9d96119d95e342e94f704fc9a5338"}
          - {package: "cuda-cudart_linux-64=12.8.90=h3f2d84a_1", size: 192766,
             sha256: "b8b307d03eb16aa111d244004ac48d1e0d0592ade846566bb392f75c54b6828f"}
          - {package: "cuda-cudart-dev_linux-64=12.8.90=h3f2d84a_1", size: 385560,
             sha256: "04284c4e1f1bbc0625c24a806a4c2680de7b8b079d81cd7fe4f7bc1e1e1ddf66"}
          - {package: "cuda-cudart-static_linux-64=12.8.90=h3f2d84a_1", size: 987272,
             sha256: "517dfb4b562c9dbdd3f05c35af7f0d0eaa40d204d4a1a373c674e93ed130227d"}
          - {package: "cuda-driver-dev_linux-64=12.8.90=h3f2d84a_1", size: 36985,
             sha256: "d5f86e98c79149e6ef8a5a0062a6757a1d17966af26c653ff11e8295ba27f76b"}
          - {package: "cuda-cccl_linux-64=12.8.90=ha770c72_1", size: 1064204,
             sha256: "43b572b5d0c912b5be6c581846443ce24dfb7b6f6013365808cd88d11b8d4391"}
          - {package: "libcublas=12.8.4.1=h9ab20c4_1", size: 471593172, when: option.cublas,
             sha256: "3d3f7344db000feced2f9154cf0b3f3d245a1d317a1981e43b8b15f7baaaf6f1"}
          - {package: "libcublas-dev=12.8.4.1=h9ab20c4_1", size: 91388, when: option.cublas,
             sha256: "bb745bef93a2a575ba127f7ca892febbf0e99e20b18bdf8e209351c4fe885d65"}
          - {package: "cuda-nvrtc=12.8.93=h5888daf_1", size: 66214407, when: option.cublas,
             sha256: "38edf4f501ccbb996cc9f0797fcf404c12d4aeef974308cf8b997b470409c171"}
          - {package: "cuda-nvml-dev=12.8.90=hbd13f7d_1", size: 138296, when: option.devtools,
             sha256: "d6ae399ed51822a44ab33d212f1dca8516e408f35206b26432c31768b73a7cb0"}
          - {package: "cuda-cupti=12.8.90=h5888daf_1", size: 1848503, when: option.devtools,
             sha256: "d0560bcb505ccf6a3d71e153d45dd6afec5ee7009d9482c723210ac2ce79db1b"}
          - {package: "cuda-cupti-dev=12.8.90=h5888daf_1", size: 4219417, when: option.devtools,
             sha256: "dc51f10894ad875eb3890b9c4745317f2dcc05b226304362a88b893533084127"}
  - version: "12.6"
    provider: conda
    proof: built
    proprietary: true
    sources:
      - conda:
          - {package: "cuda-nvcc-tools=12.6.85=he02047a_0", size: 24082529,
             sha256: "0f8cc474130f9654cacc6e5ff4b62b731da28019c5e28ca318a3e38a84e3b1a8"}
          - {package: "cuda-nvcc-dev_linux-64=12.6.85=he91c749_0", size: 11352789,
             sha256: "2f16919e10291d6c39a0d7969b3fe63ca9f7c7ede4798d6882cd74b38219468e"}
          - {package: "cuda-nvvm-tools=12.6.85=he02047a_0", size: 10880815,
             sha256: "5c7ab2b1367cefaa15a8d8880e9985ed2753a990765d047df23fa8ddb2ba9e7a"}
          - {package: "cuda-nvvm-impl=12.6.85=he02047a_0", size: 8085058,
             sha256: "98c1b86b9f6b6a184aabae6ac614ec8e1692cda7e21fe3ff09fab6358364a0b8"}
          - {package: "cuda-nvvm-dev_linux-64=12.6.85=ha770c72_0", size: 25209,
             sha256: "f1df1d3ba7a8292d06acca271c5c5793b4b1f25e7c8c005b841f866816edf2c7"}
          - {package: "cuda-crt-tools=12.6.85=ha770c72_0", size: 27135,
             sha256: "83b6f3332a17bc891f2ecdc9b1424658009e37e14e888d0bd0458b6aa4db59a2"}
          - {package: "cuda-crt-dev_linux-64=12.6.85=ha770c72_0", size: 88743,
             sha256: "2515c1bddde769ad8628411e08deb31a7eafe6ace9e46bea33a3a99fbb95aea0"}
          - {package: "cuda-cudart_linux-64=12.6.77=h3f2d84a_0", size: 188616,
             sha256: "cf8433afa236108dba2a94ea5d4f605c50f0e297ee54eb6cb37175fd84ced907"}
          - {package: "cuda-cudart-dev_linux-64=12.6.77=h3f2d84a_0", size: 365370,
             sha256: "60847bd8c74b02ca17d68d742fe545db84a18bf808344eb99929f32f79bffcf9"}
          - {package: "cuda-cudart-static_linux-64=12.6.77=h3f2d84a_0", size: 762328,
             sha256: "aefed29499bdbe5d0c65ca44ef596929cf34cc3014f0ae225cdd45a0e66f2660"}
          - {package: "cuda-driver-dev_linux-64=12.6.77=h3f2d84a_0", size: 35748,
             sha256: "0045dfd95c42eee2cf093d0a34bdecf2ecfcf155416adf3f11b01c9efd8c119c"}
          - {package: "cuda-cccl_linux-64=12.6.77=ha770c72_0", size: 1067930,
             sha256: "00a7de1d084896758dc2d24b1faf4bf59e596790b22a3a08bf163a810bbacde8"}
          - {package: "libcublas=12.6.4.1=h5888daf_1", size: 268673013, when: option.cublas,
             sha256: "b2b13f16fd91d612ddabc057ad64b256744a86a78cfc423720181444a82de7d6"}
          - {package: "libcublas-dev=12.6.4.1=h5888daf_1", size: 90305, when: option.cublas,
             sha256: "5a89870e71348d0aad329f74b3ab0c85fa884dde713b56ded83d937466d89dc9"}
          - {package: "cuda-nvrtc=12.6.85=hbd13f7d_0", size: 18138390, when: option.cublas,
             sha256: "3ddec2c3b68cea5edba728ffc61a2257300d401d428b9d60aca7363c0c0d4ad5"}
          - {package: "cuda-nvml-dev=12.6.77=hbd13f7d_1", size: 162367, when: option.devtools,
             sha256: "468986a3c3409d132f4be3a38fb222a3f9800f7f18e154bfa0255e2062144920"}
          - {package: "cuda-cupti=12.6.80=hbd13f7d_0", size: 1999085, when: option.devtools,
             sha256: "41cef2d389f5e467de25446aa0d856d9f3bb358d9671db3d4a06ecdb5802a317"}
          - {package: "cuda-cupti-dev=12.6.80=h5888daf_0", size: 3533128, when: option.devtools,
             sha256: "f06ea656216d331c333889f1c020b385ada748f2dd5b0a36326cc8935a7b8d8c"}
  - version: "12.2"
    provider: conda
    proof: built
    proprietary: true
    sources:
      - conda:
          - {package: "cuda-nvcc-tools=12.2.140=hd3aeb46_1", size: 21823964,
             sha256: "116dbb1f1aadcb15de5038a8998fbc349ec65d8688f528d06d4fddde79288ec8"}
          - {package: "cuda-nvcc-dev_linux-64=12.2.140=ha770c72_1", size: 8238019,
             sha256: "c7650cc170665075aa061a727c163c6887e02f695fad062b80ec2a2b80968371"}
          - {package: "cuda-nvvm-tools=12.2.140=h59595ed_1", size: 11483132,
             sha256: "5b2dd47af55d921edfca9f755eb7e8ef8e2521d5c96110b0567ac28d548ad018"}
          - {package: "cuda-nvvm-impl=12.2.140=h59595ed_1", size: 9003915,
             sha256: "63a7bc584c8de1c9877ee988e8888f08ecca406f686087dd00c944ae5ad2075c"}
          - {package: "cuda-nvvm-dev_linux-64=12.2.140=ha770c72_1", size: 24070,
             sha256: "54301d33b595fa841cb9637d7268091b4ddca4c605417f560194bc09dfc73cdc"}
          - {package: "cuda-crt-tools=12.2.140=ha770c72_1", size: 26117,
             sha256: "3d1248596057eba3728ae1ffd5e8fa1cb60e2d7cb6918e5b958da3581494133c"}
          - {package: "cuda-crt-dev_linux-64=12.2.140=ha770c72_1", size: 86569,
             sha256: "7da1032e657a924e3787389c4209e2ba2d6118dcb68e51078b645d25b89c3edf"}
          - {package: "cuda-cudart_linux-64=12.2.140=h59595ed_0", size: 182931,
             sha256: "90d639ddee41c9e87495571aa66c5b7083a9b9fffea52b6bda5e8486e3cc10cb"}
          - {package: "cuda-cudart-dev_linux-64=12.2.140=h59595ed_0", size: 341201,
             sha256: "a397a9420ea7ab3f3f23759f0943dae59543c2e33e9f93068e3d8175dfa23d5c"}
          - {package: "cuda-cudart-static_linux-64=12.2.140=h59595ed_0", size: 728890,
             sha256: "f451645f4d0f26e6912a1948f78d99f264b3ee788eb8b3f17597825a710d3321"}
          - {package: "cuda-driver-dev_linux-64=12.2.140=h59595ed_0", size: 35379,
             sha256: "9beb50b8de33b0a63c0766862494a29800f521974cb395d5523db84f940e0d9b"}
          - {package: "cuda-cccl_linux-64=12.2.140=ha770c72_0", size: 1288856,
             sha256: "85145c32367162bbb6819e0e229e9e7f773d3ae8c74e96c6700c6b545ed60fb8"}
          - {package: "libcublas=12.2.5.6=hd3aeb46_0", size: 258710189, when: option.cublas,
             sha256: "7af6a21b53736b5a53c1044808ffd781a6ee1f0a66b618bf3c834a71bdb706aa"}
          - {package: "libcublas-dev=12.2.5.6=hd3aeb46_0", size: 89513, when: option.cublas,
             sha256: "24a28cf4f1585e0228f5c4163a0d32856486be8d6bba2041b489bbc38a125d18"}
          - {package: "cuda-nvrtc=12.2.140=hd3aeb46_0", size: 18376262, when: option.cublas,
             sha256: "65c2eb098d4c3a7c84be51fc7252c25b37701806ed45b713069244d4f9b38655"}
          - {package: "cuda-nvml-dev=12.2.140=h59595ed_0", size: 94078, when: option.devtools,
             sha256: "13e2cffe7e2f456a6df61ae6c54fb7baf97cf69203648f0329bd9a9eab15fe4d"}
          - {package: "cuda-cupti=12.2.142=h59595ed_0", size: 1903223, when: option.devtools,
             sha256: "8ca712594d3775909b336defa8df9c3a082c10e62b604ffcf4a6fda1f0c0a54a"}
          - {package: "cuda-cupti-dev=12.2.142=h59595ed_0", size: 8149231, when: option.devtools,
             sha256: "e106a80f52fa4a76d8dcf2ec02244d1e268f7d1be9690b50ead698ba767e9b48"}
