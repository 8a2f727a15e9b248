# What an image takes from the host beyond the libraries that ELF files name. What the host lacks is passed over.
#
# A rule holds for every image, or for those with a `package` (and its `option` set to true), or for those that get a
# script's `interpreter` whose real name matches a pattern. It has:
#
#   programs        names in the system's folders of programs
#   libraries       shell patterns for names in the loader's folders
#   files           shell patterns for files and whole folders. They may use ${prefix}, and ${KIND.prefix} and
#                   ${KIND.major} of a tool that the package was built with; for an interpreter, ${prefix} and ${name}
#   own_files       as `files`, for the layer of an external package
#   own_libraries   as `libraries`, for that layer, if its prefix is shared
#   left_out        patterns for names at the top of an external package's prefix
format: 1

# An external package in one of these does not get its whole prefix.
shared_prefixes: [/, /usr, /usr/local, /opt, /opt/local]

rules:
  - programs:
      - [sh, bash, awk, basename, cat, chmod, cmp, cp, cut, date, dirname, du, echo, env, expr, "false", find, getconf]
      - [grep, gzip, head, hostname, id, ldd, ln, ls, mkdir, mktemp, mv, nproc, od, printenv, printf, pwd, readlink]
      - [realpath, rm, rmdir, sed, seq, sha256sum, sleep, sort, stat, tail, tar, taskset, tee, test, timeout, touch, tr]
      - ["true", uname, uniq, wc, xargs]
    libraries:
      - [libgcc_s.so.1, libnss_dns.so.2, libnss_files.so.2, libOpenCL.so.1] # glibc and accelstack open these by name
      - [libdl.so.2, libm.so.6, libpthread.so.0, librt.so.1, libutil.so.1] # the GPU driver that a runtime brings
    files: [/bin/sh, /bin/bash, /etc/os-release, /etc/debian_version]

  # It links each kernel through clang, which runs the system's linker on the system's C library.
  - package: pocl
    programs: ld
    libraries: &c_library [libc.so, libc_nonshared.a, libm.so, libmvec.so.1, libmvec_nonshared.a]
    files:
      - ${llvm.prefix}/bin/clang
      - &gcc_support
        - /usr/lib*/gcc/*-linux*/*/crt[be]*.o
        - /usr/lib*/gcc/*-linux*/*/libgcc.a
        - /usr/lib*/gcc/*-linux*/*/libgcc_s.so
  - package: pocl
    option: spirv
    programs: spirv-link
    files: ["${llvm.prefix}/bin/llvm-spirv", "/usr/bin/llvm-spirv-${llvm.major}", /usr/bin/llvm-spirv]

  - package: mesa
    files:
      - [/usr/lib*/clc, /usr/share/clc, /usr/include/clc, /usr/share/libdrm]
      - [/usr/lib*/gallium-pipe, /usr/lib/*/gallium-pipe]
      - [/usr/lib*/clang/*/include/opencl-c*.h, /usr/lib*/llvm*/lib*/clang/*/include/opencl-c*.h]

  - package: cuda
    own_libraries: [libcudart.so*, libcublas*.so*, libnvrtc*.so*, libnvJitLink.so*]
    own_files: ["${prefix}/lib/cuda/nvvm/libdevice", "${prefix}/lib/nvidia-cuda-toolkit/libdevice",
                "${prefix}/include/cuda_runtime.h"]
    left_out: [compat, doc, gds*, libnvvp, nsight*, samples]

  # Its check compiles a small program.
  - package: cudnn
    own_libraries: libcudnn*.so*
    own_files: ["${prefix}/lib*/libcudnn*.so*", "${prefix}/include/cudnn*.h", "${prefix}/include/*-linux-gnu/cudnn*.h"]
    programs: [cc, as, ld]
    libraries: [*c_library, "*crt[1in].o"]
    files:
      - *gcc_support
      - [/usr/lib*/gcc/*-linux*/*/cc1, /usr/lib*/gcc/*-linux*/*/collect2, /usr/lib*/gcc/*-linux*/*/liblto_plugin.so]
      - [/usr/lib*/gcc/*-linux*/*/include, /usr/include/*.h, /usr/include/bits, /usr/include/gnu, /usr/include/sys]
      - [/usr/include/*-linux-gnu/bits, /usr/include/*-linux-gnu/gnu, /usr/include/*-linux-gnu/sys]
      - [/usr/include/crt, /usr/include/linux/limits.h]

  - package: rocm
    own_libraries: [libamd_comgr.so*, libamdhip64.so*, libhiprtc*.so*, libhsa-runtime64.so*]
    files: /usr/share/libdrm

  # No container runtime brings Intel's libraries, and they open their compiler by name.
  - package: intel-gpu
    libraries: [libigc.so.*, libigdfcl.so.*, libopencl-clang*.so.*]
  - package: intel-gpu
    option: level_zero
    libraries: [libze_intel_gpu.so.1, libze_loader.so.1, libze_tracing_layer.so.1]

  - interpreter: python3*
    files: ${prefix}/lib*/${name}
  - interpreter: perl*
    files: ["${prefix}/lib/*/perl-base", "${prefix}/lib/*/perl", "${prefix}/lib*/perl5", "${prefix}/share/perl"]
