#!/usr/bin/env bash
# The real window: its shapes, the mouse, a second launch and discs.
# shellcheck source=tests/play/display.sh
. "$(dirname "$0")/display.sh"

# click_prints BUTTON X Y TEXT
click_prints() {
    xdotool mousemove --window "$window" "$2" "$3" click "$1"
    eventually last_printed "$4"
}

# A blue stage with a red square at its top left, which says what happens to it.
make_probe() {
    paint backgrounds/sky.png 640x480 blue -fill red -draw 'rectangle 0,0 99,99'
    printf '[scene]\nbackground = sky\n' | put scenes/main.sam
    object probe x=320 y=240 width=700 height=500 script=probe
    put scripts/probe.nog <<'NOG'
ON Click
    Print PointerX & " " & PointerY
END ON
ON Key(name)
    IF name = "Left" THEN Print "left"
END ON
ON Typed(letter)
    Print "typed " & letter
END ON
NOG
    build_title
}

test_the_pointer_is_right_at_every_shape() {
    make_probe
    start_display
    start_game title.pak
    eventually screen_shows first.png 99,99=FF0000 100,100=0000FF 639,479=0000FF
    click_prints 1 123 45 '123 45'
    click_prints 3 639 479 '639 479'

    xdotool windowsize "$window" 1000 300
    eventually screen_shows wide.png 299,10=000000 300,10=FF0000 699,299=0000FF 700,299=000000
    click_prints 2 500 120 '320 192'
    click_prints 1 20 101 '0 162'

    xdotool windowsize "$window" 800 750
    eventually screen_shows tall.png 10,74=000000 10,75=FF0000 799,674=0000FF 799,675=000000
    click_prints 1 252 202 '202 102'
    click_prints 1 400 740 '320 479'

    xdotool key Left
    eventually last_printed left
    xdotool key shift+z
    eventually last_printed 'typed Z'
    end_game
}

# Presses every place where a duck or a numeral may be, as a child might, until an answer is right.
press_about() {
    local place
    for place in 296,236 354,236 412,236 470,236 528,236 278,404 402,404 526,404; do
        xdotool mousemove --window "$window" $((${place%,*} * 3 / 2)) $((${place#*,} * 3 / 2)) click --delay 30 1
    done
    tumblebrick report --save-dir saves --format json | jq -e 'any(.scene == "count" and .correct > 0)'
}

test_count_is_played_with_the_mouse() {
    local title=$ROOT/build/preschool.pak
    [[ -f $title ]] || skip "run make first"
    start_display
    start_game "$title" --scene count --child Ada --seed 1
    xdotool windowsize "$window" 960 720
    eventually press_about
    screenshot count.png
    end_game

    echo 'shot headless.png' >shot.play
    expect_status 0 tumblebrick "$title" --scene count --headless --play shot.play
    convert count.png -crop 960x720+0+0 +repage -resize 640x480 shown.png
    expect_between "$(compare -metric AE -fuzz 15% shown.png headless.png null: 2>&1 || true)" 1 80000
}

test_a_window_is_repaired_on_a_screen_of_16_bits() {
    make_probe
    start_display 16
    start_game title.pak
    eventually screen_shows shown.png 50,50=FF0000 600,400=0000FF
    xdotool windowmove --sync "$window" -500 -300 windowmove --sync "$window" 0 0
    eventually screen_shows shown.png 50,50=FF0000 600,400=0000FF
    end_game
}

test_a_second_launch_leaves_the_first_alone() {
    make_probe
    start_display
    start_game title.pak
    tumblebrick title.pak --save-dir saves 2>second
    expect_contains second 'already open'
    kill -KILL "$game"
    wait "$game" || true
    start_game title.pak
    eventually screen_shows again.png 50,50=FF0000
    xdotool key alt+Return
    eventually grep -q '^full_screen *= *on' saves/settings.ini
    end_game
}

# A player as installed from a disc, whose title is in the folder `first`.
install_from_disc() {
    mkdir installed first second
    cp "$BUILD/bin/tumblebrick" installed
    printf 'title.pak\r\n' >installed/disc.txt
    PATH=$PWD/installed:$PATH
    export TUMBLEBRICK_DISCS=$PWD/first:$PWD/second
}

asks_for_the_disc() {
    screen_shows disc.png 50,50=B5E7FF
}

test_the_game_waits_for_its_disc_and_goes_on_from_any_drive() {
    make_probe
    mkdir title/sounds
    sox -n -r 22050 -b 16 title/sounds/beep.wav synth 1 sine 440
    printf 'Sound "beep"\nON Key(name)\n    IF name = "G" THEN GoScene "main"\nEND ON\n' | put scripts/leaver.nog
    object leaver script=leaver
    build_title
    install_from_disc
    expect_status 1 tumblebrick --headless
    expect_contains stderr 'title.pak is on the game'
    start_display
    start_game
    eventually asks_for_the_disc
    cp title.pak copy.pak
    mv copy.pak first/title.pak
    eventually xdotool search --onlyvisible --name '^Test' windowmove 0 0 mousemove 5 5
    eventually screen_shows playing.png 50,50=FF0000

    mv first/title.pak second/other.pak
    eventually asks_for_the_disc
    mv second/other.pak second/title.pak
    eventually screen_shows playing.png 50,50=FF0000 600,400=0000FF

    # Still listed but no longer readable, as when the tray opens, so a scene's load meets it.
    : >second/title.pak
    xdotool mousemove 5 5 key g
    eventually asks_for_the_disc
    cp title.pak first
    eventually screen_shows playing.png 50,50=FF0000

    rm first/title.pak
    eventually asks_for_the_disc
    end_game
}

test_with_no_display_the_game_says_so() {
    make_probe
    XDG_RUNTIME_DIR=$PWD expect_status 1 tumblebrick title.pak
    expect_contains stderr 'no display'
}

run_tests "$@"
