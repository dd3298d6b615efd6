# shellcheck shell=bash
# For suites about the worlds of action games.
# shellcheck source=tests/play/listen.sh
. "$(dirname "${BASH_SOURCE[0]}")/listen.sh"

# map ROW...: starts the scene `main` with an object `walls`, which shows these cells of 40 pixels.
map() {
    printf '%s\n' '[scene]' '[tileset kinds]' 'size = 40' 'w = wall, wall' 'l = ledge, ledge' \
        'f = fence, fence' 'c = cover, cover' 's = spot' '[map level]' 'tileset = kinds' "${@/#/row = }" |
        put scenes/main.sam
    object walls map=level
}

# box NAME X Y KEY=VALUE...: a solid object of 20 by 20, unless the keys say otherwise.
box() {
    local size=()
    [[ $* == *width=* ]] || size+=(width=20)
    [[ $* == *height=* ]] || size+=(height=20)
    object "$1" "x=$2" "y=$3" solid=true "${size[@]}" "${@:4}"
}

# script NAME LINE...: a script that runs these lines as it starts.
script() {
    printf '%s\n' 'ON Start' "${@:2}" 'END ON' | put "scripts/$1.nog"
}

# from_manual PAGE: the page's scene is added to `main`, and its named scripts join the title.
from_manual() {
    mkdir -p title/scenes title/scripts
    [[ -f title/scenes/main.sam ]] || echo '[scene]' >title/scenes/main.sam
    awk '/^```/ { file = /ini/ ? "title/scenes/main.sam" : ""; next }
         /^. [a-z]+[.]nog$/ { file = "title/scripts/" $2 }
         file { print >>file }' "$ROOT/docs/$1"
}

# Plays standard input at a slow, the usual and a quick frame rate. The arguments are what is printed.
play_at_any_rate() {
    local fps steps
    steps=$(cat)
    for fps in 10 60 240; do
        play --fps "$fps" --draw-every 1000 <<<"$steps"
        expect_printed "$@"
    done
}

# near OBJECT.FIELD VALUE MARGIN: the steps of a play file that check it.
near() {
    awk "BEGIN { print \"expect $1 >=\", $2 - $3; print \"expect $1 <=\", $2 + $3 }"
}
