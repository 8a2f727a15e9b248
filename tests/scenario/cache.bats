#!/usr/bin/env bats
# The signed binary cache, with real programs and libraries, moved between real roots.
# shellcheck disable=SC2016 # recipes and scripts expand their own variables
# shellcheck disable=SC2030,SC2031 # each test has its own $CACHE

load common
load http

setup() {
    common_setup
    CACHE=$T/cache
    accelstack cache keygen lab >/dev/null
}

push() {
    accelstack cache push "$CACHE" --key lab.key "$@"
}

# Pushes the stack and deletes its root. Later commands use the root $1.
move_to() {
    push >/dev/null
    OLD_ROOT=$ROOT
    rm -rf "$ROOT"
    export ROOT=$1 ACCELSTACK_ROOT=$1
}

# A pushed package `demo`, and an empty second root.
pushed_demo() {
    demo_recipe demo
    stack install demo >/dev/null 2>&1
    move_to "$T/second"
    ENTRY=$(echo "$CACHE"/demo-*.json)
    ARCHIVE=$(echo "$CACHE"/demo-*.tar.zst)
}

cached() {
    stack "$@" --cache "$CACHE" --trust lab.pub
}

# expect_plan ACTION [TEXT]: of the last package of a plan in $output, and what its notes say.
expect_plan() {
    expect_status 0
    expect_equal "$(jq -r '.packages[-1].action' <<<"$output")" "$1" || complain "wrong action"
    [[ $(jq -r '.packages[-1].notes[]' <<<"$output") == *"${2:-}"* ]] || complain "expected the note: $2"
}

# Edits the entry and signs it again with the openssl program, as the manual describes.
edit_and_sign() {
    local statement
    statement=$(jq -cS "$1 | del(.signatures)" "$ENTRY")
    printf 'accelstack cache entry %s' "$(printf %s "$statement" | sha256sum | cut -d ' ' -f 1)" >message
    jq --arg key "$(jq -r '.signatures | keys[0]' "$ENTRY")" \
        --arg signature "$(openssl pkeyutl -sign -inkey lab.key -rawin -in message | od -An -v -tx1 | tr -d ' \n')" \
        '.signatures = {($key): $signature}' <<<"$statement" >edited
    mv edited "$ENTRY"
}

# script_recipe NAME [YAML]: a recipe that runs standard input as a shell script in its prefix, which is $1.
# ${base.prefix} is $2 if the YAML names that dependency.
script_recipe() {
    local base=
    [[ ${2:-} != *base* ]] || base=', "${base.prefix}"'
    {
        printf '%s\nfiles:\n  - path: ${build}/script\n    text: |\n' "${2:-}"
        sed 's/^/      /'
        printf 'steps:\n  - {name: build, directory: "${prefix}", run: [sh, -e, "${build}/script", "${prefix}"%s]}\n' \
            "$base"
    } | bare_recipe "$1"
}

# `base` has a library. `app` finds that and one of its own by RUNPATH, and names both prefixes in a script and links.
linked_recipes() {
    script_recipe base <<'END'
mkdir lib share
echo 'int base(void) { return 40; }' | cc -shared -fPIC -xc - -o lib/libbase.so
echo data >share/data
END
    script_recipe app $'depends: [base]\nchecks: [{run: ["${prefix}/bin/app"]}]' <<'END'
mkdir bin lib empty
echo 'int own(void) { return 2; }' | cc -shared -fPIC -xc - -o lib/libown.so
echo 'int base(void), own(void); int main(void) { return base() + own() - 42; }' |
  cc -g -xc - -o bin/app -Llib -L"$2/lib" -lown -lbase "-Wl,-rpath,$1/lib:$2/lib"
printf '#!/bin/sh\necho %s %s\n' "$1" "$2" >bin/where
chmod +x bin/where
ln -s "$2/share/data" absolute
ln -s "../$(basename "$2")/share/data" relative
ln -s libown.so lib/libown.so.1
ln -s /bin/sh shell
printf '%s\n' "$1" >"$(printf 'odd \351\nname')"
END
}

