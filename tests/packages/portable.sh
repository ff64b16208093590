#!/usr/bin/env bash
# Uses the portable archive on a display of its own. Usage: portable.sh ARCHIVE
# It needs xvfb, xdotool, x11-xkb-utils and imagemagick.
set -euo pipefail
tests=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT
tar xf "$1" -C "$work" --one-top-level=studio --strip-components=1
cd "$work"
export HOME=$work XDG_RUNTIME_DIR=$work LANG=C.UTF-8 PULSE_SERVER=unix:$work/none DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME LC_ALL LANGUAGE
# shellcheck source=tests/packages/desktop.sh
source "$tests/desktop.sh"

"$tests/bundle.sh" studio

echo "It reads every kind of picture that the manual names"
for format in png jpg gif webp bmp tiff; do
    convert -size 8x8 xc:red "photo.$format"
    studio/bin/brickloop import "photo.$format" --aerial --into photos >/dev/null
    [[ $format == tiff ]] || studio/bin/brickloop import "photo.$format" --into photos >/dev/null
done
studio/bin/brickloop render "$tests/svg-game" -o svg.png
test -e studio/plugins/tls/libqopensslbackend.so
test -e studio/plugins/printsupport/libcupsprintersupport.so

echo "It starts and takes dead keys, whichever plug-ins the desktop asks for"
start_display
setxkbmap us -variant intl
for method in "" ibus fcitx; do
    rm -rf game
    studio/bin/brickloop new game >/dev/null
    QT_QPA_PLATFORM=wayland QT_QPA_PLATFORMTHEME=gtk3 QT_STYLE_OVERRIDE=kvantum QT_IM_MODULE=$method \
        studio/bin/brickloop-studio game 2>/dev/null &
    started+=($!)
    focus " Brickloop$"
    xdotool key ctrl+shift+s
    focus "^Save"
    xdotool key ctrl+a x dead_acute a x Return
    await compgen -G "xáx*" >/dev/null
    kill "${started[-1]}"
    wait "${started[-1]}" || true
    rm -rf xáx* .config .local
done

echo "It speaks German, and its shortcuts work under a Russian layout"
setxkbmap ru
studio/bin/brickloop new pupil --template breakout >/dev/null
LANGUAGE=de studio/bin/brickloop rules pupil | grep -c "^ *Wenn " >/dev/null
test -e studio/translations/qtbase_de.qm
cp pupil/game.json before.json
LANGUAGE=de studio/bin/brickloop-studio pupil 2>/dev/null &
started+=($!)
focus " Brickloop$"
is_saved_with_changes() {
    # By their key codes: Ctrl+A, Ctrl+X and Ctrl+S.
    xdotool key 37+38 37+53 37+39
    ! cmp -s before.json pupil/game.json
}
await is_saved_with_changes
echo "All passed"
