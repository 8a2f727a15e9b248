# The distribution's package for each requirement of a recipe. A recipe's own `packages:` comes before this table.
#
# A row has one of tool, program, header, library and file, and a column for each packager that has a package for it.
# The names of all but tools are shell patterns. ${gcc.major} and its like are those of the recipe's tools, and a row
# that names a tool which the recipe does not use is passed over.
#
# A tool has a row for each way to install it, the preferred one first:
#
#   gives         its attributes once it is installed
#   one_version   the name does not tell the major version, so the packager's lists must
#   known_majors  where the lists cannot be read, the major versions that are assumed to exist,
#   known_on      and on which distributions, if not on all
#
# A row with `for_newest: TOOL` is for a package that the distribution builds only for its newest version of that tool.
format: 1
rows:
  - tool: gcc
    apt: g++-${gcc.major}
    gives: &side_by_side {prefix: /usr, cc: "/usr/bin/gcc-${gcc.major}", cxx: "/usr/bin/g++-${gcc.major}"}
    known_majors: "7:16"
  - tool: gcc
    dnf: gcc-toolset-${gcc.major}-gcc-c++
    gives:
      prefix: /opt/rh/gcc-toolset-${gcc.major}/root/usr
      cc: /opt/rh/gcc-toolset-${gcc.major}/root/usr/bin/gcc
      cxx: /opt/rh/gcc-toolset-${gcc.major}/root/usr/bin/g++
    known_majors: "9:15"
    known_on: [rhel, rocky, almalinux, centos, ol]
  - tool: gcc
    dnf: gcc-c++
    one_version: true
    gives: &default_gcc {prefix: /usr, cc: /usr/bin/gcc, cxx: /usr/bin/g++}
    known_majors: "15"
  - tool: gcc
    dnf: gcc${gcc.major}-c++
    gives: *side_by_side
    known_majors: "13:15"
    known_on: [fedora]
  - {tool: gcc, zypper: "gcc${gcc.major}-c++", gives: *side_by_side, known_majors: "13:15"}
  - {tool: gcc, pacman: gcc, one_version: true, gives: *default_gcc}
  - {tool: gcc, pacman: "gcc${gcc.major}", gives: *side_by_side}
  - tool: llvm
    apt: llvm-${llvm.major}-dev
    gives:
      prefix: /usr/lib/llvm-${llvm.major}
      bindir: /usr/lib/llvm-${llvm.major}/bin
      config: /usr/lib/llvm-${llvm.major}/bin/llvm-config
    known_majors: "7:22"
  - tool: llvm
    dnf: llvm-devel(major) = ${llvm.major}
    gives:
      prefix: /usr/lib64/llvm${llvm.major}
      bindir: /usr/lib64/llvm${llvm.major}/bin
      config: /usr/lib64/llvm${llvm.major}/bin/llvm-config
    known_majors: "7:22"
  # openSUSE has the development files of one LLVM at a time, so only its default one is ever asked for.
  - tool: llvm
    zypper: llvm-devel
    pacman: llvm
    one_version: true
    gives: {prefix: /usr, bindir: /usr/bin, config: /usr/bin/llvm-config}
  - tool: llvm
    pacman: llvm${llvm.major}
    gives:
      prefix: /usr/lib/llvm${llvm.major}
      bindir: /usr/lib/llvm${llvm.major}/bin
      config: /usr/lib/llvm${llvm.major}/bin/llvm-config

  - {program: cc, apt: gcc, dnf: gcc, zypper: gcc, pacman: gcc}
  - {program: c++, apt: g++, dnf: gcc-c++, zypper: gcc-c++, pacman: gcc}
  - {program: cmake, apt: cmake, dnf: cmake, zypper: cmake, pacman: cmake}
  - {program: make, apt: make, dnf: make, zypper: make, pacman: make}
  - {program: ninja, apt: ninja-build, dnf: ninja-build, zypper: ninja, pacman: ninja}
  - {program: patch, apt: patch, dnf: patch, zypper: patch, pacman: patch}
  - {program: patchelf, apt: patchelf, dnf: patchelf, zypper: patchelf, pacman: patchelf}
  - {program: pkg-config, apt: pkg-config, dnf: pkgconf-pkg-config, zypper: pkgconf-pkg-config, pacman: pkgconf}
  - {program: python3, apt: python3, dnf: python3, zypper: python3, pacman: python}
  - {program: spirv-link, apt: spirv-tools, dnf: spirv-tools, zypper: spirv-tools, pacman: spirv-tools}
  - program: /usr/bin/llvm-spirv
    for_newest: llvm
    dnf: spirv-llvm-translator-tools
    zypper: libLLVMSPIRVLib-devel
    pacman: spirv-llvm-translator

  - {header: hwloc.h, apt: libhwloc-dev, dnf: hwloc-devel, zypper: hwloc-devel, pacman: hwloc}

  - {library: libMesaOpenCL.so.1, apt: mesa-opencl-icd, dnf: mesa-libOpenCL, zypper: Mesa-libOpenCL}
  # Fedora has two loaders that exclude each other, and this name means the one that is installed.
  - {library: libOpenCL.so, apt: ocl-icd-opencl-dev, dnf: pkgconfig(OpenCL), zypper: ocl-icd-devel, pacman: ocl-icd}
  - {library: libOpenCL.so.1, apt: ocl-icd-libopencl1, dnf: ocl-icd, zypper: libOpenCL1, pacman: ocl-icd}
  - library: libRusticlOpenCL.so.1
    apt: mesa-opencl-icd
    dnf: mesa-libOpenCL
    zypper: Mesa-libRusticlOpenCL
    pacman: opencl-mesa
  - library: intel-opencl/libigdrcl.so
    apt: intel-opencl-icd
    dnf: intel-opencl
    zypper: intel-opencl
    pacman: intel-compute-runtime
  - library: libze_intel_gpu.so.1
    apt: libze-intel-gpu1
    dnf: intel-level-zero
    zypper: libze_intel_gpu1
    pacman: intel-compute-runtime
  - {library: libze_loader.so.1, apt: libze1, dnf: oneapi-level-zero, zypper: level-zero, pacman: level-zero-loader}
  - {library: libhwloc.so.15, apt: libhwloc15, dnf: hwloc-libs, zypper: libhwloc15, pacman: hwloc}
  - {library: libz.so.1, apt: zlib1g, dnf: zlib, zypper: libz1, pacman: zlib}

  - {file: /usr/bin/clang, zypper: clang, pacman: clang}
  - {file: /usr/include/clang/Basic/Version.h, zypper: clang-devel, pacman: clang}
  - {file: "/usr/lib[*]/libclang-cpp.so", zypper: clang-devel, pacman: clang}
  - file: ${llvm.bindir}/clang
    apt: clang-${llvm.major}
    dnf: clang(major) = ${llvm.major}
    pacman: clang${llvm.major}
  - file: ${llvm.prefix}/include/clang/Basic/Version.h
    apt: libclang-${llvm.major}-dev
    dnf: clang-devel(major) = ${llvm.major}
    pacman: clang${llvm.major}
  - file: ${llvm.prefix}/lib*/libclang-cpp.so
    apt: libclang-cpp${llvm.major}-dev
    dnf: clang-devel(major) = ${llvm.major}
    pacman: clang${llvm.major}
  - {file: "*/llvm-spirv*", apt: "llvm-spirv-${llvm.major}"}
  - {file: /usr/*/clc/*mesa3d*, apt: mesa-opencl-icd, dnf: libclc, zypper: libclc, pacman: libclc}
