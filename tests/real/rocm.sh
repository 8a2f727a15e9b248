#!/bin/bash
# Compiles and links HIP, Kokkos and SYCL for AMD GPUs with the hipcc of a bare Debian 13. No GPU is needed, and no
# kernel is run. Run it as root, with mmdebstrap and micromamba on PATH; it takes about 10 minutes on 2 cores.
#
# usage: tests/real/rocm.sh NEW_FOLDER
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd)
system=$(realpath -m "${1:?name a new folder}")

mmdebstrap --quiet --variant=apt --include=ca-certificates,hipcc,libamdhip64-dev,jq trixie "$system" \
    "$(apt-get indextargets --format "\$(REPO_URI)" 'Label: Debian' | head -n 1)"
cp /etc/resolv.conf /etc/hosts "$system/etc"
cat "${SSL_CERT_FILE:-/dev/null}" >>"$system/etc/ssl/certs/ca-certificates.crt"
cp "$(command -v micromamba)" "$system/usr/local/bin"
mkdir -p "$system/source" "$system/mirror"
[ -z "${MIRROR-}" ] || cp -rl "$MIRROR/." "$system/mirror"
git -C "$top" ls-files -z --cached --others --exclude-standard | tar -C "$top" --null -T - -c | tar -C "$system/source" -x

cat >"$system/test.sh" <<'END'
set -eux
export ACCELSTACK_SOURCES=debian PATH=/source/build:$PATH
/source/bootstrap install rocm kokkos dpcpp --mirror /mirror --set rocm.arch=gfx90a,gfx1030 --set dpcpp.hip=true
has_code() {
    grep -aq "amdgcn-amd-amdhsa--$2" "$1"
}
kernels=$HOME/.local/share/accelstack/cache/kernels
has_code "$kernels"/rocm-*/hip-* gfx90a
has_code "$kernels"/rocm-*/hip-* gfx1030
has_code "$kernels"/kokkos-*/kokkos-* gfx90a
eval "$(accelstack env)"
cd /source/examples
sycl++ -o sycl/sum sycl/sum.cpp
has_code sycl/sum gfx90a
cmake -S kokkos -B kokkos/build -DCMAKE_CXX_COMPILER=hipcc
cmake --build kokkos/build
has_code kokkos/build/sum gfx90a
$(pkg-config --variable=cxx kokkos) -o kokkos/sum kokkos/sum.cpp $(pkg-config --cflags --libs kokkos)
has_code kokkos/sum gfx90a
echo passed
END
# shellcheck disable=SC2016 # the inner shell expands this
unshare -m sh -ec 'mount --rbind /dev "$0/dev"; mount -t proc proc "$0/proc"; exec chroot "$0" sh /test.sh' "$system"
