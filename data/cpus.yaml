# What --cpu takes.
#
#   extends, adds   its instruction sets, as /proc/cpuinfo calls them: those of an earlier row, and further ones.
#                   The first of `adds` stands for them all in a recording that was written by hand.
#   arch, flag      as in the row that it extends; the name follows the flag
#   gcc, llvm       the first major version that knows the name
format: 1
cpus:
  - {name: x86-64, aliases: [x86-64-v1], arch: x86_64, flag: -march=, gcc: 4, llvm: 4}
  - {name: x86-64-v2, extends: x86-64, adds: sse4_2 sse4_1 ssse3 pni popcnt cx16, gcc: 11, llvm: 12}
  - {name: x86-64-v3, extends: x86-64-v2, adds: avx2 avx abm bmi1 bmi2 f16c fma movbe, gcc: 11, llvm: 12}
  - {name: x86-64-v4, extends: x86-64-v3, adds: avx512f avx512bw avx512cd avx512dq avx512vl, gcc: 11, llvm: 12}

  - {name: nehalem, extends: x86-64-v2, gcc: 5, llvm: 4}
  - {name: westmere, extends: nehalem, adds: pclmulqdq, gcc: 5, llvm: 4}
  - {name: sandybridge, extends: nehalem, adds: avx pclmulqdq, gcc: 5, llvm: 4}
  - {name: ivybridge, extends: sandybridge, adds: f16c, gcc: 5, llvm: 4}
  - {name: haswell, extends: x86-64-v3, adds: avx2 pclmulqdq, gcc: 5, llvm: 4}
  - {name: broadwell, extends: haswell, adds: adx, gcc: 5, llvm: 4}
  - {name: skylake, extends: broadwell, adds: aes, gcc: 6, llvm: 4}
  - {name: alderlake, extends: skylake, adds: avx_vnni gfni sha_ni vaes vpclmulqdq, gcc: 11, llvm: 12}
  - {name: skylake-avx512, extends: x86-64-v4, adds: avx512f adx aes pclmulqdq, gcc: 6, llvm: 4}
  - {name: cascadelake, extends: skylake-avx512, adds: avx512_vnni, gcc: 9, llvm: 8}
  - name: icelake-server
    aliases: [icelake]
    extends: cascadelake
    adds: avx512_vbmi2 avx512vbmi avx512_bitalg avx512ifma avx512_vpopcntdq gfni sha_ni vaes vpclmulqdq
    gcc: 8
    llvm: 7
  - name: sapphirerapids
    extends: icelake-server
    adds: amx_tile amx_bf16 amx_int8 avx512_bf16 avx512_fp16 avx_vnni
    gcc: 11
    llvm: 12
  - {name: emeraldrapids, extends: sapphirerapids, gcc: 13, llvm: 16}

  - {name: znver1, aliases: [zen, zen1], extends: x86-64-v3, adds: sse4a adx aes pclmulqdq sha_ni, gcc: 6, llvm: 5}
  - {name: znver2, aliases: [zen2], extends: znver1, gcc: 9, llvm: 9}
  - {name: znver3, aliases: [zen3], extends: znver2, adds: vaes vpclmulqdq, gcc: 11, llvm: 12}
  - name: znver4
    aliases: [zen4]
    extends: znver3
    adds: >-
      avx512f avx512bw avx512cd avx512dq avx512vl avx512_bf16 avx512_bitalg avx512ifma avx512vbmi avx512_vbmi2
      avx512_vnni avx512_vpopcntdq gfni
    gcc: 13
    llvm: 16
  - {name: znver5, aliases: [zen5], extends: znver4, adds: avx512_vp2intersect avx_vnni, gcc: 14, llvm: 19}

  - {name: neoverse-n1, arch: aarch64, flag: -mcpu=, adds: asimddp asimd asimdhp asimdrdm atomics fphp, gcc: 9, llvm: 10}
  - {name: neoverse-v1, extends: neoverse-n1, adds: sve asimdfhm bf16 i8mm, gcc: 11, llvm: 12}
  - {name: neoverse-v2, extends: neoverse-v1, adds: sve2 svebitperm, gcc: 13, llvm: 16}
  - {name: a64fx, arch: aarch64, flag: -mcpu=, adds: sve asimd asimdhp asimdrdm atomics fphp, gcc: 11, llvm: 11}
