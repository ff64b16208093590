#!/usr/bin/env bash
# Installs a build to a prefix, moves that, and uses it from there. Usage, from the source's root: installed.sh BUILD
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/my prefix"
cmake --install "$1" --prefix "$work/first" >/dev/null
mv "$work/first" "$prefix"
game=$prefix/share/brickloop/examples/breakout

cmake -S "$prefix/share/doc/brickloop/manual/own-loop" -B "$work/loop" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror"
cmake --build "$work/loop"
played=$("$work/loop/own-loop" "$game")
echo "$played"
[[ $played == won* ]]
"$prefix/bin/brickloop" run "$game" --replay win --json | grep -F "\"${played##* }\""

"$prefix/bin/brickloop" render tests/packages/svg-game -o "$work/svg.png"

if [[ -e $1/share/brickloop/web/core.wasm ]]; then
    "$prefix/bin/brickloop" export "$game" --as web -o "$work/game.html"
    grep -qF '<title>Breakout</title>' "$work/game.html"
fi
