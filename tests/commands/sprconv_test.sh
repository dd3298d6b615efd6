#!/usr/bin/env bash
# sprconv's options, its subcommands, and what it does with bad input.
# shellcheck source=tests/commands/pictures.sh
source "$(dirname "$0")/pictures.sh"

test_the_key_is_compared_before_the_trim() {
    bytes a.rgb ff00ff fe00ff ff00ff 808080
    convert -size 4x1 -depth 8 a.rgb PNG24:a.png
    frames a.png --key ff00FF
    expect_equal "$(pixels out/0001.png)" '00000000 ff00ffff 00000000 848484ff'
    frames a.png --key '#FF00FF' --tolerance 1
    expect_equal "$(pixels out/0001.png)" '00000000 00000000 00000000 848484ff'
    expect_info '[.width, .bounds.x, .bounds.width]' '[4,3,1]'
}

# The most that magenta shows in any pixel, once the frame is laid on black.
magenta_in() {
    convert "$1" -background black -flatten -fx 'min(r, b) - g' -format '%[fx:maxima * 255]' info:
}

test_a_key_leaves_no_fringe() {
    convert -size 64x64 xc:none -fill '#F0C020' -stroke '#202020' -strokewidth 3 \
        -draw 'circle 32,32 32,10' -write PNG32:drawn.png -background magenta -flatten PNG24:a.png
    for key in auto FF00FF; do
        frames a.png --key $key
        expect_between "$(magenta_in out/0001.png)" 0 8
        expect_near MAE 2 out/0001.png drawn.png
    done
    frames a.png --key FF00FF --edges hard
    expect_between "$(magenta_in out/0001.png)" 150 255
    ff -i a.png -c:v mjpeg -q:v 4 -pix_fmt yuvj420p a.avi -c:v cinepak b.avi
    for video in a.avi b.avi; do
        frames $video --key auto
        expect_between "$(magenta_in out/0001.png)" 0 32
        expect_near MAE 6 out/0001.png drawn.png
    done
}

test_hard_edges_stay_as_drawn() {
    convert -size 40x40 xc:none +antialias -fill white -stroke '#FF80FF' -draw 'circle 20,20 20,6' \
        -write PNG32:drawn.png -background magenta -flatten PNG24:a.png
    frames a.png --key auto
    expect_frames drawn.png
    frames drawn.png --key auto
    expect_frames drawn.png
    convert -size 40x40 -seed 1 xc: +noise random PNG24:noise.png
    expect_refusal 'not of one colour' noise.png sprconv noise.png -o a.spr --key auto
}

test_the_options_file_is_the_command_line() {
    make_frames
    sprconv flat -o a.spr --key 408040 --fps 8 --loop 2-3 --markers 'step:3,Étoile:1'
    printf '\xef\xbb\xbf[Sprite]\r\n  KEY = #408040 ; green\r\nfps="8"\r\n\r\nloop = 2 - 3\r\nmarkers = Étoile: 1, step: 3' >Flat.INI
    sprconv flat/ -o out.spr
    cmp a.spr out.spr
    expect_info '[.loop[], .key_pictures, .markers[][]]' '[2,3,2,"étoile",1,"step",3]'
    sprconv flat -o out.spr --fps 9
    expect_info .fps 9
}

test_bad_options_are_named() {
    make_frames
    for case in "kye = auto|in.ini:2: a sprite has no option 'kye'. Did you mean 'key'?" \
        'key = pink|in.ini:2: key needs six hex digits' "fps = 2|already set on line 1" \
        'loop = 3-2|in.ini:2: loop needs' 'loop = 1-4|the last frame is 3' \
        "markers = step:4|the marker 'step' is on frame 4"; do
        printf 'fps = 1\n%s\n' "${case%|*}" >in.ini
        expect_refusal "${case#*|}" in sprconv in -o a.spr
    done
    rm in.ini
    expect_status 2 sprconv in -o a.spr --key FF00F
    expect_status 2 sprconv in -o a.spr --fps 0
    expect_status 2 sprconv in/1.png -o in/1.png
    expect_status 2 sprconv in
}

test_any_number_of_threads_gives_the_same_bytes() {
    ff -f lavfi -i testsrc=48x32 -frames 70 -c:v ffv1 a.avi
    sprconv a.avi -o one.spr --threads 1
    sprconv a.avi -o out.spr --threads 5
    cmp one.spr out.spr
    expect_info '[.frames, .key_pictures]' '[70,2]'
}

test_progress_shows_only_on_a_terminal() {
    make_frames
    script -qec 'sprconv in -o a.spr' terminal </dev/null >/dev/null
    expect_contains terminal 'Converting: '
    expect_status 0 sprconv in -o a.spr
    expect_equal "$(cat stdout stderr)" ''
}

test_info_gives_the_budgets() {
    make_frames
    sprconv in -o out.spr
    expect_info .bytes "$(stat -c %s out.spr)"
    expect_status 0 sprconv info out.spr
    expect_contains stdout 'frames: 3' 'bytes per frame: ' '% of 512 KB' '% of 256 KB'
}

