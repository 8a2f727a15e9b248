#!/bin/bash
# Runs the real pocl and Kokkos kernels from an OCI archive under podman and from a SIF file under Apptainer, as a new
# plain user and with the root hidden. ROOT has both packages and is only read; tests/real/install.sh leaves one in
# NEW_FOLDER/home/.local/share/accelstack. With a BASE, an image on top of that is run too.
# Needs root, to make the user, and podman, runc, uidmap, skopeo and apptainer. It takes 40 CPU seconds and 2 GB.
# Usage: BUILD_DIR=build tests/real/image.sh ROOT [BASE]
set -euo pipefail
[ -n "${HAS_OWN_MOUNTS-}" ] || HAS_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"
top=$(cd "$(dirname "$0")/../.." && pwd)
root=$(realpath -e "${1:?name a root with pocl and Kokkos}")
base=${2:+$(realpath -e "$2")}
apptainer=$(command -v apptainer) || {
    echo "apptainer is not on PATH; conda-forge has it" >&2
    exit 1
}
# Short, since podman limits the length of its run-time folder.
scratch=$(mktemp -d /var/tmp/XXXX)
user=image-${scratch##*/}
driver=overlay

say() {
    printf '\n== %s\n' "$*"
}

as_user() {
    setpriv --reuid="$user" --regid="$user" --clear-groups env -i HOME="$scratch/home" XDG_RUNTIME_DIR="$scratch/run" \
        PATH="$scratch/bin:/usr/sbin:/usr/bin:/sbin:/bin:${apptainer%/*}" "$@"
}

podman() {
    as_user podman --log-level error --root "$scratch/home/$driver" --runroot "$scratch/run/$driver" \
        --storage-driver "$driver" --runtime runc --cgroup-manager cgroupfs --events-backend none "$@"
}

# By the image's id, which no registry is asked for.
podman_run() {
    podman run --rm --pull never --network none "$@"
}

load() {
    podman load --quiet --input "$1" >&2
    podman images --quiet --no-trunc localhost/accelstack:default
}

# The bind lays the empty place of the root over the image, as Apptainer does by itself with the user's home.
apptainer() {
    as_user apptainer --silent "$1" --unsquash --bind "$root" "${@:2}"
}

# Reads a report of `validate --json`.
expect_kernels() {
    tee report.json | jq -r '.results[] | [.package, .device, .kernel, .status] | join("  ")'
    jq -e 'all(.results[]; .status == "pass") and
        ([.results[] | select(.kernel == "matmul") | .package] | contains(["pocl", "kokkos"]))' report.json >/dev/null
}

clean_up() {
    # That also ends the process which keeps the user's namespace.
    podman system migrate || true
    cd /
    userdel --force "$user"
    rm -rf "$scratch"
}

useradd --user-group --home-dir "$scratch/home" "$user"
trap clean_up EXIT
chmod 755 "$scratch"
install -d -m 700 -o "$user" "$scratch/home" "$scratch/run"
install -D "${BUILD_DIR:?name the build folder}/accelstack" "$scratch/bin/accelstack"
install -d "$scratch/share/accelstack"
cp -r --no-preserve=mode "$top"/{recipes,patches,data} "$scratch/share/accelstack"
cd "$scratch/home"

# Not every kernel and file system lets a plain user stack folders. The other driver copies them, which takes minutes.
podman info >/dev/null || driver=vfs

say "the images"
as_user accelstack --root "$root" image --json stack.tar >outcome.json
as_user accelstack --root "$root" image again.tar
cmp stack.tar again.tar
rm again.tar
# The usual gzip takes a minute longer.
as_user APPTAINER_MKSQUASHFS_ARGS='-comp lz4' accelstack --root "$root" image stack.sif >/dev/null
[ -z "$base" ] || as_user accelstack --root "$root" image based.tar --base "$base"
packages=$(as_user accelstack --root "$root" list --json | jq -c '[.packages[].name]')
mount -t tmpfs none "$root"

say "skopeo reads the archive"
as_user skopeo --tmpdir . inspect oci-archive:stack.tar >inspection.json
jq -e --slurpfile ours outcome.json --argjson packages "$packages" '.Digest == $ours[0].digest and
    .Layers == [$ours[0].layers[].digest] and [$ours[0].layers[] | select(.version) | .name] == $packages' inspection.json

say "podman: read-only, with a user that the image does not know, and without HOME"
image=$(load stack.tar)
podman_run --read-only --user 4321:4321 "$image" env -u HOME accelstack validate --json | expect_kernels

say "podman: the files are whole, there is no compiler and no GPU driver, and the SBOM is inside"
# shellcheck disable=SC2016 # the shell in the container expands this
podman_run "$image" sh -ec 'accelstack verify >&2 && command -v poclcc >&2 && ! command -v c++ &&
    [ -z "$(find / -xdev -name "libcuda.so.*" -o -name "libnvidia-*")" ] && cat /usr/share/sbom/accelstack.spdx.json' |
    jq -e --argjson packages "$packages" '[.packages[].name] | contains($packages)'

if [ -n "$base" ]; then
    say "podman: on the base"
    image=$(load based.tar)
    podman_run "$image" sh -ec 'grep PRETTY_NAME /etc/os-release >&2 && accelstack validate --json' | expect_kernels
fi

say "apptainer exec"
apptainer exec --cleanenv stack.sif accelstack validate --json | expect_kernels

say "apptainer run and shell have the stack active, also when the user has another"
inner=$(jq -r .root outcome.json)
# shellcheck disable=SC2016 # the shell in the container expands this
question='echo "$(command -v poclcc) $OCL_ICD_VENDORS $(accelstack prefix kokkos)"'
active="^$inner/store/pocl-.*/bin/poclcc $inner/current/vendors/ $inner/store/kokkos-"
as_user ACCELSTACK_ROOT="$root" ACCELSTACK_STACK=other OCL_ICD_VENDORS=/etc/OpenCL/vendors \
    apptainer --silent run --unsquash stack.sif sh -c "$question" | grep "$active"
apptainer shell --cleanenv stack.sif <<<"$question" | grep "$active"
say "passed"
