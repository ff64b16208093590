#!/usr/bin/env bash
# Uses the packages in bare Debian roots, as a user without privileges and with the checkout out of reach.
# Run it as root after ./dev package. Usage: bare-roots.sh [ROOT], where ROOT is a fresh debootstrap to copy.
# It needs debootstrap, xvfb, xdotool, pulseaudio, pulseaudio-utils, sox and imagemagick.
set -euo pipefail
packages=$(cd "$(dirname "$0")/../../build/packages" && pwd)
work=$(mktemp -d)
chmod 755 "$work"
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT
# shellcheck source=tests/packages/desktop.sh
source "$(dirname "$0")/desktop.sh"

# Usage: inside ROOT USER COMMAND... The mounts end with the command.
inside() {
    # shellcheck disable=SC2016
    exec unshare --mount sh -ec 'root=$1 user=$2 sockets=$3; shift 3
        mount -t proc proc "$root/proc"; mount --rbind /dev "$root/dev"; mount --bind "$sockets" "$root/mnt"
        exec chroot --userspec="$user:$user" "$root" "$@"' - "$work/$1" "$2" "$work/sockets" \
        env -i -C /home/guest PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/home/guest DISPLAY="${DISPLAY:-}" \
        PULSE_SERVER=unix:/mnt/sound DEBIAN_FRONTEND=noninteractive "${@:3}"
}

make_root() {
    cp -a "$bare" "$work/$1"
    cp /etc/resolv.conf "$work/$1/etc/"
    install -d -o 1000 -g 1000 "$work/$1/home/guest"
}

is_sound_heard() {
    timeout 2 parec -d speakers.monitor --raw --format=s16le --rate=48000 --channels=1 --latency-msec=50 \
        >"$work/heard.raw" || true
    sox -t raw -r 48000 -e signed -b 16 "$work/heard.raw" -n stat 2>&1 |
        awk '/^Maximum amplitude/ && $3 > 0.05 { print "peak", $3; heard = 1 } END { exit !heard }'
}

# Usage: export_from_studio KEY NAME
export_from_studio() {
    focus " Brickloop$"
    xdotool key ctrl+e
    focus '^Export$'
    local choices
    choices=$(xdotool getwindowfocus)
    xdotool key "$1"
    await has_other_dialog "$choices"
    focus '^Export$'
    xdotool key ctrl+a type "/home/guest/$2"
    xdotool key Return
    await test -e "$work/deb/home/guest/$2"
}

has_other_dialog() {
    xdotool search --onlyvisible --name '^Export$' | grep -qvx "$1"
}

start_servers() {
    install -d -m 777 "$work/sockets"
    start_display
    export PULSE_SERVER=unix:$work/sockets/sound
    HOME=$work XDG_RUNTIME_DIR=$work/pulse DBUS_SESSION_BUS_ADDRESS=disabled: pulseaudio -n --daemonize=no \
        --exit-idle-time=-1 --use-pid-file=no --disable-shm --log-level=error -L "module-null-sink sink_name=speakers" \
        -L "module-native-protocol-unix socket=$work/sockets/sound auth-anonymous=1" &
    started+=($!)
    await test -S "$work/sockets/sound"
}

bare=${1:-$work/bare}
[[ -d $bare ]] || debootstrap --variant=minbase bookworm "$bare" >/dev/null
start_servers

echo "The .deb installs"
make_root deb
cp "$packages"/*.deb "$work/deb/tmp/brickloop.deb"
(inside deb 0 sh -c 'apt-get update && apt-get install -y --no-install-recommends /tmp/brickloop.deb') >/dev/null

echo "Its studio makes, plays and exports a game"
inside deb 1000 brickloop-studio &
studio=$!
started+=("$studio")
focus " Brickloop$"
xdotool key ctrl+n
focus '^New Game$'
xdotool key Home Right Return
focus " Brickloop$"
xdotool key F5 sleep 1 keydown space
await is_sound_heard
xdotool keyup space key Escape
export_from_studio Return game.brickloop
export_from_studio alt+w game.html
export_from_studio alt+a "my game"
kill "$studio"
(inside deb 1000 brickloop check game.brickloop)
grep -q 'core.wasm' "$work/deb/home/guest/game.html"
cp -r "$(dirname "$0")/svg-game" "$work/deb/home/guest/"
(inside deb 1000 brickloop export svg-game --as app -o svg-app)

echo "With no Qt, the app opens its window and makes sound"
make_root plain
cp -a "$work/deb/home/guest/my game" "$work/plain/home/guest/"
inside plain 1000 "/home/guest/my game/play" &
app=$!
started+=("$app")
focus '^Breakout$'
xdotool key Return sleep 1 keydown space
await is_sound_heard
xdotool keyup space
kill "$app"

echo "An app with an SVG draws it"
cp -a "$work/deb/home/guest/svg-app" "$work/plain/home/guest/"
inside plain 1000 svg-app/play &
app=$!
started+=("$app")
focus '^Vectors$'
xdotool key Return
await is_svg_shown
kill "$app"

echo "The portable studio imports, exports and plays"
tar xf "$packages"/*.tar.gz -C "$work/plain/home/guest" --one-top-level="my studio" --strip-components=1
cp "$(dirname "$0")"/{svg-game/assets/squares.svg,../web/hum.wav} "$work/plain/home/guest/"
(inside plain 1000 "my studio/bin/brickloop" import squares.svg hum.wav --into imported)
for form in file web app; do
    (inside plain 1000 "my studio/bin/brickloop" export "my studio/examples/clown" --as $form -o clown-$form)
done
inside plain 1000 "my studio/bin/brickloop-studio" "my studio/examples/breakout" &
started+=($!)
focus " Brickloop$"
xdotool sleep 2 key F5 sleep 1 keydown space
await is_sound_heard
echo "All passed"