# A program and a static library that print a file whose path is compiled in.
compiled_recipe() {
    script_recipe reader <<'END'
mkdir bin lib share
echo 'from the prefix' >share/data
cat >main.c <<'C'
#include <stdio.h>
int main(void) { char line[99]; FILE *f = fopen(PATH, "r"); return !f || fputs(fgets(line, 99, f), stdout) < 0; }
C
cc -O2 "-DPATH=\"$1/share/data\"" -c main.c
cc main.o -o bin/reader
ar rc lib/libreader.a main.o
rm main.c main.o
END
}

@test "keygen writes keys that OpenSSL reads, and never overwrites" {
    expect_equal "$(stat -c %a lab.key)" 600
    expect_equal "$(openssl pkey -in lab.key -pubout)" "$(cat lab.pub)"
    before=$(cat lab.key lab.pub)
    run accelstack cache keygen lab
    expect_status 1
    expect_output "lab.key exists"
    expect_equal "$(cat lab.key lab.pub)" "$before"
    echo mine >other.pub
    run accelstack cache keygen other
    expect_status 1
    [ ! -e other.key ]
    expect_equal "$(cat other.pub)" mine
}

@test "wrong keys and arguments are usage errors" {
    demo_recipe demo
    head -c 60 lab.pub >cut.pub
    run stack install demo --cache "$CACHE" --trust lab.key
    expect_status 2
    expect_output "lab.key is a private key"
    run stack install demo --cache "$CACHE" --trust cut.pub
    expect_status 2
    expect_output "cut.pub is not an Ed25519 public key"
    [ ! -e "$ROOT/store" ]
    run accelstack cache push "$CACHE" --key lab.pub
    expect_status 2
    expect_output "lab.pub is a public key"
    run accelstack cache push "$CACHE"
    expect_status 2
    run accelstack cache psuh "$CACHE"
    expect_status 2
    expect_output "did you mean 'push'"
}

@test "libraries, scripts and links work under a longer root, and from there under a shorter one" {
    linked_recipes
    stack install app
    for root in "$T/a/much/longer/root/than/the/first" "$T/r"; do
        rm -rf "$CACHE"
        move_to "$root"
        run cached install app
        expect_status 0
        expect_output "base 1.0: restored" "app 1.0: restored"
        app=$(prefix_of app) base=$(prefix_of base)
        "$app/bin/app"
        expect_equal "$("$app/bin/where")" "$app $base"
        expect_equal "$(readlink "$app/absolute") $(readlink "$app/shell")" "$base/share/data /bin/sh"
        expect_equal "$(cat "$app/relative" "$app"/odd*name)" "data"$'\n'"$app"
        [ -d "$app/empty" ]
        [ -L "$app/lib/libown.so.1" ]
        run readelf -d "$app/bin/app"
        refute_output "$OLD_ROOT/"
        accelstack verify
        expect_equal "$(ls "$ROOT/downloads")" ""
    done
}

@test "a compiled-in path moves to a shorter root and back, and is built under a longer one" {
    compiled_recipe
    stack install reader
    for root in "$T/r" "$T/toor"; do
        rm -rf "$CACHE"
        move_to "$root"
        run cached install reader
        expect_output "reader 1.0: restored"
        expect_equal "$("$(prefix_of reader)/bin/reader")" "from the prefix"
        cc "$(prefix_of reader)/lib/libreader.a" -o linked
        expect_equal "$(./linked)" "from the prefix"
    done
    move_to "$T/root2"
    run cached install reader
    expect_output "bin/reader has a path compiled in, with room for a root of ${#OLD_ROOT} " "reader 1.0: built"
    expect_equal "$("$(prefix_of reader)/bin/reader")" "from the prefix"
}

