#!/usr/bin/env bash
# Albums, photographs, and the files that a grown-up can keep.
# shellcheck source=tests/play/title.sh
. "$(dirname "$0")/title.sh"

test_an_album_shows_in_any_scene_and_after_a_restart() {
    object sheet x=50 y=50 width=100 height=100 canvas=true album=One script=sheet
    SCENE=hall object frame x=300 y=50 width=100 height=100 canvas=true album=two
    put scripts/sheet.nog <<'EOF'
ME.Flood 50, 50, Rgb(255, 0, 0)
ME.album = "TWO"
Print ME.album & " " & ME.Painted
ME.Flood 50, 50, Rgb(0, 0, 255)
ME.album = "one"
EOF
    play --save-dir saves <<<'shot first.png'
    expect_printed 'two 0'
    expect_pixels first.png 50,50=FF0000
    play --save-dir saves --scene hall <<<'shot hall.png'
    expect_pixels hall.png 300,50=0000FF
    play --save-dir saves --scene hall --child Other <<<'shot hall.png'
    expect_pixels hall.png 300,50=000000
}

test_a_photograph_is_shrunk_and_saved_under_a_safe_name() {
    paint props/red.png 100x100 red
    paint props/green.png 100x100 lime
    object page x=200 y=150 width=200 height=100
    object left sprite=red x=150 y=150 visible=false
    object cover sprite=green x=150 y=150 z=5
    object photo width=20 height=10 canvas=true visible=false script=photo
    put scripts/photo.nog <<'EOF'
Print ME.SavePicture("blank")
WAIT 0
Named("left").visible = TRUE
ME.Photograph Named("page"), 4
Print ME.SavePicture("../Zoë: 1")
EOF
    play --save-dir saves <<<$'wait 0.1\nshot stage.png'
    expect_printed saves/creations/blank.png 'saves/creations/___Zoë_ 1.png'
    expect_pixels saves/creations/blank.png 0,0=FFFFFF
    expect_pixels 'saves/creations/___Zoë_ 1.png' 0,0=FF0000 9,9=FF0000 10,0=000000
    expect_pixels stage.png 150,150=00FF00
    play <<<'wait 0.1'
    expect_printed '' ''
    expect_contains stderr 'the file was not saved'
}

test_sounds_are_mixed_into_a_file() {
    mkdir -p title/sounds
    sox -n -r 44100 -b 16 -c 1 title/sounds/beep.wav synth 0.5 sine 440 gain -12
    object a script=a
    put scripts/a.nog <<'EOF'
Print SaveSounds("tune", ["beep", "beep"], [0, 1], [1, 2])
Print SaveSounds("odd", ["beep"], [0, 1], [1])
EOF
    play_for 1 --save-dir saves <<<'wait 0'
    expect_printed saves/creations/tune.wav
    expect_contains stderr '1 sounds, but 2 times and 1 pitches'
    expect_between "$(soxi -D saves/creations/tune.wav)" 1.24 1.26
    expect_between "$(sox saves/creations/tune.wav -n remix 1 trim 1.02 0.2 stat 2>&1 | awk '/^Rough/ { print $3 }')" 870 890
}

test_follow_and_miss_keep_the_time_of_a_move() {
    object drum x=100 y=100 width=80 height=80 script=drum
    put scripts/drum.nog <<'EOF'
Expect ME, NOTHING, 1.25
ON Click
    Print Fixed(Now, 2)
    Expect ME, NOTHING, Now + 0.2
    Decoy ME, NOTHING, Now + 0.5
END ON
EOF
    play --fps 20 <<<$'move\nmove\nmiss'
    expect_printed 1.25 1.45 1.95
}

run_tests "$@"
