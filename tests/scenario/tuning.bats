#!/usr/bin/env bats
# The tuning of CMake builds, with real compilers on a small project.
# shellcheck disable=SC2016 # ${...} in recipes is for accelstack

load common

# A library of the files in src, and a program that prints what its functions `one` and `two` return.
setup() {
    common_setup
    mkdir -p "$T/project/src"
    cd "$T/project" || return
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.19)
project(parts CXX)
file(GLOB sources src/*.cpp)
add_library(parts OBJECT ${sources})
add_library(parts_late OBJECT late.cpp)
add_executable(parts_program main.cpp $<TARGET_OBJECTS:parts> $<TARGET_OBJECTS:parts_late>)
install(TARGETS parts_program)
END
    printf '%s\n' '#include <cstdio>' 'int one(), two();' 'int main() { std::printf("%d %d\n", one(), two()); }' >main.cpp
    : >late.cpp
    echo 'int one() { return 1; }' >src/a.cpp
    echo 'int two() { return 2; }' >src/b.cpp
}

# project_recipe TUNING_ARGUMENTS
project_recipe() {
    tar -C "$T" -czf "$T/parts.tar.gz" project
    cat >"$RECIPES/parts.yaml" <<END
format: 1
name: parts
versions: [{version: "1.0", sources: [{url: "file://$T/parts.tar.gz", sha256: "$(sha256sum <"$T/parts.tar.gz" | cut -c 1-64)"}]}]
steps: [{cmake: [], tuning: [-DTUNING_TARGETS=^parts, $1]}]
END
}

# build_and_expect OUTPUT [TUNING_ARGUMENTS]
build_and_expect() {
    project_recipe "${2:-}"
    run stack install parts
    expect_status 0
    expect_equal "$("$(prefix_of parts)/bin/parts_program")" "$1"
}

# What the last run of Ninja has compiled of the library.
compiled() {
    sed -n 's|.*Building CXX object CMakeFiles/parts.dir/\(.*\).cpp.o|\1|p' "$ROOT"/logs/parts/*/02-build.log | sort | xargs
}

@test "files are joined, and nothing of one reaches the next" {
    echo 'struct unguarded {};' >src/unguarded.h
    printf '%s\n' '#include "unguarded.h"' '#define VALUE 1' 'int one() { return VALUE; }' >src/a.cpp
    printf '%s\n' '#include "unguarded.h"' '#ifdef VALUE' 'int two() { return 0; }' '#else' 'int two() { return 2; }' '#endif' >src/b.cpp
    build_and_expect "1 2"
    refute_output "failed when tuned"
    expect_equal "$(compiled)" tuned/tuned-parts-0
}

@test "files that share a name stay apart, since one would overload the other's" {
    printf '%s\n' 'static int pick(int) { return 1; }' 'int one() { return pick(0); }' >src/a.cpp
    printf '%s\n' 'static int pick(long) { return 2; }' 'int two() { return pick(0); }' >src/b.cpp
    build_and_expect "1 2"
    expect_equal "$(compiled)" "src/a src/b"
}

@test "so do those whose declarations break the line before or after the name" {
    printf '%s\n' 'static const int size' '    = 1;' | tee src/c.cpp >src/d.cpp
    printf '%s\n' 'static const int' 'count = 1;' | tee src/e.cpp >src/f.cpp
    printf '%s\n' 'static const int *' '    none = nullptr;' | tee src/g.cpp >src/h.cpp
    printf '%s\n' 'struct record' '{' '};' | tee src/i.cpp >src/j.cpp
    build_and_expect "1 2"
    refute_output "failed when tuned"
    expect_equal "$(compiled)" "$(echo tuned/tuned-parts-{0,1})"
}

@test "unless the recipe calls the name private, and each file then keeps its own" {
    printf '%s\n' 'static int pick(int) { return 1; }' 'int one() { return pick(0); }' >src/a.cpp
    printf '%s\n' 'static int pick(long) { return 2; }' 'int two() { return pick(0); }' >src/b.cpp
    build_and_expect "1 2" "-DTUNING_PRIVATE=src/.*:pick"
    expect_equal "$(compiled)" tuned/tuned-parts-0
}