@test "a path in pieces, in an unknown format, or escaped is not moved" {
    script_recipe pieces <<'END'
echo "const char pieces[] = \"$(echo "$1" | sed 's/......../&@/g')\";" | cc -c -xc - -o pieces.o
END
    script_recipe blob <<<'printf "\0%s" "$1" >blob'
    script_recipe escaped <<<'echo "$1" | sed "s,root/store,ro\\\\ot/store," >escaped'
    stack install pieces blob escaped
    move_to "$T/r"
    for file in pieces.o blob escaped; do
        run cached plan --json "${file%.o}"
        expect_plan build "$file holds a path in a form that cannot be rewritten"
    done
    run cached plan --json blob --root "$OLD_ROOT"
    expect_plan restore
}

@test "a path that is only in a program's instructions is not moved" {
    # This is what an optimiser makes of a comparison with a short text.
    script_recipe compared <<'END'
end=$(printf %s "$1" | tail -c 8 | od -An -tx8 | tr -d ' ')
echo "int is_mine(const long *text) { return *text == 0x$end; }" | cc -O2 -c -xc - -o is.o
ar rc libis.a is.o
cc -shared is.o -o libis.so
rm is.o
END
    stack install compared
    move_to "$T/r"
    expect_equal "$(jq -r '.. | objects | select(.kind == "opaque") | .file' "$CACHE"/compared-*.json | sort)" $'libis.a\nlibis.so'
    run cached plan --json compared
    expect_plan build "holds a path in a form that cannot be rewritten"
}

@test "a root's special characters, a long #! line and the recipe can forbid a move" {
    script_recipe text <<<'echo "#!$1/interpreter" >script'
    script_recipe fixed 'relocatable: "false"' <<<'echo data >data'
    demo_recipe demo
    stack install text fixed demo
    move_to "$T/r"
    run cached plan --json text --root "$T/a \$(b)"
    expect_plan build "special characters"
    run cached plan --json text --root "$T/$(printf %0200d 0)"
    expect_plan build "the #! line of script would be too long"
    run cached plan --json fixed
    expect_plan build "not relocatable"
    run cached plan --json fixed --root "$OLD_ROOT"
    expect_plan restore
    run cached install demo --root "$T/a \$(b)"
    expect_output "demo 1.0: restored"
}

@test "a restore needs no source, build tool or network, and mends damage" {
    demo_recipe demo
    mkdir tools
    ln -s /bin/true tools/builder
    echo 'requires: [{program: builder}]' >>"$RECIPES/demo.yaml"
    PATH=$PATH:$T/tools stack install demo
    move_to "$T/second"
    rm -r archives
    run cached install demo --offline
    expect_status 0
    expect_output "demo 1.0: restored"
    echo damage >>"$(prefix_of demo)/bin/demo"
    cached rebuild
    accelstack verify
}

@test "a repair is restored from the cache, and a repaired package serves another root" {
    pushed_demo
    cached install demo
    rm "$(prefix_of demo)/bin/demo"
    expect_equal "$(cached rebuild --json | jq -r '.packages[0].action')" restore
    rm -r "$CACHE"
    move_to "$T/third"
    expect_equal "$(cached install demo --json | jq -r '.packages[0].action')" restore
    expect_equal "$(accelstack run demo)" "demo 1.0"
}

@test "gc spares the archive of a running restore" {
    pushed_demo
    # Each opening of the archive is held up, so that gc gets its turn between the download and the unpacking.
    ASAN_OPTIONS=detect_leaks=0 strace -f -o /dev/null -P "$ROOT/downloads/$(sha256_of "$ARCHIVE")" -e trace=openat \
        -e inject=openat:delay_enter=300000 accelstack --recipes "$RECIPES" install demo --cache "$CACHE" --trust lab.pub \
        --json >outcome 3>&- &
    while [ ! -s outcome ] && kill -0 $!; do accelstack gc >/dev/null; done
    wait $!
    expect_equal "$(jq -r '.packages[0].action' outcome)" restore
}

