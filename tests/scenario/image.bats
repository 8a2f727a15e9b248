#!/usr/bin/env bats
# Images of small stacks. They are entered with chroot; tests/real/image.sh has podman, Apptainer and skopeo.
# shellcheck disable=SC2016,SC2154 # recipes, jq and inner shells expand these; bats' run sets $output

load common

# enter FOLDER COMMAND: a login shell in an image, read-only and with no variables.
enter() {
    unshare -rm sh -ec 'mount --bind "$0" "$0" && mount -o remount,ro,bind "$0"
        mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" && mount -t tmpfs none "$0/tmp"
        exec env -i "$(command -v unshare)" --root="$0" /bin/sh -lc "$1"' "$T/$1" "$2"
}

needs_namespaces() {
    unshare -rm mount -t tmpfs none "$T/home" || skip "needs user namespaces, to enter an image"
}

# blob ARCHIVE DIGEST
blob() {
    tar -xOf "$1" "blobs/sha256/${2#sha256:}"
}

manifest() {
    blob "$1" "$(tar -xOf "$1" index.json | jq -r '.manifests[0].digest')"
}

leftovers() {
    find "$T" -maxdepth 1 -name '.accelstack-image-*'
}

# A program that finds a library by its run path, needs the system's zlib, and has its prefix compiled in.
greeter() {
    bare_recipe greeter <<'END'
files:
  - {path: lib.c, text: "const char *zlibVersion(void); const char *greeting(void) { return zlibVersion() ? WHERE : 0; }\n"}
  - {path: main.c, text: "#include <stdio.h>\nconst char *greeting(void); int main(void) { return puts(greeting()) < 0; }\n"}
  - {path: "${prefix}/bin/script", executable: true, text: "#!/usr/bin/env jq\n"}
steps:
  - {name: folders, run: [mkdir, -p, "${prefix}/lib"]}
  - {name: lib, run: [cc, -shared, -fPIC, '-DWHERE="${prefix}"', lib.c, -o, "${prefix}/lib/libgreet.so", "-l:libz.so.1"]}
  - {name: main, run: [cc, main.c, -o, "${prefix}/bin/greet", "-L${prefix}/lib", -lgreet, "-Wl,-rpath,${prefix}/lib"]}
  - {name: link, run: [ln, -s, "${prefix}/bin/greet", "${prefix}/bin/grüß"]}
  # The path lies across the end of the first 256 KiB that are read.
  - {name: long, run: [sh, -c, 'head -c 262140 /dev/zero >"$0/long" && echo "$0" >>"$0/long"', "${prefix}"]}
environment: [{name: GREETING, set: "it's $5"}]
checks: [{run: ["${prefix}/bin/greet"]}]
END
}

# add_blob MEDIA_TYPE: puts standard input into the layout in ./layout, and prints its descriptor.
add_blob() {
    mkdir -p layout/blobs/sha256
    local file hash
    file=$(mktemp -p .) && cat >"$file" && hash=$(sha256_of "$file")
    jq -n --arg type "application/vnd.oci.image.$1" --arg digest "sha256:$hash" --argjson size "$(stat -c %s "$file")" \
        '{mediaType: $type, digest: $digest, size: $size}'
    mv "$file" "layout/blobs/sha256/$hash"
}

# add_image ARCHITECTURE LOWER UPPER: an image of two folders, one under gzip and one under zstd.
add_image() {
    tar -C "$2" -cf lower.tar . && tar -C "$3" --format=pax --sort=name -cf upper.tar .
    {
        jq -n --arg arch "$1" --arg a "sha256:$(sha256_of lower.tar)" --arg b "sha256:$(sha256_of upper.tar)" \
            '{os: "linux", architecture: $arch, rootfs: {type: "layers", diff_ids: [$a, $b]},
              config: {Env: ["PATH=/from/base", "FROM_BASE=yes"], Entrypoint: ["/gone"], Labels: {of: "base"}}}' |
            add_blob config.v1+json
        gzip -1 <lower.tar | add_blob layer.v1.tar+gzip
        zstd -q <upper.tar | add_blob layer.v1.tar+zstd
    } | jq -s '{schemaVersion: 2, config: .[0], layers: .[1:]}' | add_blob manifest.v1+json |
        jq --arg arch "$1" '.platform = {os: "linux", architecture: $arch}'
}