test_previews_blend_as_the_player_does() {
    convert -size 16x2 'xc:#FF000080' xc:none PNG32:%d.png
    sprconv . -o a.spr --fps 5
    for kind in png gif apng; do sprconv preview a.spr -o .preview.$kind; done
    # 17 parts in 32 of red, on the checkerboard's greys of 25 and 19.
    local expected='e76363ff ce4a4aff cececeff 9c9c9cff'
    expect_equal "$(pixels .preview.png -sample 2x2!)" "$expected"
    expect_equal "$(pixels .preview.gif -sample 2x1!)" "$expected"
    expect_equal "$(identify -format '%T ' .preview.gif)" '20 20 '
    frames .preview.apng
    expect_equal "$(pixels out/*.png -sample 2x1!)" "$expected"
    expect_info .fps 5
}

test_a_gif_preview_says_when_it_is_not_exact() {
    convert -size 32x32 -seed 1 xc: +noise random PNG24:a.png
    sprconv a.png -o a.spr
    expect_status 0 sprconv preview a.spr -o a.gif
    expect_contains stderr '256 colours'
    expect_near MAE 16 a.gif a.png
}

test_cut_off_files_are_refused() {
    make_frames
    ff -i flat/%d.png -c:v rawvideo a.avi a.gif -f apng a.apng -c:v qtrle a.mov -c:v ffv1 a.mkv
    convert flat/1.png -write a.tga -write a.png -write a.bmp -write a.jpg -compress rle a.rle.tga
    echo old >out.spr
    for file in a.*; do
        for size in $(($(stat -c %s "$file") * 2 / 3)) -1; do
            head -c $size "$file" >"cut-$file"
            expect_refusal 'cut off' "cut-$file" sprconv "cut-$file" -o out.spr
        done
    done
    expect_equal "$(cat out.spr)" old
}

test_damage_is_not_a_shorter_sprite() {
    make_frames
    ff -i flat/%d.png -c:v rawvideo a.avi
    local chunk
    chunk=$(grep -abo 00dc a.avi | cut -d: -f1 | tail -n 5 | head -n 1)
    dd if=/dev/zero of=a.avi bs=1 seek="$chunk" count=8 conv=notrunc status=none
    expect_refusal damaged a.avi sprconv a.avi -o a.spr
    printf x | dd of=in/2.png bs=1 seek=$(($(grep -abo IDAT in/2.png | cut -d: -f1) + 40)) conv=notrunc status=none
    expect_refusal damaged in/2.png sprconv in -o a.spr
}

test_wrong_input_is_named() {
    make_frames
    touch empty.avi
    echo 'not a picture' >text.tga
    mkdir nothing
    ff -f lavfi -i sine=d=0.1 sound.avi
    convert flat/*.png moving.webp
    expect_refusal 'animated WebP' moving.webp sprconv moving.webp -o a.spr
    expect_refusal 'No such file' missing.avi sprconv missing.avi -o a.spr
    expect_refusal 'is empty' empty.avi sprconv empty.avi -o a.spr
    expect_refusal 'another kind of file' text.tga sprconv text.tga -o a.spr
    expect_refusal 'no pictures' sound.avi sprconv sound.avi -o a.spr
    expect_refusal 'no pictures' nothing sprconv nothing -o a.spr
    expect_refusal 'cannot write' no/a.spr sprconv in -o no/a.spr
    convert -size 5x5 xc:red in/4.png
    expect_refusal 'is 5x5, but the first is 37x22' in/4.png sprconv in -o a.spr
    cp flat/1.png flat/01.png
    expect_refusal 'the same frame' 01.png sprconv flat -o a.spr
}

test_limits_are_refused() {
    bytes huge.tga 00000a 0000000000 00000000 ffffffff 2000 ff00000000
    expect_refusal 'too large, at 65535x65535' huge.tga sprconv huge.tga -o a.spr
    convert -size 4097x1 xc:red wide.png
    expect_refusal 'the limit is 4096' wide.png sprconv wide.png -o a.spr
    convert -size 400x400 xc:red sheet.png
    expect_refusal 'the limit is 100000 frames' sheet.png sprconv sheet.png -o a.spr --grid 1x1
}

test_a_bad_sprite_gives_no_output() {
    make_frames
    sprconv in -o a.spr
    head -c -9 a.spr >cut.spr
    cp a.spr damaged.spr
    printf xx | dd of=damaged.spr bs=1 seek=300 conv=notrunc status=none
    expect_refusal 'cut off' cut.spr sprconv extract cut.spr -o out
    expect_refusal 'cut off' cut.spr sprconv info cut.spr
    expect_refusal damaged damaged.spr sprconv preview damaged.spr -o a.gif
    expect_refusal 'not a Tumblebrick sprite' in/1.png sprconv extract in/1.png -o out
}

run_tests "$@"
