#!/usr/bin/env bash
# Backgrounds: any size, alpha, the dither, the budget and bad input.
# shellcheck source=tests/commands/pictures.sh
source "$(dirname "$0")/pictures.sh"

# round_trip SOURCE [OPTION...]: leaves out.bgs and out.png.
round_trip() {
    bgconv "$@" -o out.bgs
    bgconv extract out.bgs -o out.png
}

test_any_size_comes_back_with_its_alpha() {
    for size in 1x1 63x9 64x8 130x67; do
        convert -size $size -seed 1 xc:none -channel RGBA +noise random +channel -depth 8 \
            -write PNG32:clear.png -alpha off PNG24:solid.png
        for picture in clear.png solid.png; do
            round_trip $picture --no-dither
            expect_equal "$(digest out.png)" "$(digest $picture)"
        done
    done
}

# As programs that make PNGs small will save white on clear.
test_a_png_of_one_bit_keeps_its_clear_shade() {
    convert -size 2x1 xc:none -fill white -draw 'point 0,0' -define png:bit-depth=1 -define png:color-type=0 a.png
    round_trip a.png
    expect_equal "$(pixels out.png)" 'ffffffff 00000000'
}

test_dither_keeps_the_average_and_exact_colours() {
    convert -size 256x16 gradient:black-white -size 16x256 -delete 0 gradient:black-white -rotate 90 \
        -scale 1024x16! PNG24:a.png
    round_trip a.png
    expect_near PAE 9 out.png a.png
    convert a.png -scale 25% a-small.png
    convert out.png -scale 25% out-small.png
    expect_near PAE 1.1 out-small.png a-small.png
    mv out.png again.png
    round_trip again.png
    cmp out.png again.png
}

test_the_options_file_is_used() {
    convert -size 2x1 'xc:#878787' -fill magenta -draw 'point 0,0' PNG24:a.png
    printf 'dither = no\nkey = FF00FF\n' >a.ini
    round_trip a.png
    expect_equal "$(pixels out.png)" '00000000 848484ff'
    echo 'fps = 3' >a.ini
    expect_refusal "a background has no option 'fps'" a.ini:1 bgconv a.png -o b.bgs
}

test_a_busy_picture_fits_the_budget() {
    convert -size 640x480 -seed 1 plasma:fractal -depth 8 a.tga
    bgconv a.tga -o out.bgs
    expect_between "$(stat -c %s out.bgs)" 1 $((380 * 1024))
}

test_bad_input_is_named() {
    make_frames
    convert flat/*.png moving.gif
    convert flat/1.png a.tga
    bgconv a.tga -o a.bgs
    sprconv a.tga -o a.spr
    head -c 1000 a.tga >cut.tga
    head -c -1 a.bgs >cut.bgs
    touch empty
    expect_refusal 'No such file' missing.tga bgconv missing.tga -o b.bgs
    expect_refusal 'is empty' empty bgconv empty -o b.bgs
    expect_refusal 'cut off' cut.tga bgconv cut.tga -o b.bgs
    expect_refusal 'one still picture' moving.gif bgconv moving.gif -o b.bgs
    expect_refusal 'a folder' flat bgconv flat -o b.bgs
    expect_refusal 'is empty' empty bgconv extract empty -o b.png
    expect_refusal 'cut off' cut.bgs bgconv extract cut.bgs -o b.png
    expect_refusal 'not a background' a.spr bgconv extract a.spr -o b.png
    expect_status 2 bgconv a.tga
}

run_tests "$@"