# Packs an index of the descriptors on standard input, below the layout's own, into base.tar.
pack_base() {
    jq -s '{schemaVersion: 2, manifests: .}' | add_blob index.v1+json | jq '{schemaVersion: 2, manifests: [.]}' >index.json
    mv index.json layout
    echo '{"imageLayoutVersion": "1.0.0"}' >layout/oci-layout
    tar -C layout -cf base.tar .
}

own_architecture() {
    uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/'
}

# A root folder with this machine's shell and glibc, and no merged /usr.
small_root() {
    mkdir -p "$1/etc"
    for file in /bin/sh $(ldd /bin/sh | grep -o '/[^ ]*'); do install -D "$file" "$1$file"; done
}

@test "a folder runs without the root, with a named stack active and its files whole" {
    needs_namespaces
    greeter
    stack --stack lab_1 install greeter
    cc -x c - -o outside -L"$(accelstack --stack lab_1 prefix greeter)/lib" -lgreet \
        -Wl,-rpath,"$(accelstack --stack lab_1 prefix greeter)/lib" <<<'int greeting(); int main() { return !greeting(); }'
    accelstack --stack lab_1 image --json --with make --with ./outside unpacked >outcome.json
    inner=$(jq -r .root outcome.json)
    prefix=$inner/store/$(basename "$(accelstack --stack lab_1 prefix greeter)")
    [[ $inner == /opt/accelstack_* && ${#inner} -eq ${#ROOT} ]]
    expect_equal "$(jq -r '[.format, .stack, .layers[].name] | join(" ")' outcome.json)" "folder lab_1 host accelstack greeter stack"
    run enter unpacked 'grüß && echo "$GREETING" && accelstack validate && accelstack verify && jq --version && make --version'
    expect_status 0
    expect_output "$prefix"$'\n'"it's \$5" "greet   pass" "greeter 1.0: ok" "GNU Make"
    expect_equal "$(tail -c +262141 "unpacked$prefix/long")" "$prefix"
    run grep -rlF "$ROOT/store/greeter" unpacked
    expect_status 1
    [ -x "unpacked$T/outside" ]
    expect_equal "$(readlink "unpacked$ROOT/store/${prefix##*/}")" "$prefix"
    expect_equal "$(jq -S . "unpacked$(jq -r .sbom outcome.json)")" "$(enter unpacked 'accelstack sbom' | jq -S .)"
    expect_equal "$(leftovers)" ""
}

@test "kernels are proved in an image, which has no compiler" {
    needs_namespaces
    tbb_recipe "$OWN_TBB"
    stack install threads
    accelstack image unpacked
    run enter unpacked '! command -v c++ && accelstack validate --json'
    expect_status 0
    expect_equal "$(jq -r '[.results[] | "\(.kernel)=\(.status)"] | join(" ")' <<<"$output")" "matmul=pass add=pass libraries=pass"
    echo >>"$(find unpacked -path '*/cache/kernels/*' -type f)"
    run enter unpacked 'accelstack validate'
    expect_status 1
}

@test "an archive has a layer for each package, and the same bytes for the same stack" {
    demo_recipe lower
    demo_recipe upper
    echo 'depends: [lower]' >>"$RECIPES/upper.yaml"
    sed -i 's|url: \(file:.*\)|url: ["\1", "https://me:secret-word@example.org/a.tar.gz"]|' "$RECIPES/upper.yaml"
    stack install upper
    accelstack image --json first.tar >outcome.json
    expect_equal "$(manifest first.tar | jq -c '[.layers[].digest]')" "$(jq -c '[.layers[].digest]' outcome.json)"
    expect_equal "$(jq .bytes outcome.json)" "$(stat -c %s first.tar)"
    digest=$(jq -r '.layers[] | select(.name == "upper") | .digest' outcome.json)
    expect_equal "sha256:$(blob first.tar "$digest" | sha256sum | cut -c -64)" "$digest"
    expect_equal "$(blob first.tar "$digest" | tar -t | grep -v '/$' | sed 's|.*/store/upper-[^/]*/||' | xargs)" \
        ".accelstack/record.json bin/upper"
    run grep -c secret-word first.tar
    expect_output 0

    rm -r "$ROOT"
    demo_recipe passing
    stack install passing
    (umask 077 && stack install upper && stack remove passing && mkdir elsewhere && cd elsewhere &&
        TZ=Asia/Tokyo LC_ALL=C.UTF-8 accelstack run -- accelstack image second.tar)
    cmp first.tar elsewhere/second.tar
}

@test "externals are packed, proprietary packages named first, and GPU drivers left out" {
    demo_recipe outside
    bare_recipe vendor <<<'steps: [{name: x, run: [touch, "${prefix}/libnvidia-ml.so.1", "${prefix}/kept"]}]
license: LicenseRef-Ours'
    sed -i 's/version: "1.0"/&, proprietary: true/' "$RECIPES/vendor.yaml"
    install -D /bin/true site/bin/outside
    install -D /dev/null site/lib/stubs/libcuda.so
    install -D /dev/null site/lib/libcuda.so.1
    stack install vendor outside --set outside.external="$T/site"
    run accelstack image unpacked
    expect_status 0
    [[ $output == *"vendor 1.0 is proprietary"*"(LicenseRef-Ours)"*Writing* ]] || complain "it is not named first"
    expect_output "Apptainer hides $T/site/"
    expect_equal "$(find unpacked -name 'libcuda*' -o -name 'libnvidia*')" "unpacked$T/site/lib/stubs/libcuda.so"
    cmp /bin/true "unpacked$T/site/bin/outside"
    run accelstack image site/inner.tar
    expect_status 1
    expect_output "would lie in $T/site"

    # A prefix that has the user's other files too.
    install -D /bin/true "$HOME/bin/outside"
    touch "$HOME/diary"
    stack install outside --set outside.external="$HOME"
    accelstack image shared
    [ -e "shared$HOME/bin/outside" ] && [ ! -e "shared$HOME/diary" ]
}

@test "a package that cannot be moved keeps the root's path" {
    demo_recipe demo
    echo 'relocatable: "false"' >>"$RECIPES/demo.yaml"
    stack install demo
    run accelstack image unpacked
    expect_output "demo cannot be moved"
    [ -x "unpacked$(prefix_of demo)/bin/demo" ] && [ ! -L "unpacked$(prefix_of demo)" ]
}

@test "a base archive gives the image for this machine, with its whiteouts and variables" {
    needs_namespaces
    greeter
    stack install greeter
    small_root lower
    mkdir -p lower/etc/{emptied,gone} upper/etc/emptied other
    touch lower/etc/{emptied/old,gone/file,stays} upper/etc/{.wh.gone,emptied/.wh..wh..opq,emptied/+new,größe}
    ln lower/etc/stays lower/etc/too
    # A link is followed within the image.
    mkdir target && ln -s "$T/target" lower/etc/link && mkdir -p upper/etc/link && touch upper/etc/link/file
    { add_image s390x other other && add_image "$(own_architecture)" lower upper; } | pack_base

    accelstack image unpacked --base base.tar
    expect_equal "$(cd unpacked/etc && echo emptied/* gone* größe)" "emptied/+new gone* größe"
    [ unpacked/etc/stays -ef unpacked/etc/too ]
    expect_equal "$(ls target)" ""
    run enter unpacked 'greet && echo "$FROM_BASE $PATH" && accelstack validate'
    expect_status 0
    expect_output "yes /opt/accelstack" ":/from/base:"

    accelstack image --json out.tar --base layout >outcome.json
    expect_equal "$(manifest out.tar | jq -r '[.layers[].mediaType | sub(".*v1."; "")] | join(" ")')" \
        "tar+gzip tar+zstd tar tar tar tar"
    expect_equal "$(blob out.tar "$(manifest out.tar | jq -r .config.digest)" |
        jq -c '[.config.Entrypoint, .config.Labels.of, .rootfs.diff_ids[1], (.history | length)]')" \
        "[null,\"base\",\"sha256:$(sha256_of upper.tar)\",6]"
    blob out.tar "$(jq -r '.layers[2].digest' outcome.json)" | tar -tv >host-files
    grep -q '^-.*/libz\.so' host-files
    run grep '^-.*/libc\.so\.6' host-files
    expect_status 1
}

@test "a base that does not fit, or is damaged, is refused with the cause" {
    demo_recipe demo
    stack install demo
    refused() {
        run accelstack image out.tar --base "$1"
        expect_status 1 && expect_output "cannot use the base $1" "${@:2}" && [ ! -e out.tar ] && expect_equal "$(leftovers)" ""
    }
    small_root old
    echo 'GLIBC_2.0 { global: *; };' >versions
    cc -shared -nostdlib -Wl,--version-script=versions -x c /dev/null -o "$(find old -name libc.so.6)"
    refused old "libc.so.6 lacks GLIBC_2." "leave out --base"
    printf '\026' | dd of=old/bin/sh bs=1 seek=18 conv=notrunc
    refused old "its programs are not for $(uname -m)"
    install -D /dev/null "alpine/lib/ld-musl-$(uname -m).so.1" && mkdir alpine/etc
    refused alpine "musl"
    refused archives "no root folder"
    refused . "would lie in it"
    refused nothing "No such file"
    refused versions "not a tar"
    touch manifest.json && tar -cf docker.tar manifest.json versions
    refused docker.tar "skopeo copy docker-archive:"
    add_image s390x alpine alpine | pack_base
    refused base.tar "no image for linux/$(own_architecture)" "it has: linux/s390x"
    add_image "$(own_architecture)" alpine old | pack_base
    echo >>"layout/blobs/sha256/$(zstd -q <upper.tar | sha256sum | cut -c -64)"
    refused layout "is damaged"
}

@test "the user's files and the root are not written over, and a damaged stack is not packed" {
    demo_recipe demo
    stack install demo
    mkdir full && touch full/mine plain base.tar
    refused() {
        run accelstack image "${@:3}"
        expect_status "$1" && expect_output "$2"
    }
    refused 1 "not empty" full
    refused 1 "a file has that name" plain
    refused 1 "would replace the input" base.tar --base base.tar
    refused 1 "in the root" "$ROOT/stack.tar"
    refused 1 "belongs to the root" "$ROOT/store/image"
    refused 1 "there is no folder" nowhere/stack.tar
    refused 2 "names no format" stack.tar.gz
    refused 1 "no such program" stack.tar --with no-such-thing
    refused 1 "no GPU driver" stack.tar --with libcuda.so.1
    run env PATH="$BUILD_DIR" accelstack image stack.sif
    expect_status 1
    expect_output "neither apptainer nor singularity" "oci-archive:FILE.tar"
    chmod -R u+w "$(prefix_of demo)" && echo >>"$(prefix_of demo)/bin/demo"
    refused 1 "demo is damaged: bin/demo has changed" stack.tar
    expect_equal "$(echo stack.* full/*)$(leftovers)" "stack.* full/mine"
}

@test "a kill, a full disk and a failure of Apptainer leave the old image" {
    needs_namespaces
    demo_recipe demo
    stack install demo
    echo old | tee stack.tar >stack.sif
    run bash -c 'ulimit -c 0 -f 2000 && accelstack image stack.tar'
    expect_status $((128 + $(kill -l XFSZ)))
    expect_equal "$(cat stack.tar)" old
    run flock "$(leftovers)/lock" accelstack image stack.tar
    expect_status 1
    expect_output "another process is writing"
    accelstack image stack.tar
    manifest stack.tar | jq -e .layers

    mkdir small bin
    for name in stack.tar folder; do
        run unshare -rm sh -c 'mount -t tmpfs -o size=2m none small && echo old >small/stack.tar &&
            ! accelstack image "small/$0" && echo "left: $(ls -A small) $(cat small/stack.tar)"' "$name"
        expect_status 0
        expect_output "No space left on device" "left: stack.tar old"
    done

    printf '#!/bin/sh\necho half >"$2"; echo "FATAL: no mksquashfs"; exit 255\n' >bin/apptainer && chmod +x bin/apptainer
    PATH=$T/bin:$PATH run accelstack image stack.sif
    expect_status 1
    expect_output "FATAL: no mksquashfs"
    expect_equal "$(cat stack.sif)$(leftovers)" old
}