@test "a name that was wrongly called private costs nothing but time" {
    build_and_expect "1 2" "-DTUNING_PRIVATE=:one"
    expect_output "failed when tuned"
}

@test "a file gets no namespace that it did not open" {
    printf '%s\n' '#pragma once' 'inline int pick(long) { return 2; }' 'namespace other { inline int pick(int) { return 1; } }' >src/pick.h
    printf '%s\n' '#include "pick.h"' 'using namespace other;' 'int one() { return pick(0); }' >src/a.cpp
    printf '%s\n' '#include "pick.h"' 'int two() { return pick(0); }' >src/b.cpp
    build_and_expect "1 2"
}

@test "nor one that another file's header opens" {
    printf '%s\n' '#pragma once' 'inline int pick(long) { return 2; }' 'namespace other { inline int pick(int) { return 1; } }' >src/pick.h
    printf '%s\n' '#pragma once' '#include "pick.h"' 'using namespace other;' >src/open.h
    printf '%s\n' '#include "open.h"' 'int one() { return pick(0); }' >src/a.cpp
    printf '%s\n' '#include "pick.h"' 'int two() { return pick(0); }' >src/b.cpp
    build_and_expect "1 2"
}

@test "a header that is included under a condition is read before any file opens a namespace" {
    printf '%s\n' '#pragma once' 'inline int pick(long) { return 2; }' 'namespace other { inline int pick(int) { return 1; } }' >src/pick.h
    printf '%s\n' '#pragma once' 'inline int picked() { return pick(0); }' >src/picked.h
    printf '%s\n' '#include "pick.h"' 'using namespace other;' 'int one() { return pick(0); }' >src/a.cpp
    printf '%s\n' '#include "pick.h"' "#if 1 && \\" '    2 // always' '#include "picked.h"' '#else' '#include "absent.h"' '#endif' \
        'using namespace other;' 'int two() { return picked(); }' >src/b.cpp
    build_and_expect "1 2"
    expect_equal "$(compiled)" tuned/tuned-parts-0
}

@test "a header that breaks only when tuned costs nothing but time" {
    printf '%s\n' '#pragma once' '#if __INCLUDE_LEVEL__ != 1 || defined OTHER' '#error broken' '#endif' >src/broken.h
    printf '%s\n' '#pragma once' '#define OTHER' >src/other.h
    sed -i '1i #include "other.h"' src/a.cpp
    sed -i '1i #include "broken.h"' src/b.cpp
    build_and_expect "1 2"
    expect_output "some files failed when tuned; going on with upstream's flags"
    expect_equal "$(compiled)" "src/a src/b"
    grep -q '#error broken' "$ROOT"/logs/parts/*/tuning-1.log
}

@test "so does a file that links only when it is optimised" {
    printf '%s\n' 'int missing();' 'static int never(bool is) { return is ? missing() : 2; }' 'int two() { return never(false); }' >src/b.cpp
    build_and_expect "1 2" -DTUNING_UNUSED=src/b
    expect_output "failed when tuned"
}

@test "a shared library does not lose a function whose parameter's type another file's header hides" {
    cat >>CMakeLists.txt <<'END'
add_library(whole SHARED $<TARGET_OBJECTS:parts>)
set_target_properties(parts PROPERTIES POSITION_INDEPENDENT_CODE ON)
install(TARGETS whole DESTINATION lib)
END
    printf '%s\n' '#pragma once' 'struct thing {};' 'namespace inner { template <class T> int take(thing *); }' >src/take.h
    printf '%s\n' '#pragma once' 'namespace inner { struct thing {}; }' >src/hide.h
    printf '%s\n' '#include "hide.h"' 'int one() { return 1; }' >src/a.cpp
    printf '%s\n' '#include "take.h"' 'namespace inner { template <class T> int take(thing *) { return 3; }' \
        ' template int take<void(int)>(thing *); }' 'int two() { return 2; }' >src/b.cpp
    printf '%s\n' '#include "src/take.h"' 'int three() { return inner::take<void(int)>(nullptr); }' >caller.cpp
    echo 'target_sources(whole PRIVATE caller.cpp)' >>CMakeLists.txt
    build_and_expect "1 2"
    expect_output "failed when tuned"
    expect_equal "$(nm -DCu "$(prefix_of parts)/lib/libwhole.so" | grep -c take)" 0
}

@test "a shared library keeps the undefined names that upstream leaves to its users" {
    printf '%s\n' 'add_library(whole SHARED open.cpp)' >>CMakeLists.txt
    echo 'int theirs(); int ours() { return theirs(); }' >open.cpp
    build_and_expect "1 2"
    grep -q 'tuned-parts-0.cpp.o' "$ROOT"/logs/parts/*/*.log
    expect_equal "$(compiled | grep -c src/)" 0
}

