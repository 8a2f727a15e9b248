format: 1
name: onetbb
aliases: [tbb]
summary: oneAPI Threading Building Blocks, task parallelism for C++
homepage: https://github.com/uxlfoundation/oneTBB
license: Apache-2.0
cost: {cpu_seconds: 65, disk_mb: 40, compile_mb: 300, link_mb: 300}

version_from:
  file: include/oneapi/tbb/version.h
  names: [TBB_VERSION_MAJOR, TBB_VERSION_MINOR, TBB_VERSION_PATCH]

versions:
  - version: "2023.2.0"
    sources:
      - url: https://github.com/uxlfoundation/oneTBB/archive/refs/tags/v2023.2.0.tar.gz
        sha256: "80cb62e62defeee67ea1885a6f72d97ac81404f8fde9cded62fb51524808a30c"
  - version: "2023.1.0"
    proof: ran
    sources:
      - url: https://github.com/uxlfoundation/oneTBB/archive/refs/tags/v2023.1.0.tar.gz
        sha256: "191288b52e1e6b17198000b64d77d194bb65e791be46ebc606e9b091781e2070"
  - version: "2022.1.0"
    proof: ran
    sources:
      - url: https://github.com/uxlfoundation/oneTBB/archive/refs/tags/v2022.1.0.tar.gz
        sha256: "ed067603ece0dc832d2881ba5c516625ac2522c665d95f767ef6304e34f961b5"
      - debian: {package: onetbb, suite: trixie, file: onetbb_2022.1.0.orig.tar.xz}
        sha256: "c220a5e4fe452f3a24f562212377dc796d90e8d4e9bfb3392524f18c8f48cd7f"
        size: 2786260

requires:
  - {program: cmake, version: "3.15:"}
  # With hwloc, found through pkg-config, the build adds the NUMA and hybrid-core support.
  - {header: hwloc.h, optional: true}
  - {program: pkg-config, optional: true}

steps:
  - cmake:
      - -DTBB_TEST=OFF
      - -DTBB_STRICT=OFF
      # The Thread Composability Manager is a separate, optional library with tests of its own.
      - {when: version >= 2023, args: [-DTCM_BUILD=OFF]}
    # The scheduler's headers declare a task_group_context that hides the one which parallel_pipeline.h means.
    tuning: [-DTUNING_TARGETS=^tbb$, -DTUNING_FILES=32, -DTUNING_APART=parallel_pipeline]

environment:
  - {name: TBBROOT, set: "${prefix}"}

usage:
  headers: ${prefix}/include/*
  libraries: ${prefix}/lib/lib*.so
  pkg_config: {name: tbb, cflags: [-pthread], libs: [-ltbb, -pthread]} # upstream's has no run path
  lines:
    - "CMake:       find_package(TBB REQUIRED)"
    - "             target_link_libraries(app TBB::tbb)"
    - "pkg-config:  $CXX app.cpp $(pkg-config --cflags --libs tbb)"
    - "make:        LDLIBS = -ltbb"
    - "Meson:       dependency('tbb')"

checks:
  - matmul: tbb
    compiler: ${gcc.cxx}
    flags: {use_prefix: "${prefix}", args: [-ltbb, -pthread]}
    targets: [cpu]
    libraries: [libtbb.so]
