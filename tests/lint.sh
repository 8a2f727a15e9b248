#!/bin/bash
# The layers, and clang-format, shellcheck and clang-tidy on all code, tests too. Usage: tests/lint.sh BUILD_DIR [FILE...]
set -euo pipefail
build=$(cd "${1:?name a folder in which the program has been built}" && pwd)
shift
cd "$(dirname "$0")/.."

if [ $# -gt 0 ]; then
    files=("$@")
else
    mapfile -t files < <(find bootstrap .ci completion examples portable src tests -type f | sort)
fi

matching() {
    printf '%s\n' "${files[@]}" | grep -E "$1" || true
}

read -ra flags <<<"$(make -s -C "$build" --no-print-directory print-compile-flags | grep -e ^-D)"
# The analyser gives up on a function after so many states. Its own limit, 225000, does not fit in CI's time.
flags+=(-Xclang -analyzer-config -Xclang "max-nodes=${ANALYZER_NODES:-75000}")
failed=0
tests/layers.sh || failed=1
matching '\.(c|h|cpp|hpp|cu|cl)$' | xargs -r clang-format --dry-run --Werror || failed=1
matching '\.(sh|bash|bats)$|^bootstrap$|^\.ci/|^completion/' | xargs -r shellcheck --external-sources || failed=1
# The C++ and CUDA kernels are left out: they need the headers of the packages that they prove.
matching '\.c$' | xargs -r -P "$(nproc)" -I{} clang-tidy --quiet {} -- "${flags[@]}" -Isrc -Isrc/validate/kernels -I"$build" 2>&1 |
    { grep -v ' generated\.$' || true; } || failed=1
exit $failed