@test "a real error is reported as the project's own file has it" {
    echo 'int two() { return undeclared; }' >src/b.cpp
    project_recipe ""
    run stack install parts
    expect_status 1
    expect_output "src/b.cpp:1"
    expect_equal "$(grep -c 'failed when tuned' <<<"$output")" 1
}

@test "cold files are not optimised unless their text says so, and never lend their inline functions" {
    level=('#ifdef __OPTIMIZE__' '#define LEVEL 3' '#else' '#define LEVEL 0' '#endif')
    printf '%s\n' "${level[@]}" '__attribute__((noinline)) inline int shared() { return LEVEL; }' >src/level.h
    printf '%s\n' '#include "level.h"' 'int one() { return 10 * shared() + LEVEL; }' >src/a.cpp
    printf '%s\n' '#include "src/level.h"' 'int (*late)() = shared;' >late.cpp
    printf '%s\n' "${level[@]}" 'int two() { return LEVEL; } // in a loop' >src/b.cpp
    build_and_expect "30 3" "-DTUNING_COLD=src/, -DTUNING_HOT=loop"
}

@test "small files are optimised for size, and lend their inline functions only to cold ones" {
    level=('#ifdef __OPTIMIZE_SIZE__' '#define LEVEL 1' '#elif defined __OPTIMIZE__' '#define LEVEL 3' '#else' '#define LEVEL 0' '#endif')
    printf '%s\n' "${level[@]}" >src/level.h
    printf '__attribute__((noinline)) inline int %s() { return LEVEL; }\n' with_hot with_cold >>src/level.h
    printf '%s\n' '#include "level.h"' 'int one() { return 100 * with_hot() + 10 * with_cold() + LEVEL; }' >src/a.cpp
    printf '%s\n' '#include "level.h"' 'int two() { return LEVEL; }' >src/b.cpp
    printf '%s\n' '#include "level.h"' 'int (*early)() = with_cold;' >src/0.cpp
    printf '%s\n' '#include "src/level.h"' 'int (*late)() = with_hot;' >late.cpp
    build_and_expect "311 3" "-DTUNING_SMALL=src/a, -DTUNING_COLD=src/0"
}

@test "units get the recipe's options, and one that the compiler refuses costs nothing but time" {
    printf '%s\n' '#ifndef VALUE' '#define VALUE 2' '#endif' 'int two() { return VALUE; }' >src/b.cpp
    build_and_expect "1 3" -DTUNING_OPTIONS=-DVALUE=3
    touch changed # the options are in no identity
    build_and_expect "1 2" "-DTUNING_OPTIONS=-DVALUE=3;--no-such-option"
    expect_output "failed when tuned"
}

@test "a target's options reach no other target" {
    printf '%s\n' '#ifndef VALUE' '#define VALUE 2' '#endif' 'int two() { return VALUE; }' >src/b.cpp
    build_and_expect "1 3" "-DTUNING_OPTIONS_parts=-DVALUE=3, -DTUNING_OPTIONS_parts_late=-DVALUE=4"
}

@test "a build for debugging is not optimised" {
    printf '%s\n' '#ifdef __OPTIMIZE__' '#error optimised' '#endif' | tee -a src/{a,b,c,d}.cpp
    build_and_expect "1 2" "-DCMAKE_BUILD_TYPE=Debug, -DTUNING_SMALL=src/a, -DTUNING_OPTIONS=-O2"
    refute_output "failed when tuned"
}

