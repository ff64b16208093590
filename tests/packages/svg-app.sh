#!/usr/bin/env bash
# Plays an app that was exported from svg-game on a display of its own, until the SVG shows. Usage: svg-app.sh APP
set -euo pipefail
work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT
# shellcheck source=tests/packages/desktop.sh
source "$(dirname "$0")/desktop.sh"

start_display
QT_QPA_PLATFORM=xcb "$1/play" &
started+=($!)
focus '^Vectors$'
xdotool key Return
await is_svg_shown
