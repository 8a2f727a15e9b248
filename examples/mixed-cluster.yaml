# One stack for a cluster with V100s and H100s, on Zen 2 and Xeon nodes. docs/lab.md goes through it.
packages:
  - cuda@12.8 # the last toolkits with the V100 are of CUDA 12; name one that the nodes' drivers run
  - {name: kokkos, options: {cuda: true}}
  - {name: pocl, options: {cuda: true}}
  - onetbb
cpu: x86-64-v3 # what both kinds of CPU reach
options:
  cuda.arch: [70, 90]
# caches: [/shared/accelstack-cache]
# trust: [lab.pub]
