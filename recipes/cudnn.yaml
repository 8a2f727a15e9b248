format: 1
name: cudnn
summary: NVIDIA's library of neural network primitives, the host's or a private one
homepage: https://developer.nvidia.com/cudnn
license: LicenseRef-NVIDIA-cuDNN-EULA
offer: "false"
cost: {cpu_seconds: 60, disk_mb: 2000}

versions:
  - {provider: host, probe: cudnn, proof: built, proprietary: true}
  - version: "9.14.0.64"
    provider: redist
    proprietary: true
    vars: {toolkits: "12:13"}
    resources:
      - name: cuda13
        when: cuda.version == 13
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.14.0.64_cuda13-archive.tar.xz
            sha256: "75b8c5feb7e65107dc8881af2cf245f9be77274f607c019a966347e36d1526e7"
            size: 646368088
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.14.0.64_cuda13-archive.tar.xz
            sha256: "79b052a3c78784b7010fe07ffa56c86f731abe365678851dc92a6ee1c1ee5452"
            size: 773940020
      - name: cuda12
        when: cuda.version == 12
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.14.0.64_cuda12-archive.tar.xz
            sha256: "fcaf904938b5bab4e782f4d064dd5b5fca7d9872a7f21a9491cf145634be4473"
            size: 877735896
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.14.0.64_cuda12-archive.tar.xz
            sha256: "971edb53eb694fc94d3d167d5332ac9e79a6eefb85b1668b21c070940da353e5"
            size: 880333676
  - version: "9.10.2.21"
    provider: redist
    proprietary: true
    vars: {toolkits: "11:12"}
    resources:
      - name: cuda12
        when: cuda.version == 12
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.2.21_cuda12-archive.tar.xz
            sha256: "d0defcbc4c6dad711ff4cb66d254036a300c9071b07c7b64199aacab534313c1"
            size: 1003149584
          - when: host.arch == aarch64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.2.21_cuda12-archive.tar.xz
            sha256: "4d57dceba3be27a68b078ce8630525bf40ab7f1b546eb45d0b363c3eeb55f8fa"
            size: 1001392032
      - name: cuda11
        when: cuda.version == 11
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.2.21_cuda11-archive.tar.xz
            sha256: "ab05bc70a120425b8b811544a6bc6458ca1f3cc54a8ccc51a1113749ecab1442"
            size: 524954900
  - version: "8.9.7.29"
    provider: redist
    proprietary: true
    vars: {toolkits: "11:12"}
    resources:
      - name: cuda12
        when: cuda.version == 12
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.7.29_cuda12-archive.tar.xz
            sha256: "475333625c7e42a7af3ca0b2f7506a106e30c93b1aa0081cd9c13efb6e21e3bb"
            size: 864984964
      - name: cuda11
        when: cuda.version == 11
        sources:
          - when: host.arch == x86_64
            url: https://developer.download.nvidia.com/compute/cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.7.29_cuda11-archive.tar.xz
            sha256: "a3e2509028cecda0117ce5a0f42106346e82e86d390f4bb9475afc976c77402e"
            size: 860967256
  - version: "9.10.2.21"
    provider: conda
    proof: built
    proprietary: true
    sources:
      - conda:
          - {package: "libcudnn=9.10.2.21=hf7e9902_0", size: 526823453,
             sha256: "dc6b89e874867b2cdf08224059bd1543cbb72ed646da177c1454596469c9a4bb"}
          - {package: "libcudnn-dev=9.10.2.21=h58dd1b1_0", size: 44188,
             sha256: "e9fef18b943a8181427734bc9fada8a594e3a8391fa2a8d59d980acfe1c2cf04"}

vars:
  include: [{when: found.include, value: "${found.include}"}, "${prefix}/include"]
  libdir:
    - {when: prefix == /usr and host.packager == apt, value: "/usr/lib/${host.arch}-linux-gnu"}
    - {when: found.libdir, value: "${found.libdir}"}
    - ${prefix}/lib

depends:
  - {name: cuda, options: {cublas: true}}

requires:
  - {program: cc}
  - {library: libz.so.1}

conflicts:
  - when: version >= 9.11 and cuda.arch < 75
    reason: cuDNN 9.11 dropped GPUs below architecture 75, and this one is ${cuda.arch}
  - when: (provider == host or provider == external) and not found.libdir
    reason: the cuDNN in ${prefix} has headers, but no libcudnn.so to link to
  - when: prefix == /usr and cuda.sysroot
    reason: a private GCC does not see the cuDNN in /usr
  - when: provider == conda and host.arch != x86_64
    reason: these cuDNN binaries are for x86-64
  - when: (provider == redist or provider == conda) and version >= 9 and host.glibc < 2.27
    reason: cuDNN ${version} needs glibc 2.27 or later

providers:
  - name: host
    conflicts:
      - when: cuda.provider == redist or cuda.provider == conda
        reason: the host's cuDNN belongs to the host's CUDA toolkit, which this plan does not use
      - when: prefix != /usr and prefix != ${cuda.prefix}
        reason: the cuDNN in ${prefix} may be for another toolkit; --set cudnn.external=${prefix} takes it anyway
  - name: redist
    conflicts:
      - when: not cuda.version in ${var.toolkits}
        reason: cuDNN ${version} is not for CUDA ${cuda.version}
    steps:
      - name: copy
        run:
          - [cp, -a, --reflink=auto]
          - {when: cuda.version == 13, value: "${resource.cuda13}/."}
          - {when: cuda.version == 11, value: "${resource.cuda11}/."}
          - {when: cuda.version == 12, value: "${resource.cuda12}/."}
          - ${prefix}
  - name: conda
    vars: {include: "${prefix}/conda/include", libdir: "${prefix}/conda/lib"}
    conflicts:
      - when: cuda.version != 12
        reason: this build of cuDNN ${version} is for CUDA 12, not ${cuda.version}

environment:
  - {name: CUDNN_INCLUDE_DIR, set: "${var.include}"}
  - {name: CUDNN_LIBRARY, set: "${var.libdir}/libcudnn.so"}

usage:
  headers: {when: prefix != /usr, value: "${var.include}/cudnn*.h"}
  libraries: {when: prefix != /usr, value: "${var.libdir}/libcudnn*.so"}
  lines: ["make:        LDLIBS = -lcudnn"]

checks:
  # The library loads, is the headers' version, and was built for this generation of CUDA. Needs no GPU.
  - run:
      - sh
      - -ec
      - |
        folder=$(mktemp -d)
        trap 'rm -r "$folder"' EXIT
        cc -I"$1" -I"$3/include" -o "$folder/check" -x c - -L"$2" -lcudnn -Xlinker -rpath="$2" <<'END'
        #include <cudnn.h>
        #include <stdio.h>
        int main(void) {
            printf("cuDNN %zu for CUDA %zu; headers: cuDNN %d, CUDA %d\n", cudnnGetVersion(),
                   cudnnGetCudartVersion(), CUDNN_VERSION, CUDART_VERSION);
            return cudnnGetVersion() != CUDNN_VERSION || cudnnGetCudartVersion() / 1000 != CUDART_VERSION / 1000;
        }
        END
        "$folder/check"
      - cudnn-check
      - ${var.include}
      - ${var.libdir}
      - ${cuda.root}
