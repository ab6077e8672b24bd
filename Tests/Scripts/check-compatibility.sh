#!/bin/sh
# Builds Tests/Compatibility as a user would, from a copy outside the checkout, and runs it in both language modes.
# Arguments go to `swift build`.
set -eu

CAIRO_CANVAS_PATH=$(cd "$(dirname "$0")/../.." && pwd)
export CAIRO_CANVAS_PATH
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -RL "$CAIRO_CANVAS_PATH/Tests/Compatibility/Package.swift" "$CAIRO_CANVAS_PATH/Tests/Compatibility/Sources" \
    "$CAIRO_CANVAS_PATH/Tests/Compatibility/Assets.xcassets" "$copy"

cd "$copy"
swift build "$@"
programs=$(swift build "$@" --show-bin-path)
"$programs/Swift5"
"$programs/Swift6"
