# A cluster whose login node has no GPU and whose compute nodes have H100s.
packages: [kokkos, onetbb]
cpu: x86-64-v3 # the login node's CPU is not the compute nodes'
options:
  cuda.arch: 90
  kokkos.cuda: true
# What the site already has:
# externals: {cuda: /opt/nvidia/cuda-12.8}
# mirrors: [/shared/sources]
# caches: [https://files.example.org/accelstack]
# trust: [lab.pub]
