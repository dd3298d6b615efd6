# shellcheck shell=bash
# For suites that run build/windows/ under wine. They share one pretend computer, since making one
# is slow. Its user's name fits no code page but UTF-8.
# shellcheck source=tests/play/listen.sh
. "$(dirname "${BASH_SOURCE[0]}")/../play/listen.sh"

WINDOWS=$ROOT/build/windows
export USER=Zoë李 LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY
WINEPREFIX=$(mktemp -d)
export WINEPREFIX
trap 'wineserver -k; wineserver -w; rm -rf "$WINEPREFIX"' EXIT

# shellcheck disable=SC2034 # the suites use them
{
    PROFILE=$WINEPREFIX/drive_c/users/$USER
    RECORDS=$PROFILE/AppData/Roaming/tumblebrick
    PROGRAMS=$PROFILE/AppData/Local/Programs/Tumblebrick
    START_MENU="$PROFILE/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
}

# Far longer than anything takes, so that only a hang meets it.
wine() {
    timeout --foreground "${WINE_SECONDS:-600}" wine "$@"
}

windows_version() {
    wine winecfg -v "$1"
}

# tool NAME ARGUMENT...
tool() {
    wine "$WINDOWS/tools/$1.exe" "${@:2}"
}

export PATIENCE=300 # seconds: wine is slow to start a program

# expect_same_run PAK PLAYER.exe: plays standard input here and under wine. Screenshots, traces
# and printing must be the same bytes. Sound may be rounded differently, as libvorbis uses libm.
expect_same_run() {
    local pak options=(--headless --play ../same.play --audio-out sound.wav --trace trace.txt)
    pak=$(realpath "$1")
    cat >same.play
    mkdir linux windows
    (cd linux && tumblebrick "$pak" "${options[@]}" >printed)
    (cd windows && wine "$2" "Z:$pak" "${options[@]}" >printed)
    expect_equal "$(find windows -name '*.png' | wc -l)" "$(grep -c '^shot' same.play)"
    diff -r -x sound.wav linux windows
    expect_equal "$(wc -c <windows/sound.wav)" "$(wc -c <linux/sound.wav)"
    expect_between "$(sox -m -v 1 linux/sound.wav -v -1 windows/sound.wav -n stat 2>&1 |
        awk '/Maximum amp/ { print $3 }')" 0 0.0002
}

if ! { HOME=$WINEPREFIX wine wineboot --init && windows_version win10; } >"$WINEPREFIX/log" 2>&1; then
    echo "not ok - wine starts"
    sed 's/^/# /' "$WINEPREFIX/log"
    exit 1
fi
wineserver -w
