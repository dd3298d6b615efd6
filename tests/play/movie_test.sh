#!/usr/bin/env bash
# The Movie state, from a title's video files to the stage and --audio-out.
# shellcheck source=tests/play/listen.sh
. "$(dirname "$0")/listen.sh"

# film NAME SECONDS COLOUR SIZE [FFMPEG OPTIONS...]: one colour, and a tone of 440 Hz.
film() {
    mkdir -p title/movies
    ffmpeg -v error -f lavfi -i "color=$3:size=$4:rate=25:d=$2" -f lavfi -i "sine=440:d=$2" \
        "${@:5}" "title/movies/$1"
}

# flashes NAME SECONDS RATE [FFMPEG OPTIONS...]: every 100th picture is white, and beeps.
flashes() {
    mkdir -p title/movies
    ffmpeg -v error -f lavfi \
        -i "color=black:size=16x16:rate=$3:d=$2,negate=enable='eq(mod(n,100),50)'" -f lavfi \
        -i "aevalsrc='sin(6000*t)/2*between(mod(t*$3,100),50,51)':s=16000:d=$2" "${@:4}" "title/movies/$1"
}

# The nearest of black, white, red, green and blue, as three bits, at each X,Y of a picture.
colours() {
    local place format=''
    for place in "${@:2}"; do
        format+="%[fx:round(p{$place}.r)]%[fx:round(p{$place}.g)]%[fx:round(p{$place}.b)] "
    done
    convert "$1" -format "${format% }" info:
}

title_with() {
    printf '%s\n' '[title]' 'id = test' 'name = Test' 'start = main' "$@" | put title.ini
}

test_a_movie_is_letterboxed_and_heard_and_the_scene_waits() {
    film wide.mpg 1 red 160x90
    paint backgrounds/sky.png 640x480 blue
    put scenes/main.sam <<<$'[scene]\nbackground = sky'
    tone music/hum.wav 1 100
    direct 'Music "hum"' 'WAIT 0.5' 'Movie "wide"' 'Print Fixed(Now, 1)'
    listen <<<$'wait 1\nshot during.png\nwait 0.7\nshot after.png\nwait 0.5'
    expect_equal "$(colours during.png 0,59 0,60 639,419 639,420)" '000 100 100 000'
    expect_pixels after.png 0,0=0000FF 320,240=0000FF
    expect_between "$(pitch 0.6 1.4)" 439.5 440.5
    expect_between "$(pitch 1.7 2.2)" 99.5 100.5
    expect_printed 0.5
}

test_other_formats_are_made_into_mpeg() {
    film tall.mp4 0.4 lime 50x100
    film squeezed.avi 0.4 blue 66x50 -vf setsar=2 -an
    film odd.gif 0.4 red 33x33 -an
    direct 'Movie "tall"' 'Movie "squeezed"' 'Movie "odd"' 'Print "done"'
    listen <<<$'wait 0.2\nshot tall.png\nwait 0.4\nshot squeezed.png\nwait 0.45\nshot odd.png\nwait 0.3'
    expect_equal "$(colours tall.png 199,0 200,0 439,479 440,479)" '000 010 010 000'
    expect_equal "$(colours squeezed.png 0,110 0,130 639,240)" '000 001 001'
    expect_equal "$(colours odd.png 79,0 80,0)" '000 100'
    expect_between "$(pitch 0.05 0.35)" 439 441
    expect_printed 'done'
}

test_a_phones_film_is_upright_and_keeps_its_shades() {
    film lying.mp4 0.4 red 64x32 -vf drawbox=w=32:c=blue:t=fill -an
    ffmpeg -v error -i title/movies/lying.mp4 -c copy -metadata:s:v rotate=90 title/movies/upright.mp4
    film full.mkv 0.4 0x202020 64x48 -vf scale=out_range=full -pix_fmt yuv420p -color_range pc -c:v ffv1 -an
    direct 'Movie "upright"' 'Movie "full"'
    play <<<$'wait 0.2\nshot upright.png\nwait 0.4\nshot full.png'
    expect_equal "$(colours upright.png 190,100 320,100 320,380)" '000 100 001'
    expect_between "$(convert full.png -format '%[fx:mean.g*255]' info:)" 28 36
}

# expect_in_sync PICTURE RATE: that picture is white for just its time, and its beep is on time.
expect_in_sync() {
    local due
    due=$(awk "BEGIN { printf \"%.6f\", $1 / ($2) }")
    listen --fps 30 <<<"wait $(awk "BEGIN { print (int($due * 30 - 1e-4)) / 30 }")
shot 1.png
wait 0
shot 2.png
wait 0.07
shot 3.png
wait 0.2"
    expect_equal "$(colours 1.png 8,8) $(colours 2.png 8,8) $(colours 3.png 8,8)" '000 111 000'
    sox heard.wav late.wav trim "$(awk "BEGIN { printf \"%.6f\", $due - 1 }")"
    expect_between "$(onsets late.wav)" 0.98 1.02
}