@test "offline, the older version in the cache is taken over a newer one upstream" {
    demo_recipe demo
    cp "$T/archives/demo-1.0.tar.gz" "$T/demo.orig.tar.gz"
    sed -i 's|- url: .*|- debian: {package: demo, suite: stable, file: demo.orig.tar.gz}|' "$RECIPES/demo.yaml"
    http_start upstream
    sed -i "/^versions:/a\\  - {version: '2.0', sources: [{url: '$(http_url upstream)/a', sha256: '$(sha256_of lab.pub)'}]}" \
        "$RECIPES/demo.yaml"
    stack install demo --mirror "$T" --offline
    move_to "$T/second"
    ACCELSTACK_SOURCES=auto run cached install demo --offline
    expect_output "demo 1.0: restored"
}

@test "offline and with no names, all that the cache or this machine can supply is installed" {
    mkdir -p shipped/recipes
    ln -s "$SOURCE_DIR/data" shipped
    export ACCELSTACK_DATA=$T/shipped
    for name in cached absent unoffered; do
        demo_recipe $name
        sed -i "s|- url: .*|- debian: {package: $name, suite: stable, file: $name-1.0.tar.gz}|" "$RECIPES/$name.yaml"
    done
    demo_recipe local
    echo 'offer: "false"' >>"$RECIPES/unoffered.yaml"
    stack install cached unoffered --mirror "$T/archives" --offline
    move_to "$T/second"
    run cached install --offline
    expect_status 0
    expect_output "cached 1.0: restored" "local 1.0: built" "left out absent"
    expect_equal "$(accelstack list --json | jq -c '[.packages[].name] | sort')" '["cached","local"]'
    run cached install --offline
    expect_output "Nothing to do"
}

@test "a restored package that fails its checks does not become current" {
    pushed_demo
    sed -i 's|^checks:|&\n  - run: ["false"]|' "$RECIPES/demo.yaml"
    run cached install demo
    expect_status 1
    expect_output "demo 1.0: restored"
    [ ! -e "$ROOT/current" ]
}

