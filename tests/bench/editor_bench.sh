#!/usr/bin/env bash
# On a copy of the Preschool title: the time from saving a file to its showing in the running game's
# window, and how quickly the editor opens and answers. Each ends when a pixel of the X server's own
# screen has changed. TITLE=FOLDER measures another title.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")/../.."
PATH=$(realpath "${BUILD:-build}")/bin:$PATH
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$work"' EXIT
cp -rL "${TITLE:-content/preschool}" "$work/title"
cp -rL content/common "$work/common"
cd "$work"
export XDG_DATA_HOME=$work/data SDL_AUDIODRIVER=dummy GDK_BACKEND=x11 NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
ROUNDS=${ROUNDS:-11} WIDTH=1280 HEIGHT=800

# The scene that needs most memory, with a white square over everything, whose tint is changed.
sam build title -o title.pak -q 2>/dev/null
scene=$(sam list title.pak --json | jq -r '.scenes | max_by(.memory_kb).name')
convert -size 400x300 xc:white title/props/probe.png
cp title/props/probe.png white.png
convert -size 400x300 xc:red red.png
echo 'ME.visible = TRUE' >title/scripts/probe.nog
printf '\n[object probe]\nsprite = probe\nscript = probe\nparallax = 0\nx = 320\ny = 240\nz = 100000\ntint = #FFFFFF\n' |
    cat "title/scenes/$scene.sam" - >white.sam
sed '$s/FFFFFF/FF0000/' white.sam >red.sam
cp white.sam "title/scenes/$scene.sam"
cp title/scripts/probe.nog white.nog
echo 'ME.tint = Rgb(255, 0, 0)' >red.nog

Xvfb -displayfd 3 -screen 0 ${WIDTH}x${HEIGHT}x24 -fbdir . -nolisten tcp -noreset 3>display 2>/dev/null &
until grep -qs . display; do sleep 0.05; done
DISPLAY=:$(cat display)
export DISPLAY
pixels=$(($(stat -c %s Xvfb_screen0) - WIDTH * HEIGHT * 4))

# await COLOUR X Y
await() {
    local wanted=ffffff deadline=$((SECONDS + 60))
    [[ $1 == white ]] || wanted=0000ff
    until [[ $(od -An -tx1 -N3 -j $((pixels + ($3 * WIDTH + $2) * 4)) Xvfb_screen0) == " ${wanted:0:2} ${wanted:2:2} ${wanted:4}" ]]; do
        ((SECONDS < deadline)) || exit 1
        sleep 0.004
    done
}

# measure NAME X Y COMMAND...: the command is given the colour to bring about.
measure() {
    local round colour start
    for ((round = 0; round < 2 * (ROUNDS / 2 + 1); round++)); do
        colour=$( ((round % 2)) && echo white || echo red)
        sleep "0.$((300 + RANDOM % 200))"
        start=$EPOCHREALTIME
        "${@:4}" "$colour"
        await "$colour" "$2" "$3"
        echo "$start $EPOCHREALTIME"
    done | awk '{ print ($2 - $1) * 1000 }' | sort -n |
        awk -v name="$1" '{ ms[NR] = $1 } END { printf "%-34s %7.0f %7.0f\n", name, ms[int(NR / 2) + 1], ms[NR] }'
}

# A picture gets new bytes each time, so that it is never found in the cache.
save_as() {
    { cat "$2.${1##*.}"; [[ $1 != *.png ]] || echo "$EPOCHREALTIME"; } >saving
    mv saving "title/$1"
}

undo_or_redo() {
    if [[ $1 == red ]]; then xdotool key ctrl+z; else xdotool key ctrl+y; fi
}

echo "$(find title/scenes -name '*.sam' | wc -l) scenes, $(($(stat -c %s title.pak) >> 20)) MB built; in the scene '$scene'"
printf '%-34s %7s %7s\n' 'milliseconds' median worst
sam run title --scene "$scene" >/dev/null 2>&1 &
game=$!
window=$(xdotool search --sync --onlyvisible --name .)
xdotool windowsize "${window##*$'\n'}" 640 480 windowmove "${window##*$'\n'}" 0 0
await white 250 200
measure 'save a script, to the game' 250 200 save_as scripts/probe.nog
measure 'save a scene, to the game' 250 200 save_as "scenes/$scene.sam"
measure 'save a picture, to the game' 250 200 save_as props/probe.png
kill "$game"
wait "$game" || true

save_as "scenes/$scene.sam" red
start=$EPOCHREALTIME
sam edit title --scene "$scene" 2>/dev/null &
await red 600 440
echo "$start $EPOCHREALTIME" | awk '{ printf "%-34s %7.0f\n", "open the editor, to its canvas", ($2 - $1) * 1000 }'
save_as "scenes/$scene.sam" white
await white 600 440
xdotool search --onlyvisible --name " SAM$" windowfocus --sync
measure 'undo or redo, to the canvas' 600 440 undo_or_redo