test_picture_and_sound_are_together_after_five_minutes() {
    flashes long.mpg 303 30000/1001
    title_with 'stage = 16x16' 'intro = long'
    direct 'WAIT 0'
    expect_in_sync 9050 30000/1001
}

test_sound_that_starts_late_stays_in_its_place() {
    flashes whole.mkv 6 25 -c:v mjpeg -c:a flac
    ffmpeg -v error -i title/movies/whole.mkv -c:v copy -c:a flac -af atrim=1 title/movies/late.mkv
    title_with 'stage = 16x16' 'intro = late'
    direct 'WAIT 0'
    expect_in_sync 50 25
}

test_a_press_or_a_key_ends_it_and_goes_no_further() {
    film clip.mpg 5 red 32x24
    object director script=director x=320 y=240 width=640 height=480
    put scripts/director.nog <<'NOG'
ON Start
    FOR i = 1 TO 3
        Movie "clip"
        Print "ended"
        WAIT 0.5
    NEXT
END ON
ON Click
    Print "click"
END ON
ON Release
    Print "release"
END ON
ON Key(name)
    Print "key " & name
END ON
ON Typed(letter)
    Print "typed " & letter
END ON
NOG
    listen <<<$'wait 1\nclick 9 9\nwait 1\nkey Space\nwait 1\nkey A\ntype a\nwait 1\nclick 9 9\nwait 0.1'
    expect_printed ended ended ended click release
    expect_equal "$(peak 1.1 1.5)" 0
}

test_the_title_has_an_intro_and_an_outro() {
    film in.mpg 1 red 32x24
    film out.mpg 1 blue 32x24
    title_with 'intro = in' 'outro = out'
    direct 'Print Now' 'WAIT 1' 'Quit'
    listen <<<$'shot first.png\nwait 2.5\nshot last.png\nwait 10'
    expect_printed 0
    expect_equal "$(colours first.png 9,9) $(colours last.png 9,9)" '100 001'
    expect_between "$(soxi -D heard.wav)" 3 3.2

    listen --scene main <<<$'wait 1.2\nclick 9 9\nwait 10'
    expect_equal "$(peak 0 1)" 0
    expect_between "$(soxi -D heard.wav)" 1.2 1.3
}

test_a_bad_movie_is_named_with_its_fault() {
    film cut.mpg 1 red 32x24
    film short.avi 1 red 32x24
    truncate -s -700 title/movies/*
    : >title/movies/empty.mpg
    ffmpeg -v error -f lavfi -i sine=d=1 title/movies/blind.mpg
    title_with
    direct 'WAIT 0'
    expect_status 1 sam build title -o title.pak
    expect_contains stderr 'cut.mpg' 'short.avi' 'empty.mpg' 'blind.mpg' 'is empty' 'no pictures'
    expect_equal "$(grep -c 'cut off' stderr)" 2
}

test_a_damaged_movie_does_not_stop_the_game() {
    film clip.mpg 1 red 32x24 -an
    direct 'Movie "clip"' 'Print "went on"'
    build_title
    local at
    at=$(LC_ALL=C grep -obUaP '\x00\x00\x01\xB3' title.pak | awk -F: 'NR == 2 { print $1 }')
    printf '\377\377\377\377' | dd of=title.pak bs=1 seek=$((at - 4)) conv=notrunc status=none
    play <<<'wait 0.8'
    expect_printed 'went on'
    expect_contains stderr "movie 'clip'" damaged
}

test_the_sample_movies_play() {
    need_shared
    mkdir title
    cp -r --no-preserve=mode "$SHARED/samples/movies" title/movies
    direct 'Movie "pyg_blue"' 'Movie "g2b_test"' 'Print "done"'
    listen --fps 10 <<<$'wait 0.4\nshot blue.png\nwait 11'
    expect_equal "$(colours blue.png 320,240)" 001
    expect_between "$(peak 1 10)" 0.05 0.99
    expect_printed 'done'
    expect_equal "$(<stderr)" ''
}

test_ffmpeg_is_loaded_and_the_movie_read_off_the_main_thread() {
    film clip.mpg 1 red 32x24
    direct 'Print "begun"' 'Movie "clip"' 'Print "ended"'
    reads_in_play <<<'wait 1.2'
    expect_contains reads 'other title.pak' 'other libavcodec'
    expect_equal "$(grep ^main reads)" ''
}

run_tests "$@"
