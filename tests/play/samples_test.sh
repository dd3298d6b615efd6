#!/usr/bin/env bash
# The whole pipeline on a title of an AVI, a TGA, a WAV and a five-line script.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

# expect_same_picture SHOT GEOMETRY REFERENCE: that part of the shot, to within 15-bit colour.
expect_same_picture() {
    convert "$1" -crop "$2" +repage -alpha off part.png
    expect_between "$(convert part.png \( "$3" -alpha off \) -compose difference -composite \
        -format '%[fx:maxima * 255]' info:)" 0 16
}

# sound_figure NAME WAV [SOX EFFECT...]
sound_figure() {
    sox "$2" -n remix 1 "${@:3}" stat 2>&1 | awk -v name="$1" '$0 ~ name { print $NF }'
}

# click_and_see AVI TGA WAV: the AVI is opaque, and of an even size that fits in half the stage.
click_and_see() {
    put props/toy.avi <"$1"
    put backgrounds/room.tga <"$2"
    put sounds/noise.wav <"$3"
    put scripts/toy.nog <<'NOG'
ON Click
    Sound "noise"
    ME.frame = 1
    ME.MoveTo 480, 340, 0.5
END ON
NOG
    printf '[scene]\nbackground = room\n' | put scenes/main.sam
    object toy sprite=toy script=toy x=160 y=140
    play --audio-out mix.wav <<END
wait 0.5
shot before.png
click toy
wait 1
expect toy.x = 480
expect toy.y = 340
shot after.png
wait $(soxi -D "$3")
END

    local width height
    ffmpeg -v error -i "$1" -frames:v 1 toy.png
    read -r width height < <(identify -format '%w %h\n' toy.png)
    expect_same_picture after.png "${width}x$height+$((480 - width / 2))+$((340 - height / 2))" toy.png
    ffmpeg -v error -i "$2" room.png
    expect_same_picture after.png "$(identify -format %wx%h room.png)+0+0" room.png
    expect_pixels before.png 480,340=000000
    if cmp -s <(convert before.png -crop 2x2+160+140 rgb:) <(convert after.png -crop 2x2+160+140 rgb:); then
        fail 'the sprite did not show where it began'
    fi

    # Silent until the click, then as loud and as high as the WAV.
    expect_between "$(sound_figure 'Maximum amplitude' mix.wav trim 0 0.45)" 0 0
    sox "$3" -r 44100 -b 16 wanted.wav
    local figure wanted
    for figure in 'RMS +amplitude' 'Rough +frequency'; do
        wanted=$(sound_figure "$figure" wanted.wav)
        expect_between "$(sound_figure "$figure" mix.wav trim 0.5 "$(soxi -D "$3")" |
            awk -v wanted="$wanted" '{ print $1 / wanted }')" 0.65 1.25
    done
}

test_other_peoples_files_play() {
    need_shared
    click_and_see "$SHARED"/samples/{avi/nehe_Face2.avi,tga/nehe_CRATE.tga,wav/vc_dog.wav}
}

test_generated_files_play() {
    ffmpeg -v error -f lavfi -i testsrc=96x80:r=10:d=1 -c:v rawvideo -pix_fmt bgr24 toy.avi
    convert -size 250x200 gradient:navy-orange -depth 8 room.png
    ffmpeg -v error -i room.png room.tga
    rm room.png
    sox -n -r 22050 -b 16 noise.wav synth 0.4 sine 660 vol 0.5
    click_and_see toy.avi room.tga noise.wav
}

run_tests "$@"
