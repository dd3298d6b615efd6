# shellcheck shell=bash
# What the suites of sprconv and bgconv share. ImageMagick is the independent reader of pictures.
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

ff() { ffmpeg -nostdin -v error -y "$@"; }

# bytes FILE HEX...
bytes() {
    local pair
    for pair in $(tr -d " " <<<"${*:2}" | fold -w 2); do printf %b "\\x$pair"; done >"$1"
}

# A digest of pictures as five bits a channel, in which all that is clear looks alike.
digest() {
    convert "$@" -auto-orient -set colorspace sRGB -type TrueColorAlpha -alpha on -channel RGBA \
        -evaluate And $((0xF800)) +channel -background black -alpha background -print '%wx%h ' \
        -depth 8 rgba:- | md5sum
}

# pixels PICTURE [OPERATION...]: RRGGBBAA for each pixel, in rows from the top.
pixels() {
    convert "$@" -depth 8 rgba:- | od -An -v -tx4 --endian=big | xargs
}

# frames SOURCE [OPTION...]: converts to out.spr, and extracts that to out/.
frames() {
    rm -rf out
    sprconv -o out.spr "$@"
    sprconv extract out.spr -o out
}

# expect_frames PICTURE...
expect_frames() {
    [[ $(digest out/*.png) == "$(digest "$@")" ]] || fail "the frames differ from $1"
}

# expect_info JQ-FILTER VALUE
expect_info() {
    expect_equal "$(sprconv info out.spr --json | jq -c "$1")" "$2"
}

# expect_near METRIC LEVELS A B: the difference, in levels of 255, is no more than that.
expect_near() {
    expect_between "$(convert "$3" "$4" -metric "$1" -compare -format '%[distortion]' info: |
        awk '{ print $1 * 255 }')" 0 "$2"
}

# expect_refusal CAUSE FILE COMMAND...: status 1, the file and the cause named, and nothing written.
expect_refusal() {
    touch stdout stderr
    local before
    before=$(ls -AR)
    expect_status 1 "${@:3}"
    expect_contains stderr "$2" "$1"
    expect_equal "$(ls -AR)" "$before"
}

# Three frames of an odd size in in/, with soft alpha, and flattened in flat/.
make_frames() {
    mkdir in flat
    for n in 1 2 3; do
        convert -size 37x22 xc:none -fill '#E08020' -draw "circle $((n * 7)),11 $((n * 7)),3" \
            -fill '#2060C080' -draw "rectangle 2,$n 30,$((n + 4))" -write "PNG32:in/$n.png" \
            -background '#408040' -flatten "PNG24:flat/$n.png"
    done
}
