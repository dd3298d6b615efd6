# shellcheck shell=bash
# For suites that play in a real window, on an X server of the test's own with no window manager,
# worked by xdotool. SHOTS=FOLDER keeps the screenshots.
# shellcheck source=tests/play/title.sh
. "$(dirname "${BASH_SOURCE[0]}")/title.sh"

export SDL_AUDIODRIVER=dummy
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

explain_waiting() {
    cat stderr
}

can_wait() {
    [[ -z ${game:-} ]] || kill -0 "$game"
}

# start_display [DEPTH]
# shellcheck disable=SC2120 # the depth is optional
start_display() {
    Xvfb -displayfd 3 -screen 0 "1000x750x${1:-24}" -nolisten tcp -noreset 3>display 2>xvfb.log &
    server=$!
    trap 'kill "$server" ${game:+"$game"} 2>/dev/null; wait' EXIT
    eventually grep -q . display
    DISPLAY=:$(cat display)
    export DISPLAY
}

# start_game TITLE [PLAYER OPTIONS...]
start_game() {
    tumblebrick "$@" --save-dir saves >stdout 2>stderr &
    game=$!
    eventually xdotool search --onlyvisible --pid "$game"
    window=$(head -n 1 last-try)
    xdotool windowmove "$window" 0 0 mousemove 5 5
}

end_game() {
    xdotool key ctrl+alt+shift+q
    wait "$game" || fail "$(cat stderr)"
    game=
}

screenshot() {
    import -silent -window root "$1"
    [[ -z ${SHOTS:-} ]] || cp "$1" "$SHOTS"
}

# screen_shows PICTURE X,Y=RRGGBB...
screen_shows() {
    screenshot "$1"
    expect_pixels "$@"
}

last_printed() {
    expect_equal "$(tail -n 1 stdout)" "$1"
}