# expect_ccache_hits [TUNING_ARGUMENTS]
expect_ccache_hits() {
    command -v ccache >/dev/null || skip "ccache is not installed"
    unset CCACHE_DISABLE
    export CCACHE_DIR=$T/ccache
    build_and_expect "1 2" "${1:-}"
    ccache --zero-stats
    stack --root "$T/other" install parts
    ccache --print-stats >"$T/stats"
    expect_equal "$(awk '/^cache_miss/ { print $2 }' "$T/stats")" 0
    hits=$(awk '/^direct_cache_hit/ { print $2 }' "$T/stats")
    [ "$hits" -ge $(($(compiled | xargs -n 1 | grep -vc headers) + 2)) ] || complain "expected a hit for each file"
}

@test "ccache knows the units again in another root" {
    expect_ccache_hits
}

# Makes four units with Clang. `one` returns 1 if its header was precompiled, and `two` returns the header's VALUE.
many_units() {
    command -v clang++ >/dev/null || skip "clang is not installed"
    printf '%s\n' '#pragma once' '#ifndef VALUE' '#define VALUE 2' '#endif' 'constexpr int value = VALUE;' \
        'constexpr bool has_word(const char *s) { return *s && (!__builtin_strncmp(s, "-headers-", 9) || has_word(s + 1)); }' \
        'constexpr bool is_precompiled = has_word(__BASE_FILE__);' >src/common.h
    printf '%s\n' '#include "common.h"' 'int one() { return is_precompiled; }' >src/a.cpp
    printf '%s\n' '#include "common.h"' 'int two() { return value; }' >src/b.cpp
    for name in c d e f g h; do
        echo '#include "common.h"' >src/$name.cpp
    done
    with_clang="-DCMAKE_CXX_COMPILER=clang++, -DTUNING_FILES=2"
}

@test "the headers that most units read are precompiled" {
    many_units
    build_and_expect "1 2" "$with_clang"
    refute_output "failed when tuned"
}

@test "a header that cannot be precompiled leaves the units joined" {
    many_units
    echo 'static_assert(!is_precompiled, "broken");' >>src/common.h
    build_and_expect "0 2" "$with_clang"
    expect_output "failed when tuned"
    expect_equal "$(compiled)" "$(echo tuned/tuned-parts-{0..3})"
}

@test "a file that sets a macro for a header does not get the precompiled one" {
    many_units
    sed -i '1i #define VALUE 3' src/b.cpp
    build_and_expect "1 3" "$with_clang, -DTUNING_UNUSED=src/"
    refute_output "failed when tuned"
}

@test "a header that opens a namespace is not precompiled for the units that lack it" {
    many_units
    printf '%s\n' 'inline int pick(long) { return 2; }' 'namespace other { inline int pick(int) { return 1; } }' >>src/common.h
    printf '%s\n' '#pragma once' '#include "common.h"' 'using namespace other;' >src/open.h
    sed -i 's/common.h/open.h/' src/[c-h].cpp
    sed -i 's/value/pick(0)/' src/b.cpp
    build_and_expect "1 2" "$with_clang"
}

@test "ccache knows units with precompiled headers in another root, and notices a change to a header" {
    many_units
    expect_ccache_hits "$with_clang"
    sed -i 's/VALUE 2/VALUE 3/' src/common.h
    project_recipe "$with_clang"
    stack --root "$T/third" install parts
    expect_equal "$("$(echo "$T"/third/store/parts-*)/bin/parts_program")" "1 3"
}

@test "the functions of a header are not inlined if the recipe says so, and those of the standard library still are" {
    many_units
    mkdir include
    echo 'target_include_directories(parts PRIVATE include)' >>CMakeLists.txt
    printf '%s\n' '#pragma once' '#include <algorithm>' 'inline int emit(int n) { return std::max(n, 2); }' >include/emit.h
    echo '#include "emit.h"' >>src/common.h
    echo 'int (*kept)(int) = [](int n) { return emit(n); };' >>src/b.cpp
    build_and_expect "1 2" "$with_clang, -DTUNING_NOINLINE=emit"
    expect_equal "$(nm -C "$(prefix_of parts)/bin/parts_program" | grep -o 'emit(int)\|std::max')" "emit(int)"
}

@test "tuning is no part of an identity" {
    project_recipe ""
    tuned=$(stack plan parts --json | jq -r '.packages[].hash')
    sed -i 's/, tuning: .*/}]/' "$RECIPES/parts.yaml"
    expect_equal "$(stack plan parts --json | jq -r '.packages[].hash')" "$tuned"
}
