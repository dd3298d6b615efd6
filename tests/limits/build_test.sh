#!/usr/bin/env bash
# The limits on a title's files.
# shellcheck source=tests/limits/limits.sh
. "$(dirname "$0")/limits.sh"

start_title() {
    rm -rf title
    printf '[title]\nid = test\nname = Test\nstart = main\n' | put title.ini
    echo '[scene]' | put scenes/main.sam
}

# Leaves a fresh title for the next case.
expect_unbuilt() {
    expect_limit "$1" sam build title -o title.pak -j 1
    [[ ! -e title.pak ]]
    start_title
}

# scene_of COUNT TEXT [HEADING]
scene_of() {
    { printf '%b' "${3:-}" && repeat "$1" "$2"; } >>title/scenes/main.sam
}

# bytes HEX
bytes() {
    printf '%b' "$(sed -E 's/ *(..)/\\x\1/g' <<<"$1")"
}

# claim PATH HEX: a file of a hundred megabytes, all zeros but for its header.
claim() {
    bytes "$2" | put "$1"
    truncate -s 100M "title/$1"
}

test_files_that_are_too_large() {
    local file kilobytes
    start_title
    while read -r file kilobytes; do
        claim "$file" 3b
        expect_unbuilt "$file: error: the file is too large: the limit is $kilobytes KB"
    done <<'END'
title.ini 8192
scenes/big.sam 8192
text/en.po 8192
interface/big.effect 8192
scripts/big.nog 16384
END
}

test_fonts_and_scores_that_are_too_large() {
    local file
    start_title
    for file in interface/big.ttf music/big.mod music/big.mid; do
        claim "$file" 00
        expect_unbuilt 'the limit is 65536 KB'
    done
}

test_pictures_that_are_too_large() {
    local tga='00 00 02 0000 0000 00 0000 0000'
    start_title
    claim props/wide.tga "$tga 0110 0100 18 00"
    expect_unbuilt 'the limit is 4096 pixels a side'
    claim backgrounds/vast.tga "$tga ffff ffff 18 00"
    expect_unbuilt 'the limit is 16384 pixels a side'
    claim backgrounds/square.tga "$tga 0040 0040 18 00"
    expect_unbuilt 'the limit is 33554432 pixels in all'
}

test_an_animation_of_too_many_frames() {
    convert -size 400x400 xc:red sheet.png
    expect_limit 'the limit is 100000 frames' sprconv sheet.png --grid 1x1 -o long.spr
}

test_sounds_that_are_too_long() {
    local folder
    start_title
    sox -n -r 1000 -b 8 long.wav trim 0 7200
    put sounds/long.wav <long.wav
    expect_unbuilt 'the limit is 1 minute'
    for folder in dialogs/en music; do
        put "$folder/long.wav" <long.wav
        expect_unbuilt 'the limit is 15 minutes'
    done
    mkdir title/movies
    ffmpeg -nostdin -v error -f lavfi -i color=red:16x16:r=1/60:d=7200 -c:v ffv1 title/movies/long.mkv
    expect_unbuilt 'the limit is 15 minutes'
}

test_scenes_that_hold_too_much() {
    start_title
    scene_of 400000 '[object o%d]\n'
    expect_unbuilt 'too many objects, with all that it includes: the limit is 100000'
    scene_of 100000 '[path p%d]\n0 = 0, 0\n1 = 1, 1\n'
    expect_unbuilt 'too many paths, with all that it includes: the limit is 1000'
    scene_of 100000 '[tileset t%d]\nsize = 8\n'
    expect_unbuilt 'too many tilesets'
    scene_of 100000 '[map m%d]\ntileset = t\nrow = .\n' '[tileset t]\nsize = 8\n'
    expect_unbuilt 'too many maps'
    scene_of 400000 '%d = 0, 0\n' '[path long]\n'
    expect_unbuilt 'too many keys: the limit is 2000'
    scene_of 1001 '%d = 0, 0\n' '[path long]\n'
    expect_unbuilt '1001 keys, and the limit is 1000'
    scene_of 20000 x '[object sign]\ntext = '
    expect_unbuilt 'at most 10000 bytes'
    scene_of 300 x '[object a]\nname = '
    expect_unbuilt 'the limit is 255 bytes'
}

test_maps_that_are_too_large() {
    local heading='[tileset t]\nsize = 8\n[map m]\ntileset = t\n'
    start_title
    scene_of 4000000 . "${heading}row = "
    expect_unbuilt 'the limit is 1000'
    scene_of 1001 'row = .\n' "$heading"
    expect_unbuilt '1001 rows, and the limit is 1000'
    printf '[tileset t]\nsize = 513\n' >>title/scenes/main.sam
    expect_unbuilt 'from 4 to 512'
}

test_the_most_objects_and_the_largest_map_build_and_play() {
    start_title
    scene_of 1000 "row = $(repeat 1000 .)\n" '[tileset t]\nsize = 512\n[map m]\ntileset = t\n'
    scene_of 99999 '[object o%d]\n' '[object floor]\nmap = m\n'
    expect_status 0 capped sam build title -o title.pak -j 1
    echo 'expect o99999.x = 0' >test.play
    expect_status 0 capped tumblebrick title.pak --headless --play test.play
}

test_nesting_that_is_too_deep() {
    local i
    start_title
    echo 'include = s1' >>title/scenes/main.sam
    for i in {1..32}; do
        printf '[scene]\ninclude = s%d\n' $((i + 1)) | put "scenes/s$i.sam"
    done
    echo '[scene]' | put scenes/s33.sam
    expect_unbuilt 'includes lie too deep here: the limit is 32'
    mkdir -p "title/sounds/$(repeat 100 a/)"
    expect_unbuilt 'folders lie too deep here: the limit is 8'
    mkdir shared{1..17}
    echo "shares = $(repeat 17 '../shared%d, ')" >>title/title.ini
    expect_unbuilt 'the limit is 16'
}

test_settings_that_are_too_large() {
    start_title
    echo 'stage = 100000x100000' >>title/title.ini
    expect_unbuilt 4096
    paint props/dot.png 2x2 red
    printf '[effect]\n%s\n' "image = $(repeat 32 'dot, ') dot" | put interface/many.effect
    expect_unbuilt 'the limit is 32'
}

# folders_listed FIRST LAST: by a build with those assets more, each of which it must convert.
folders_listed() {
    local i
    mkdir -p title/dialogs/en
    for ((i = $1; i <= $2; i++)); do
        paint "props/dot$i.png" 2x2 "#00000$i"
        paint "backgrounds/sky$i.png" 8x8 "#00000$i"
        sox -n -r 8000 -b 16 "title/dialogs/en/line$i.wav" synth 0.05 sine "${i}00"
    done
    ASAN_OPTIONS=detect_leaks=0 strace -f -o calls -e trace=openat sam build title -o title.pak >&2
    grep -c '"title/.*O_DIRECTORY' calls
}

# Once for each file would make the time go with the square of a title's size.
test_a_build_lists_no_more_folders_for_more_assets() {
    strace -o probe true || skip 'strace is not allowed here'
    start_title
    local few
    few=$(folders_listed 1 1)
    expect_equal "$(folders_listed 2 6)" "$few"
}

run_tests "$@"
