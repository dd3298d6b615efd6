# shellcheck shell=bash
# An X server of the test's own, with no window manager, and a pair of hands and eyes for it.
# Things are found by their colour, so that no test depends on a font. SHOTS=FOLDER keeps pictures.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_CONFIG_HOME XDG_STATE_HOME
export SDL_AUDIODRIVER=dummy GDK_BACKEND=x11 GTK_THEME=Adwaita GDK_SCALE=1 LC_ALL=C.UTF-8
export NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory GIO_USE_VFS=local DBUS_SESSION_BUS_ADDRESS=disabled:
# GTK keeps much to the end. The unit tests look for leaks in sam/edit.
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0

explain_waiting() {
    keep_shot failure
    cat editor.log
}

keep_shot() {
    [[ -z ${SHOTS:-} ]] || import -silent -window root -depth 8 "$SHOTS/$1.png"
}

start_desktop() {
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
    trap 'jobs -p | xargs -r kill 2>/dev/null; wait' EXIT
    eventually grep -q . display
    DISPLAY=:$(cat display)
    export DISPLAY
}

# await_window PATTERN: gives it the keyboard, and sets $window.
await_window() {
    eventually xdotool search --onlyvisible --name "$1"
    window=$(head -n 1 last-try)
    xdotool windowfocus --sync "$window"
}

has_no_window() {
    ! xdotool search --onlyvisible --name "$1"
}

# answer PATTERN KEY...: works a dialog, and goes back to the editor.
answer() {
    await_window "$1"
    xdotool key "${@:2}"
    eventually has_no_window "$1"
    await_window ' SAM$'
}

window_count_is() {
    [[ $(xdotool search --onlyvisible --pid "$editor" | wc -l) == "$1" ]]
}

# choose_from_menu LETTER LETTER
choose_from_menu() {
    xdotool key "alt+$1"
    eventually window_count_is 2
    xdotool key "$2"
    eventually window_count_is 1
}

# colour_box RRGGBB [AREA]: prints "width height left top" of where that colour is on the screen.
colour_box() {
    import -silent -window root -crop "${2:-1280x800+0+0}" -depth 8 ppm:- |
        convert ppm:- -fill black +opaque "#$1" -bordercolor black -border 1 -format '%@\n' info: |
        awk -F '[x+]' '$1 > 3 && $2 > 3 { print $1, $2, $3 - 1, $4 - 1; found = 1 } END { exit !found }'
}

# pixel X Y
pixel() {
    import -silent -window root -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tx1 | tr -d ' '
}

# pixel_is_not RRGGBB X Y
pixel_is_not() {
    [[ $(pixel "$2" "$3") != "$1" ]]
}

# pixel_is RRGGBB X Y
pixel_is() {
    [[ $(pixel "$2" "$3") == "$1" ]]
}

start_editor() {
    sam edit "$@" >>editor.log 2>&1 &
    editor=$!
}

# Waits for the scene to show at its own size, and finds the stage's top left corner.
await_canvas() {
    local width height left top
    await_window ' SAM$'
    xdotool key ctrl+0 ctrl+1
    eventually colour_box 45474D
    read -r width height left top <last-try
    stage_left=$((left + (width + 1) / 2 - 320))
    stage_top=$((top + (height + 1) / 2 - 240))
    eventually pixel_is_not 45474d $((stage_left + 5)) $((stage_top + 120))
}

# on_stage X Y: the place on the screen.
on_stage() {
    echo $((stage_left + $1)) $((stage_top + $2))
}

# click_at X Y
click_at() {
    xdotool mousemove $((stage_left + $1)) $((stage_top + $2)) click 1
}

# drag_on_stage X Y X Y
drag_on_stage() {
    xdotool mousemove $((stage_left + $1)) $((stage_top + $2)) mousedown 1 \
        mousemove $((stage_left + ($1 + $3) / 2)) $((stage_top + ($2 + $4) / 2)) \
        mousemove $((stage_left + $3)) $((stage_top + $4)) mouseup 1
}

# hover_until_lit X Y RRGGBB
hover_until_lit() {
    xdotool mousemove $(($1 + 1)) "$2" mousemove "$1" "$2"
    colour_box "$3"
}

# drag_and_drop X Y X Y RRGGBB: lets go once the place lights up in that colour.
drag_and_drop() {
    xdotool mousemove "$1" "$2" mousedown 1 mousemove $(($1 + 5)) $(($2 + 5)) mousemove $(($1 + 15)) $(($2 + 15))
    eventually hover_until_lit "$3" "$4" "$5"
    xdotool mouseup 1
}

# drop_file FILE X Y RRGGBB: as from a file manager.
drop_file() {
    "$BUILD/tests/file_dragger" "$1" 2>/dev/null &
    local dragger=$!
    await_window '^Files$'
    xdotool windowmove --sync "$window" 700 700
    drag_and_drop 710 710 "${@:2}"
    wait "$dragger"
    await_window ' SAM$'
}

# draft_has PATH TEXT: whether the editor has that in the farm's file, saved or not.
draft_has() {
    grep -F -- "$2" ../data/tumblebrick-editor/*/draft/"$(pwd -P)/farm/$1"
}

draft_lacks() {
    ! draft_has "$@"
}

save() {
    await_window '^•.* SAM$'
    xdotool key ctrl+s
    eventually has_no_window '^•'
}

quit_editor() {
    await_window ' SAM$'
    xdotool key ctrl+q
    wait "$editor"
    ! grep -E 'CRITICAL|Gtk-WARNING' editor.log || fail 'GTK complained'
}
