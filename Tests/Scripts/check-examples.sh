#!/bin/bash
# Compiles every swift block of README.md and docs/ against modules that are already built, without linking it.
# Each block is the whole main.swift of a program that imports CairoCanvas and CairoCharts.
#
# usage: check-examples.sh [BUILD_FOLDER [PAGE...]]     BUILD_FOLDER defaults to .build/debug
set -euo pipefail

root=$(realpath "$(dirname "$0")/../..")
build=$(realpath -m "${1:-$root/.build/debug}")
if [ ! -e "$build/Modules/CairoCharts.swiftmodule" ]; then
    echo "check-examples: $build holds no CairoCharts module; run 'swift build' first" >&2
    exit 1
fi
if [ $# -gt 1 ]; then
    pages=("${@:2}")
else
    cd "$root"
    shopt -s globstar
    pages=(README.md docs/**/*.md)
fi

examples=$(mktemp -d)
trap 'rm -rf "$examples"' EXIT

# #sourceLocation makes the compiler report a fault at its line of the page.
awk -v folder="$examples" '
    function unclosed() { print "check-examples: " start ": the block never ends" > "/dev/stderr"; failed = 1; exit 1 }
    { sub(/\r$/, "") }
    file && FNR == 1 { unclosed() }
    file && /^[ \t]*```[ \t]*$/ { close(file); file = ""; next }
    file { print > file; next }
    /^[ \t]*```[ \t]*swift([ \t].*)?$/ {
        start = FILENAME ":" FNR
        file = folder "/" ++count ".swift"
        printf "import CairoCanvas\nimport CairoCharts\n#sourceLocation(file: \"%s\", line: %d)\n", FILENAME, FNR + 1 > file
    }
    END { if (file && !failed) unclosed() }
' "${pages[@]}"

count=$(find "$examples" -name '*.swift' | wc -l)
if [ "$count" -eq 0 ]; then
    echo "check-examples: found no swift blocks in ${pages[*]}" >&2
    exit 1
fi

# Going as far as SIL adds the checks for initialisation, missing returns and data races.
flags=(
    -emit-sil -o /dev/null -swift-version 6 -module-name Example -suppress-warnings -diagnostic-style llvm
    -I "$build/Modules" -module-cache-path "$build/ModuleCache"
    -load-plugin-executable "$build/CanvasMacros-tool#CanvasMacros"
)
for map in "$root"/Sources/*/module.modulemap; do flags+=(-Xcc "-fmodule-map-file=$map"); done
for include in $(pkg-config --cflags-only-I pangocairo); do flags+=(-Xcc "$include"); done

if ! find "$examples" -name '*.swift' -print0 | xargs -0 -n 1 -P "$(nproc)" swiftc "${flags[@]}"; then
    echo "check-examples: some of the $count examples do not compile" >&2
    exit 1
fi
echo "check-examples: all $count examples compile"