@test "push is idempotent, mends the cache, and adds a second key's signature" {
    demo_recipe demo
    stack install demo
    push
    before=$(stat -c '%n %i %y' "$CACHE"/*)
    run push --json
    expect_equal "$(jq -r '.packages[0].status' <<<"$output")" present
    expect_equal "$(stat -c '%n %i %y' "$CACHE"/*)" "$before"
    truncate -s 10 "$CACHE"/*.tar.zst
    run push
    expect_output "demo 1.0: pushed"
    zstd -dc "$CACHE"/*.tar.zst | tar -t | grep -q '^demo-1.0-.*/bin/demo$'
    accelstack cache keygen next
    push --key next.key
    for key in lab next; do
        run stack plan --json demo --root "$T/second" --cache "$CACHE" --trust "$key.pub"
        expect_plan restore
    done
}

@test "push never signs an entry that it finds" {
    demo_recipe demo
    stack install demo
    push
    sed -i 's|"programs": \[\]|"programs": ["/planted"]|' "$CACHE"/*.json
    grep -q planted "$CACHE"/*.json
    push
    run grep planted "$CACHE"/*.json
    expect_status 1
}

@test "push refuses a package that differs from its manifest, and goes on with the others" {
    for name in changed added good; do demo_recipe "$name"; done
    stack install changed added good
    echo more >>"$(prefix_of changed)/bin/changed"
    touch "$(prefix_of added)/stray"
    run push
    expect_status 1
    expect_output "bin/changed has changed" "added after its build: stray" "good 1.0: pushed"
    expect_equal "$(find "$CACHE" -name 'changed*' -o -name 'added*')" ""
}

@test "proprietary packages are pushed only when asked, externals never, dependencies along" {
    for name in vendor outside other demo; do demo_recipe "$name"; done
    sed -i 's|^    sources:|    proprietary: true\n&|' "$RECIPES/vendor.yaml"
    echo 'depends: [vendor, outside]' >>"$RECIPES/demo.yaml"
    install -D /bin/true site/bin/outside
    stack install demo other --set outside.external="$T/site"
    statuses() { push --json "$@" | jq -r '[.packages[] | "\(.name)=\(.status)"] | sort | join(" ")'; }
    expect_equal "$(statuses demo vendor)" "demo=pushed outside=skipped vendor=skipped"
    expect_equal "$(find "$CACHE" -name 'vendor*')" ""
    expect_equal "$(statuses --proprietary)" "demo=present other=pushed outside=skipped vendor=pushed"
}

@test "without a trusted signature the package is built, and the plan says why" {
    pushed_demo
    accelstack cache keygen other
    run stack plan --json demo --cache "$CACHE"
    expect_plan build "no key is trusted"
    run stack plan --json demo --cache "$CACHE" --trust other.pub
    expect_plan build "which is not trusted"
    run stack plan --json demo --cache "$T/nowhere" --trust lab.pub
    expect_plan build "no such folder"
    run cached plan --json demo --cache "$T/nowhere" --trust other.pub
    expect_plan restore
    [ ! -e "$ROOT" ]
}

@test "the signature covers every member of an entry" {
    pushed_demo
    cp "$ENTRY" good
    for edit in '.name = "x"' '.hash |= ascii_upcase' '.identity.arch = "x"' '.archive.sha256 = .hash' \
        '.archive.size += 1' '.relocation.root = "/x"' '.relocation.links = [{file: "a", target: "/b"}]' \
        '.needs.libraries.a = "b"' '.signatures[] |= .[1:] + .[:1]' '.signatures[] = "zz"'; do
        jq "$edit" good >"$ENTRY"
        run cached plan --json demo
        expect_plan build "does not match its signature"
    done
    jq 'del(.signatures)' good >"$ENTRY"
    run cached plan --json demo
    expect_plan build "no signature"
    head -c 300 good >"$ENTRY"
    run cached plan --json demo
    expect_plan build "damaged or cut off"
    jq '.format = 2' good >"$ENTRY"
    run cached plan --json demo
    expect_plan build "needs a newer accelstack"
}

@test "another package's signed entry cannot stand in" {
    demo_recipe demo
    demo_recipe other
    stack install demo other
    move_to "$T/second"
    cp "$CACHE"/other-*.json "$CACHE"/demo-*.json
    run cached plan --json demo
    expect_plan build "signed for another package"
}

@test "a changed archive is never unpacked: the next cache serves, or the package is built" {
    pushed_demo
    cp -r "$CACHE" spare
    printf X | dd of="$ARCHIVE" bs=1 seek=40 conv=notrunc status=none
    run cached install demo
    expect_status 0
    expect_output "does not have the signed SHA-256" "demo 1.0: built"
    run stack install demo --root "$T/third" --cache "$CACHE" --cache spare --trust lab.pub
    expect_output "demo 1.0: restored"
    truncate -s -1 "$ARCHIVE"
    run cached plan --json demo --root "$T/fourth"
    expect_plan build "damaged or cut off"
}

@test "even a signed entry cannot write outside its package" {
    pushed_demo
    mkdir outside
    cp "$ENTRY" good
    edit_and_sign '.relocation.links = [{file: "../../../outside/a", target: "b"}]'
    run cached plan --json demo
    expect_plan build "a member is missing or wrong"
    cp good "$ENTRY"
    edit_and_sign ".relocation.links = [{file: \"out\", target: \"$T/outside\"}, {file: \"out/a\", target: \"b\"}]"
    run cached install demo
    expect_output "refused to write through the link out/a" "demo 1.0: built"
    expect_equal "$(ls outside)" ""
    [ ! -L "$(prefix_of demo)/out" ]
}

@test "a miss names what differs: CPU features, an option, the version" {
    demo_recipe demo 2.0 1.0
    printf 'native: "true"\noptions: [{name: mode, type: string, default: plain}]\n' >>"$RECIPES/demo.yaml"
    stack install demo
    move_to "$T/second"
    accelstack host --json >here.json
    feature=$(jq -r '.facts.cpu_flags | split(" ")[0]' here.json)
    jq '.facts.cpu_flags |= sub("^[^ ]* "; "")' here.json >older.json
    run cached plan --json demo --host here.json
    expect_plan restore
    run cached plan --json demo --host older.json
    expect_plan build "features that this one lacks: $feature"
    run cached plan --json demo --set demo.mode=fancy
    expect_plan build "the option mode is plain there and fancy here"
    run cached plan --json demo@1.0
    expect_plan build "it has demo 2.0, not 1.0"
}

@test "a package is built where a library, a program or the glibc that it needs is missing" {
    mkdir system
    echo 'int f(void) { return 0; }' | cc -shared -fPIC -xc - -o system/libsite.so
    install -D /bin/true system/bin/helper
    script_recipe user 'requires: [{program: helper}]' <<END
echo 'int f(void); const char *helper = "$T/system/bin/helper"; int main(void) { return f(); }' |
  cc -xc - -o user -L$T/system -lsite -Wl,-rpath,$T/system
END
    PATH=$PATH:$T/system/bin stack install user
    move_to "$T/second"
    run cached plan --json user
    expect_plan restore
    accelstack host --json | jq '.facts.glibc = "2.5"' >old.json
    run cached plan user --host old.json
    expect_output "and this machine has 2.5"
    rm system/bin/helper
    run cached plan user
    expect_output "it may run $T/system/bin/helper"
    rm system/libsite.so
    run cached plan user
    expect_output "it needs the library libsite.so"
}

@test "a web server serves the cache, a cut download resumes, and passwords are kept nowhere" {
    demo_recipe demo 1.0+ds
    echo 'options: [{name: site, type: string, default: "https://me:hunter2@example.org"}]' >>"$RECIPES/demo.yaml"
    stack install demo
    move_to "$T/second"
    run grep -r hunter2 "$CACHE"
    expect_status 1
    http_start web "$CACHE"
    CACHE=$(http_url web http://me:s3cret@)
    http_faults web "auth me:s3cret" "cut 100"
    cached install demo --json >out 2>errors
    expect_equal "$(jq -r '.packages[0].action' out)" restore
    expect_equal "$(http_log web | wc -l)" 3
    cached install demo
    expect_equal "$(http_log web | wc -l)" 3
    for fault in corrupt html "status 401"; do
        http_faults web ok "always $fault"
        cached install demo --root "$T/roots/$fault" >>out 2>>errors
    done
    expect_equal "$(grep -c 'built instead of restored' errors)" 3
    run grep -r s3cret out errors "$ROOT" "$T/roots"
    expect_status 1
}

@test "a failing server is asked for one package only, and not at all offline" {
    demo_recipe one
    demo_recipe two
    http_start web "$T"
    http_faults web "always status 503"
    CACHE=$(http_url web http://me:s3cret@)
    run cached plan --json one two --offline
    expect_plan build "--offline allows no download"
    expect_equal "$(http_log web)" ""
    run cached plan --json one two
    expect_plan build "cannot be reached: HTTP status 503"
    refute_output s3cret
    expect_equal "$(http_log web | wc -l)" 2
}

@test "a compiled-in path that the recipe calls unused no longer names the old root" {
    compiled_recipe
    stack install reader
    move_to "$T/a/longer/root"
    echo 'unused_paths: [bin/reader, "lib/*.a"]' >>"$RECIPES/reader.yaml"
    run cached install reader
    expect_output "reader 1.0: restored"
    run grep -c "$OLD_ROOT/store" "$(prefix_of reader)/bin/reader"
    expect_equal "$output" 0
}

@test "a library that a package brings itself is not asked of the system" {
    script_recipe own <<'END'
echo 'int f(void) { return 0; }' | cc -shared -fPIC -xc - -o libm.so.6 -Wl,-soname,libm.so.6
echo 'int f(void); int main(void) { return f(); }' | cc -xc - -o user -xnone libm.so.6
END
    stack install own
    push
    expect_equal "$(jq -c '.needs.libraries | keys' "$CACHE"/own-*.json)" '["libc.so.6"]'
}

# A pushed package with the system's oneTBB library and a check program, whose compiler notes each of its runs.
# The arguments are more keys of the check.
pushed_threads() {
    printf '#!/bin/sh\necho >>"%s"\nexec c++ "$@" $(cat "%s")\n' "$T/compiles" "$T/more-flags" >cxx
    chmod +x cxx
    touch more-flags
    # As an assertion in a header does, this puts the prefix into the program.
    echo '__attribute__((used)) static const char where[] = __FILE__;' >where.h
    tbb_recipe "-include, \"\${prefix}/where.h\", $OWN_TBB" "compiler: \"$T/cxx\", $*" \
        "{name: header, run: [cp, \"$T/where.h\", \"\${prefix}\"]}"
    stack install threads
    move_to "$T/a/much/longer/root"
    : >compiles
    : >more-flags
}

# expect_proved COMPILES: the kernels ran and passed in the last install, and the compiler has run so often.
expect_proved() {
    expect_equal "$(jq -r '[.results[] | select(.package == "threads") | "\(.status) \(.reused)"] | unique[]' \
        "$ROOT/current/report.json") $(wc -l <compiles)" "pass false $1"
}

@test "the check program travels and the proof does not; validate compiles its own" {
    pushed_threads
    cached install threads
    expect_proved 0
    stack verify
    if grep -rlF "$OLD_ROOT/" "$ROOT/store"; then false; fi

    # It is passed on, though this machine has never compiled it.
    CACHE=$T/further
    move_to "$T/third"
    cached install threads
    expect_proved 0
    stack validate
    expect_equal "$(wc -l <compiles)" 1
}

@test "a carried check program that fails here is compiled again, and that proof is kept" {
    # The first machine has a library that the second lacks.
    echo 'int extra;' | cc -shared -fPIC -o libextra.so -x c -
    echo "-Wl,--no-as-needed $T/libextra.so" >more-flags
    pushed_threads
    rm libextra.so
    run cached install threads
    expect_status 0
    expect_output "The check program that came with threads has failed"
    expect_proved 1
    demo_recipe demo
    run stack install demo
    expect_output "pass, reused"
}

@test "a carried check program is not used for a check that has changed" {
    pushed_threads
    sed -i 's/-O1/-O0/' "$RECIPES/threads.yaml"
    run cached install threads
    expect_output "restored"
    expect_proved 1
}

@test "a check that only compiles does so on each machine" {
    pushed_threads 'compile_only: no device,'
    run cached install threads
    expect_output "restored"
    expect_equal "$(wc -l <compiles)" 1
}

@test "a package is unpacked beside its dependency, and counts only after it" {
    demo_recipe base
    demo_recipe top
    echo 'depends: [base]' >>"$RECIPES/top.yaml"
    stack install top
    move_to "$T/second"
    run cached install top -j 2
    expect_status 0
    expect_equal "$(grep -o '^[a-z]* 1.0: restore[d]*' <<<"$output" | xargs)" \
        "base 1.0: restore top 1.0: restore base 1.0: restored top 1.0: restored"

    # The dependency turns out to be damaged in the cache, and cannot be built either.
    rm -r "$ROOT" archives/base-1.0.tar.gz
    printf XXXX | dd of="$(echo "$CACHE"/base-*.tar.zst)" bs=1 seek=20 conv=notrunc
    run cached install top -j 2 --keep-going
    expect_status 1
    expect_output "top 1.0: restore"
    expect_equal "$(find "$ROOT/store" -name record.json)" ""
}

@test "a second key adds its signature to an entry without check programs, as a release wrote them" {
    pushed_threads
    rm -r "$CACHE"
    stack install threads
    mv "$ROOT/cache/kernels" kernels
    push
    mv kernels "$ROOT/cache/kernels"
    accelstack cache keygen second
    accelstack cache push "$CACHE" --key second.key
    expect_equal "$(jq '.signatures | length' "$CACHE"/threads-*.json)" 2
}
