# shellcheck shell=bash
# For scripts that work a program's window. They set `work` to a scratch folder, and end the processes in `started`.

# Polls for up to two minutes.
await() {
    for _ in {1..240}; do
        "$@" && return
        sleep 0.5
    done
    echo "Gave up waiting for: $*" >&2
    return 1
}

start_display() {
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1440x900x24 3>"${work:?}/display" &
    started+=($!)
    await test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

# Whether the screen shows the three squares of svg-game: a masked shape, an embedded PNG and an embedded JPEG.
is_svg_shown() {
    import -window root miff:- | convert - -channel RGB -threshold 90% -depth 8 -format %c histogram:info: |
        awk '$1 + 0 > 5000 && /#(FF0000|00FF00|FF00FF)/ { squares++ } END { exit squares != 3 }'
}

# With no window manager, nothing else gives a window the keyboard.
focus() {
    await xdotool search --onlyvisible --name "$1" windowfocus --sync 2>/dev/null
}
