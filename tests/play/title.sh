# shellcheck shell=bash
# For suites that make a small title in ./title and play it headless.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# put PATH: standard input becomes a file of the title.
put() {
    mkdir -p "title/$(dirname "$1")"
    cat >"title/$1"
}

# paint PATH SIZE COLOUR [CONVERT OPTIONS...]: a picture of one colour, which the options may draw on.
paint() {
    mkdir -p "title/$(dirname "$1")"
    convert -size "$2" "xc:$3" "${@:4}" "PNG32:title/$1"
}

# object NAME KEY=VALUE...: adds an object to the scene `main`, or to $SCENE.
object() {
    local file=title/scenes/${SCENE:-main}.sam
    mkdir -p title/scenes
    [[ -f $file ]] || echo '[scene]' >"$file"
    printf '%s\n' "[object $1]" "${@:2}" >>"$file"
}

# The title starts in the scene `main`, unless it has a title.ini of its own.
build_title() {
    [[ -f title/title.ini ]] || printf '[title]\nid = test\nname = Test\nstart = main\n' | put title.ini
    expect_status 0 sam build title -o title.pak
}

# play_for STATUS [PLAYER OPTIONS...]: plays standard input, building the title the first time.
play_for() {
    cat >test.play
    [[ -f title.pak ]] || build_title
    expect_status "$1" tumblebrick title.pak --headless --play test.play "${@:2}"
}

# shellcheck disable=SC2120 # its options are optional
play() {
    play_for 0 "$@"
}

# expect_printed LINE...: all that the scripts printed.
expect_printed() {
    expect_equal "$(cat stdout)" "$(printf '%s\n' "$@")"
}

# expect_pixels PICTURE X,Y=RRGGBB...
expect_pixels() {
    local claim format='' wanted=''
    for claim in "${@:2}"; do
        format+="${claim%=*}=%[hex:p{${claim%=*}}] "
        wanted+="$claim "
    done
    expect_equal "$(convert "$1" -alpha off -depth 8 -format "$format" info:)" "$wanted"
}
